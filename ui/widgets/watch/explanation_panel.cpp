#include "ui/widgets/watch/explanation_panel.h"

#include "ui/text/chapter_text.h"
#include "ui/text/phrases.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/watch/step_text.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// A few words are taken in at a glance, so they are larger.
constexpr double briefTextScale = 1.3;

/// An assumption and its contradiction belong to the technique of the step around them.
const Lesson& lessonOf(const Storyboard& storyboard, int sceneIndex)
{
    const Scene& scene = storyboard.scene(sceneIndex);
    const Step* step = scene.opens != nullptr ? scene.opens : scene.step;
    const bool hasItsOwn = step != nullptr && step->technique != Technique::Contradiction;
    const Step& taught = hasItsOwn ? *step : *storyboard.scene(scene.parent).opens;
    return lessonOn(taught.technique, taught.difficulty);
}

} // namespace

ExplanationPanel::ExplanationPanel(Workbench& bench, const Actions& actions,
                                   const QList<QAction*>& onward)
    : m_bench(bench)
    , m_playback(bench.playback())
    , m_sentences(new StepText(m_playback))
    , m_offers{offerOf(actions.takeChoice), offerOf(actions.removeWrong), m_carryOnButton,
               m_solutionButton, offerOf(actions.leaveAnswer)}
{
    m_sentences->setObjectName("stepText");
    m_practiseLink->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (QAction* action : onward)
        m_offers << offerOf(action);
    m_offers << offerOf(actions.takeOver) << offerOf(actions.backToGame);

    QVBoxLayout* layout = columnIn(this);
    layout->setSpacing(controlGap / 2);
    layout->addWidget(m_question);
    layout->addWidget(m_position);
    layout->addWidget(m_title);
    layout->addWidget(m_sentences, 1);
    layout->addWidget(m_prompt);
    layout->addWidget(m_extras);
    layout->addStretch();
    auto* extras = new QVBoxLayout(m_extras);
    extras->setContentsMargins({});
    extras->setSpacing(controlGap / 2);
    extras->addLayout(rowOf({m_aboutLink, m_practiseLink}));
    for (QPushButton* offer : std::as_const(m_offers))
        extras->addWidget(offer);
    // Last, so that they never move.
    extras->addLayout(rowOf({offerOf(actions.explain), offerOf(actions.letMeTry)}));

    connect(m_carryOnButton, &QPushButton::clicked, this, [this, &actions] {
        const int reached = m_playback.storyboard()->stepCount();
        const bool wasAsked = m_playback.storyboard()->question() != nullptr;
        actions.allTechniques->trigger();
        wasAsked ? m_bench.sideTrips().askAgain() : m_playback.playFromStep(reached);
    });
    connect(m_solutionButton, &QPushButton::clicked, this,
            [this] { m_playback.setShowsSolution(true); });
    connect(m_aboutLink, &QPushButton::clicked, this, [this] { emit lessonAsked(*m_lesson); });
    connect(m_practiseLink, &QPushButton::clicked, this, [this] { emit drillAsked(*m_lesson); });

    // Queued, so that the offers have all been shown or hidden by then.
    connect(&bench, &Workbench::changed, this, &ExplanationPanel::chooseLeadingOffer,
            Qt::QueuedConnection);
    connect(&m_playback, &Playback::stateChanged, this, &ExplanationPanel::refresh);
    connect(&m_playback, &Playback::storyboardGrew, this, &ExplanationPanel::refresh);
    connect(&m_playback, &Playback::linkChanged, this, &ExplanationPanel::refresh);
}

void ExplanationPanel::setTextScale(double scale)
{
    m_textScale = scale;
    sizeText();
}

void ExplanationPanel::sizeText()
{
    const double scale = m_textScale;
    const double emphasis = m_playback.explanation().isBrief ? briefTextScale : 1;
    // For an audience, the headings give some of their room to the sentences.
    const double share = m_caption.isEmpty() ? 1 : 0.85;
    setVoice(m_question, Voice::Heading, share * scale);
    setVoice(m_position, Voice::Caption, share * scale);
    setVoice(m_title, Voice::Title, share * scale);
    setVoice(m_sentences, Voice::Body,
             (m_caption.isEmpty() ? SentenceView::fontScale : 1) * emphasis * scale);
    setVoice(m_prompt, Voice::Remark, scale);
    const int margin = qRound(cardPadding * std::max(scale, 1.0));
    layout()->setContentsMargins(margin, margin, margin, margin);
}

void ExplanationPanel::setCaption(const QString& caption)
{
    if (std::exchange(m_caption, caption) == caption)
        return;
    m_extras->setVisible(caption.isEmpty());
    refresh();
}

void ExplanationPanel::refresh()
{
    const Playback::Stage stage = m_playback.stage();
    m_title->setHidden(m_playback.explanation().isBrief);
    m_prompt->setVisible(m_playback.isTrying());
    m_prompt->setText(m_playback.awaitsAnswer()
                          ? tr("Choose a cell and type its digit. Space plays on.")
                          : tr("The next single is yours."));
    const Question* question = m_playback.storyboard()->question();
    m_question->setText(question != nullptr ? ChapterText::asked(*question) : QString());
    m_question->setVisible(question != nullptr);
    sizeText();
    if (stage == Playback::Stage::Idle) {
        if (!m_caption.isEmpty()) {
            m_position->setText(tr("Page Down and Page Up step, and Space plays. Q holds each step "
                                   "at its question. Escape leaves."));
            m_position->show();
            m_title->setText(m_caption);
        }
        return;
    }
    const Storyboard& storyboard = *m_playback.storyboard();
    writePosition();
    m_title->setText(m_playback.explanation().title);

    // They would only distract from a film that is running.
    m_lesson = stage == Playback::Stage::Step && !m_playback.isPlaying()
                       && !m_playback.awaitsAnswer() && !m_playback.scene()->isBareMove()
                   ? &lessonOf(storyboard, m_playback.sceneIndex())
                   : nullptr;
    m_aboutLink->setVisible(m_lesson != nullptr);
    m_practiseLink->setVisible(m_lesson != nullptr && m_lesson->hasDrill());

    const Ending ending = storyboard.walk().ending;
    m_carryOnButton->setVisible(stage == Playback::Stage::End && ending == Ending::Stuck
                                && storyboard.isPath());
    m_solutionButton->setText(ending == Ending::Stuck ? tr("Show the Solution")
                                                      : tr("Show One Solution"));
    m_solutionButton->setVisible(stage == Playback::Stage::End && storyboard.isWholePath()
                                 && (ending == Ending::Stuck || ending == Ending::Ambiguous));
}

void ExplanationPanel::chooseLeadingOffer()
{
    // Amid the steps the thing to do is to watch, so no offer leads, and all stay put below the
    // growing text. Of a hint's step, Apply leads.
    const bool isWatching =
        m_playback.stage() == Playback::Stage::Step
        && (m_playback.storyboard()->isPath() || m_playback.storyboard()->isReplay())
        && m_bench.hint().stage() != Hint::Stage::Step;
    m_sentences->setHugsText(!isWatching);
    for (bool isTaken = isWatching; QPushButton * offer : std::as_const(m_offers))
        setEmphasis(offer, !offer->isHidden() && !std::exchange(isTaken, true) ? Emphasis::Primary
                                                                               : Emphasis::Plain);
}

void ExplanationPanel::writePosition()
{
    QString position = whereWeAre();
    if (m_playback.explanation().isBrief)
        position += (position.isEmpty() ? "" : " · ") + m_playback.explanation().title;
    if (m_playback.litParagraph() && m_playback.moment().telling)
        //: %1 is such as "Step 7 of 50"
        position = tr("%1 · link %2 of %3")
                       .arg(position)
                       .arg(*m_playback.litParagraph())
                       .arg(std::ranges::count_if(
                           m_playback.explanation().reasons,
                           [](const Reason& reason) { return reason.links.count > 0; }));
    if (!m_caption.isEmpty())
        position = position.isEmpty() ? m_caption : m_caption + " · " + position;
    m_position->setText(position);
    m_position->setHidden(position.isEmpty());
}

QString ExplanationPanel::whereWeAre() const
{
    if (m_playback.stage() != Playback::Stage::Step)
        return {};
    const Storyboard& storyboard = *m_playback.storyboard();
    const Scene& scene = *m_playback.scene();
    const QString& number = scene.number;
    QStringList supposed;
    for (const Branch* branch : scene.assumptions)
        supposed << Phrase::effect(assumptionAsStep(*branch));
    if (!supposed.isEmpty())
        //: %2 is a list such as "r1c2 = 4 and r7c4 = 3"
        return tr("Step %1, supposing %2").arg(number, Phrase::allOf(supposed));
    if (storyboard.isProof())
        return {};
    if (storyboard.isReplay())
        return tr("Move %1 of %2").arg(number).arg(storyboard.stepCount());
    if (storyboard.isChoices())
        return tr("Choice %1 of %2 in this position").arg(number).arg(storyboard.stepCount());
    return storyboard.isComplete() ? tr("Step %1 of %2").arg(number).arg(storyboard.stepCount())
                                   : tr("Step %1").arg(number);
}

} // namespace crosshatch::internal
