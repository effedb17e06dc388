#include "ui/widgets/watch/explanation_panel.h"

#include "ui/widgets/card.h"

#include <QVBoxLayout>

namespace crosshatch::internal {

ExplanationPanel::ExplanationPanel(const Playback& playback, const PlaybackActions& actions,
                                   QWidget* parent)
    : QWidget(parent)
    , m_playback(playback)
{
    m_position->setObjectName("stepPosition");
    m_position->setForegroundRole(QPalette::PlaceholderText);
    makeHeading(m_position, 0.9);
    m_title->setObjectName("stepTitle");
    m_title->setWordWrap(true);
    makeHeading(m_title, 1.45);
    m_sentences->setObjectName("stepText");
    m_sentences->setAccessibleName(tr("Explanation"));
    m_solutionButton->setObjectName("offerSolution");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->setSpacing(4);
    layout->addWidget(m_position);
    layout->addWidget(m_title);
    layout->addWidget(m_sentences, 1);
    layout->addWidget(m_solutionButton);

    connect(m_solutionButton, &QPushButton::clicked, actions.solution, &QAction::trigger);
    connect(&playback, &Playback::stateChanged, this, &ExplanationPanel::refresh);
    connect(&playback, &Playback::storyboardGrew, this, &ExplanationPanel::refresh);
    connect(&playback, &Playback::momentChanged, this, &ExplanationPanel::reveal);
}

void ExplanationPanel::refresh()
{
    const Playback::Stage stage = m_playback.stage();
    if (stage == Playback::Stage::Idle)
        return;
    const Storyboard& storyboard = *m_playback.storyboard();
    m_text = stage == Playback::Stage::Solution ? aboutSolution()
                                                : storyboard.explanation(m_playback.sceneIndex());
    m_position->setText(whereWeAre());
    m_position->setHidden(m_position->text().isEmpty());
    m_title->setText(m_text.title);

    const Ending ending = storyboard.walk().ending;
    m_solutionButton->setText(ending == Ending::Stuck ? tr("Show the Solution")
                                                      : tr("Show One Solution"));
    m_solutionButton->setVisible(stage == Playback::Stage::End
                                 && (ending == Ending::Stuck || ending == Ending::Ambiguous));
    reveal();
}

void ExplanationPanel::reveal()
{
    const Moment moment = m_playback.moment();
    std::vector<Sentence> shown{m_text.opening};
    for (std::size_t index = 0; index < m_text.reasons.size(); ++index)
        if (moment.shown(index, m_text.reasons.size()) > 0)
            shown.push_back(m_text.reasons[index]);
    if (moment.conclude > 0 && !m_text.conclusion.isEmpty())
        shown.push_back(m_text.conclusion);
    m_sentences->setParagraphs(shown);
}

QString ExplanationPanel::whereWeAre() const
{
    if (m_playback.stage() != Playback::Stage::Step)
        return {};
    const Storyboard& storyboard = *m_playback.storyboard();
    const int number = m_playback.scene()->stepIndex + 1;
    if (m_playback.scene()->parent >= 0)
        return tr("Step %1, under an assumption").arg(number);
    return storyboard.isComplete() ? tr("Step %1 of %2").arg(number).arg(storyboard.stepCount())
                                   : tr("Step %1").arg(number);
}

Explanation ExplanationPanel::aboutSolution() const
{
    if (m_playback.outcome().verdict == Verdict::Unique)
        return {tr("The solution"), Sentence(tr("This is the only way to fill the grid."))};
    return {
        tr("One of several solutions"),
        Sentence(tr("The grid can also be filled in other ways. A proper puzzle has only one."))};
}

} // namespace crosshatch::internal
