#pragma once

#include "ui/model/playback/playback.h"
#include "ui/widgets/common/sentence_view.h"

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
    /// A paragraph that lies over an edge of the text, in place of one that is out of sight.
    SentenceView* addPin(const char* name, const QString& accessibleName);
    void reveal();
    void scrollToLitLink();
    void placePins();
    /// Returns the height of the pin, which is hidden if `words` is empty.
    int pin(SentenceView* pin, const Sentence& words, Qt::Alignment edge);
    /// The opening, or in a forcing chain what the case of that paragraph supposes.
    Sentence premiseOf(int paragraph) const;

    Playback& m_playback;
    std::vector<Sentence> m_paragraphs;
    SentenceView* m_premise = addPin("premise", tr("Premise"));
    SentenceView* m_conclusion = addPin("conclusion", tr("Conclusion"));
};

} // namespace crosshatch::internal
