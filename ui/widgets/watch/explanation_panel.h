#pragma once

#include "ui/widgets/watch/playback_actions.h"
#include "ui/widgets/watch/sentence_view.h"

#include <QLabel>
#include <QPushButton>

namespace crosshatch::internal {

/// Says in words what the board shows, keeping pace with the picture.
class ExplanationPanel : public QWidget {
    Q_OBJECT

public:
    ExplanationPanel(const Playback& playback, const PlaybackActions& actions,
                     QWidget* parent = nullptr);

private:
    void refresh();
    void reveal();
    QString whereWeAre() const;
    Explanation aboutSolution() const;

    const Playback& m_playback;
    Explanation m_text;
    QLabel* m_position = new QLabel;
    QLabel* m_title = new QLabel;
    SentenceView* m_sentences = new SentenceView;
    QPushButton* m_solutionButton = new QPushButton;
};

} // namespace crosshatch::internal
