#pragma once

#include "ui/model/collection/collection.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>

namespace crosshatch::internal {

/// Asks what to export, and of which puzzles.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Puzzles, Solutions, Listing, Page, Picture, Paper };

    struct Puzzles {
        int current = 0;
        /// These two are in the list's order. None are selected unless there are several.
        PuzzleIndices selected;
        PuzzleIndices shown;
        int count = 1;
    };

    ExportDialog(Puzzles puzzles, QWidget* parent);

    Kind kind() const { return static_cast<Kind>(m_kinds.checkedId()); }
    PuzzleIndices chosen() const;

private:
    enum Scope : std::uint8_t { Current, Selected, Shown, All };

    void addKind(Kind kind, const char* name, const QString& text, const QString& detail);
    void addScopes();
    void followKind();

    Puzzles m_puzzles;
    QButtonGroup m_kinds;
    QComboBox* m_scope = new QComboBox;
    bool m_hasChosenScope = false;
};

} // namespace crosshatch::internal
