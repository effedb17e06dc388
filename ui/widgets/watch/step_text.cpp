#include "ui/widgets/watch/step_text.h"

namespace crosshatch::internal {

StepText::StepText(const Playback& playback, QWidget* parent)
    : SentenceView(parent)
    , m_playback(playback)
{
    setAccessibleName(tr("Explanation"));
    connect(&playback, &Playback::momentChanged, this, &StepText::reveal);
    connect(&playback, &Playback::stateChanged, this, [this] {
        m_text = m_playback.explanation();
        reveal();
    });
}

void StepText::reveal()
{
    const Moment moment = m_playback.moment();
    std::vector<Sentence> shown{m_text.opening};
    for (std::size_t index = 0; index < m_text.reasons.size(); ++index)
        if (moment.shown(index, m_text.reasons.size()) > 0)
            shown.push_back(m_text.reasons[index].sentence);
    if (moment.conclude > 0 && !m_text.conclusion.isEmpty())
        shown.push_back(m_text.conclusion);
    setParagraphs(shown);
}

} // namespace crosshatch::internal
