#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/common/sentence_view.h"

namespace crosshatch::internal {

/// The sentences of what a playback shows, which appear in time with its picture. Pointing at them
/// lights what they name, and what they suppose stays in sight when they scroll.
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
    /// Pins the premise over the top of the text, once it has scrolled out of sight.
    void pinPremise();
    /// The opening, or in a forcing chain what the case that is lit or in sight supposes.
    Sentence premise() const;

    const Playback& m_playback;
    Explanation m_text;
    std::vector<Sentence> m_paragraphs;
    SentenceView* m_premise = new SentenceView(this);
    /// Sets the premise off from the text that scrolls under it.
    QFrame* m_rule = new QFrame(this);
};

} // namespace crosshatch::internal
