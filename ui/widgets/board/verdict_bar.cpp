#include "ui/widgets/board/verdict_bar.h"

#include "core/catalogue/catalogue.h"
#include "ui/paint/theme.h"
#include "ui/text/outcome_sentences.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"
#include "ui/widgets/common/controls.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>

namespace crosshatch::internal {
namespace {

constexpr int lampRoom = 18;

/// The first exotic pattern on the path. The rating knows none, so it overstates such a puzzle.
std::optional<Technique> shortcutIn(const Playback& playback)
{
    for (const Step& step : playback.path().walk().steps)
        if (const std::optional<Technique> pattern = exoticPatternIn(step))
            return pattern;
    return std::nullopt;
}

} // namespace

VerdictBar::VerdictBar(const Workbench& bench, QAction* showSolution, QWidget* parent)
    : QWidget(parent)
    , m_bench(bench)
{
    m_label->setObjectName("verdict");
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // Measured on real words, as the font that has their script may be taller than the usual one.
    const QString line = OutcomeSentences::verdict({}, Verdict::Multiple);
    m_label->setFixedHeight(fontMetrics().size(0, line + u'\n' + line).height() + 2);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addSpacing(lampRoom);
    layout->addWidget(m_label, 1);
    QWidget* solution = buttonOf(showSolution, Emphasis::Quiet);
    layout->addWidget(solution);
    solution->setVisible(showSolution->isEnabled());
    connect(showSolution, &QAction::enabledChanged, solution, &QWidget::setVisible);

    connect(&m_rating, &PuzzleRating::found, this, &VerdictBar::refresh);
    connect(&bench, &Workbench::changed, this, &VerdictBar::refresh);
    for (auto signal : {&Playback::storyboardReplaced, &Playback::storyboardGrew})
        connect(&bench.playback(), signal, this, &VerdictBar::refresh);
    refresh();
}

void VerdictBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void VerdictBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(palette());
    const Verdict verdict = m_bench.outcome().verdict;
    const QColor colour = verdict == Verdict::Multiple
                              ? theme.quiet
                              : theme.ink(verdict == Verdict::Unique ? Ink::Placed : Ink::Removed);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(verdict == Verdict::Multiple ? QBrush() : QBrush(colour));
    const double x = isRightToLeft() ? width() - lampRoom / 3.0 : lampRoom / 3.0;
    painter.drawEllipse(QPointF(x, height() / 2.0), 4.25, 4.25);
}

void VerdictBar::refresh()
{
    m_rating.follow(Board(m_bench.puzzle()), {m_bench.outcome(), m_bench.allows(Mode::Solve)});
    QStringList parts{OutcomeSentences::verdict(m_bench.clues(), m_bench.outcome().verdict)};
    if (const std::optional<Rating>& rating = m_rating.rating())
        parts << RatingNames::levelAndTime(rating->level, m_rating.seconds())
              << TechniqueText::name(rating->hardest);
    const std::optional<Technique> shortcut =
        m_rating.rating() ? shortcutIn(m_bench.playback()) : std::nullopt;
    if (shortcut)
        //: %1 is a technique, such as "Exocet"
        parts.back() = tr("easier with a pattern: %1").arg(TechniqueText::name(*shortcut));
    // The label has two lines, and words do not fill them to the brim.
    const auto fits = [this](const QStringList& shown) {
        return fontMetrics().horizontalAdvance(shown.join(" · ")) <= 1.7 * m_label->width();
    };
    if (parts.size() > 1 && !fits(parts))
        parts.removeAt(shortcut && fits(parts.mid(1)) ? 0 : parts.size() - 1);
    m_label->setText(parts.join(" · "));
    m_label->setToolTip(
        m_rating.rating() ? tr("Level, the time that people typically take, and hardest technique")
                          : QString());
    update();
}

} // namespace crosshatch::internal
