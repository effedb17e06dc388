#include "ui/widgets/watch/explanation_panel.h"

#include "ui/text/phrases.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/watch/step_text.h"

#include <QFontInfo>
#include <QVBoxLayout>

namespace crosshatch::internal {
namespace {

constexpr double positionScale = 0.9;
constexpr double stepTitleScale = 1.45;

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

ExplanationPanel::ExplanationPanel(Playback& playback, const QList<QAction*>& offers,
                                   QWidget* parent)
    : QWidget(parent)
    , m_playback(playback)
    , m_sentences(new StepText(playback))
{
    for (QLabel* label : {m_position, m_title})
        label->setTextFormat(Qt::PlainText);
    m_position->setObjectName("stepPosition");
    m_position->setForegroundRole(QPalette::PlaceholderText);
    m_position->setWordWrap(true);
    makeHeading(m_position, positionScale);
    m_title->setObjectName("stepTitle");
    m_title->setWordWrap(true);
    makeHeading(m_title, stepTitleScale);
    m_sentences->setObjectName("stepText");
    m_carryOnButton->setObjectName("carryOn");
    connect(m_carryOnButton, &QPushButton::clicked, this, [this] {
        const int reached = m_playback.storyboard()->stepCount();
        emit allTechniquesWanted();
        m_playback.playFromStep(reached);
    });
    m_solutionButton->setObjectName("offerSolution");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 8);
    layout->setSpacing(4);
    layout->addWidget(m_position);
    layout->addWidget(m_title);
    layout->addWidget(m_sentences, 1);
    layout->addWidget(m_extras);
    auto* extras = new QVBoxLayout(m_extras);
    extras->setContentsMargins({});
    auto* links = new QHBoxLayout;
    extras->addLayout(links);
    links->addWidget(m_aboutLink, 1);
    links->addWidget(m_practiseLink);
    extras->addWidget(m_carryOnButton);
    extras->addWidget(m_solutionButton);
    for (QAction* offer : offers) {
        QToolButton* button = buttonOf(offer);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        extras->addWidget(button);
        connect(offer, &QAction::enabledChanged, button, &QWidget::setVisible);
        button->setVisible(offer->isEnabled());
    }

    connect(m_solutionButton, &QPushButton::clicked, &playback,
            [&playback] { playback.setShowsSolution(true); });
    connect(m_aboutLink, &QLabel::linkActivated, this, [this] { emit lessonAsked(*m_lesson); });
    connect(m_practiseLink, &QLabel::linkActivated, this, [this] { emit drillAsked(*m_lesson); });
    connect(&playback, &Playback::stateChanged, this, &ExplanationPanel::refresh);
    connect(&playback, &Playback::storyboardGrew, this, &ExplanationPanel::refresh);
    connect(&playback, &Playback::linkChanged, this, &ExplanationPanel::writePosition);
}

void ExplanationPanel::setTextScale(double scale)
{
    const auto scaleFont = [&](QWidget* widget, double share) {
        QFont scaled = widget->font();
        scaled.setPointSizeF(QFontInfo(font()).pointSizeF() * share * scale);
        widget->setFont(scaled);
    };
    scaleFont(m_position, m_caption.isEmpty() ? positionScale : 0.75);
    scaleFont(m_title, m_caption.isEmpty() ? stepTitleScale : 1.25);
    scaleFont(m_sentences, m_caption.isEmpty() ? SentenceView::fontScale : 1);
    const int margin = qRound(12 * std::max(scale, 1.0));
    layout()->setContentsMargins(margin, margin - 2, margin, margin - 4);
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

    m_lesson =
        stage == Playback::Stage::Step ? &lessonOf(storyboard, m_playback.sceneIndex()) : nullptr;
    m_aboutLink->setVisible(m_lesson != nullptr);
    m_practiseLink->setVisible(m_lesson != nullptr && m_lesson->hasDrill());

    const Ending ending = storyboard.walk().ending;
    m_carryOnButton->setVisible(stage == Playback::Stage::End && ending == Ending::Stuck
                                && storyboard.isPath());
    m_solutionButton->setText(ending == Ending::Stuck ? tr("Show the Solution")
                                                      : tr("Show One Solution"));
    m_solutionButton->setVisible(stage == Playback::Stage::End
                                 && (ending == Ending::Stuck || ending == Ending::Ambiguous));
}

void ExplanationPanel::writePosition()
{
    QString position = whereWeAre();
    if (m_playback.litParagraph())
        //: %1 is such as "Step 7 of 50"
        position = tr("%1 · link %2 of %3")
                       .arg(position)
                       .arg(m_playback.moment().telling->links.end())
                       .arg(m_playback.scene()->step->links.size());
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
    if (!storyboard.isPath())
        return tr("Choice %1 of %2 in this position").arg(number).arg(storyboard.stepCount());
    return storyboard.isComplete() ? tr("Step %1 of %2").arg(number).arg(storyboard.stepCount())
                                   : tr("Step %1").arg(number);
}

} // namespace crosshatch::internal
