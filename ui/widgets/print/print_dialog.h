#pragma once

#include "ui/model/document/document.h"
#include "ui/model/game/game_snapshot.h"
#include "ui/model/playback/playback.h"
#include "ui/widgets/print/page_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

namespace crosshatch::internal {

/// Asks what to print, beside a preview that follows each choice.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// How the dialog ends, unless it is cancelled.
    enum Choice { ToPrinter = Accepted, ToPdf };

    PrintDialog(const Document& document, PuzzleIndices selected, GameSnapshot games,
                const Playback& playback, QWidget* parent = nullptr);

    Booklet booklet() const;
    QPageLayout pageLayout() const;

private:
    QLayout* createChoices();
    void refresh();

    Collection m_collection;
    PuzzleIndices m_selected;
    GameSnapshot m_games;
    WalkOptions m_walk;
    ChosenPaths m_paths;
    QCheckBox* m_onlySelected = new QCheckBox;
    QSpinBox* m_first = new QSpinBox;
    QSpinBox* m_last = new QSpinBox;
    QComboBox* m_perPage = new QComboBox;
    QComboBox* m_paper = new QComboBox;
    QLineEdit* m_heading = new QLineEdit;
    QCheckBox* m_renumbers = new QCheckBox(tr("N&umber them from 1, as printed"));
    QCheckBox* m_nameLine = new QCheckBox(tr("A line for a &name"));
    QCheckBox* m_levels = new QCheckBox(tr("Le&vels"));
    QCheckBox* m_withGames = new QCheckBox(tr("&My entries and pencil marks"));
    QCheckBox* m_solutions = new QCheckBox(tr("&Solutions"));
    QCheckBox* m_steps = new QCheckBox(tr("&Worked solutions"));
    QCheckBox* m_folds = new QCheckBox(tr("Only the ha&rder steps"));
    PagePreview* m_preview = new PagePreview;
};

} // namespace crosshatch::internal
