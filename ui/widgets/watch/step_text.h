#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/watch/pinned_paragraph.h"

namespace crosshatch::internal {

/// The sentences of what a playback shows, which appear in time with its picture. Pointing at them
/// lights what they name. When they scroll, what they suppose and what they conclude stay in sight.
class StepText : public SentenceView {
    Q_OBJECT

public:
    explicit StepText(Playback& playback, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void reveal();
    void scrollToLitLink();
    void placePins();
    /// The opening, or in a forcing chain what the case of that paragraph supposes.
    Sentence premiseOf(int paragraph) const;

    Playback& m_playback;
    std::vector<Sentence> m_paragraphs;
    PinnedParagraph* m_premise = new PinnedParagraph(*this, Qt::AlignTop, "premise");
    PinnedParagraph* m_conclusion = new PinnedParagraph(*this, Qt::AlignBottom, "conclusion");
};

} // namespace crosshatch::internal
