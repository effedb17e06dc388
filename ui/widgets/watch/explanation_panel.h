#pragma once

#include "core/drill/lesson.h"
#include "ui/model/playback/playback.h"
#include "ui/widgets/common/link_label.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// Says in words what the board shows, keeping pace with the picture.
class ExplanationPanel : public QWidget {
    Q_OBJECT

public:
    /// Each of `offers` has a button while it is enabled.
    ExplanationPanel(Playback& playback, const QList<QAction*>& offers, QWidget* parent = nullptr);

    /// Relative to the usual size.
    void setTextScale(double scale);
    /// For an audience: the puzzle's name stands above the steps, and is shown before the first
    /// too. Without a caption, the panel has its links and offers.
    void setCaption(const QString& caption);

signals:
    void allTechniquesWanted();
    void lessonAsked(const crosshatch::internal::Lesson& lesson);
    void drillAsked(const crosshatch::internal::Lesson& lesson);

private:
    void refresh();
    void writePosition();
    QString whereWeAre() const;

    Playback& m_playback;
    const Lesson* m_lesson = nullptr;
    QString m_caption;
    QWidget* m_sentences;
    QWidget* m_extras = new QWidget;
    QLabel* m_position = new QLabel;
    QLabel* m_title = new QLabel;
    QLabel* m_aboutLink = new LinkLabel("aboutTechnique", tr("About this technique"));
    QLabel* m_practiseLink = new LinkLabel("practiseThis", tr("Practise this"));
    QPushButton* m_carryOnButton = new QPushButton(tr("Use All Techniques"));
    QPushButton* m_solutionButton = new QPushButton;
};

} // namespace crosshatch::internal
