#include "ui/widgets/solve/recap_panel.h"

#include "ui/model/recap/recap_text.h"
#include "ui/text/lesson_text.h"
#include "ui/widgets/common/card.h"

namespace crosshatch::internal {

RecapPanel::RecapPanel(Workbench& bench, const Actions& actions)
    : m_bench(bench)
{
    auto* page = new QWidget;
    m_column = columnIn(page);
    m_column->addWidget(m_title);
    m_column->addWidget(m_summary);
    m_column->addStretch();

    QVBoxLayout* offers = columnIn(m_buttons);
    offers->addWidget(offerOf(actions.replayGame));
    offers->addWidget(offerOf(actions.nextGame, Emphasis::Primary));
    QPushButton* otherGame = menuButton("otherGame", actions.newGameMenu);
    otherGame->setText(tr("Choose a Game"));
    offers->addLayout(
        rowOf({wideButton("playAgain", actions.restart->iconText(), actions.restart), otherGame}));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(scrolling(page), 1);
    layout->addWidget(m_buttons);

    connect(&bench, &Workbench::changed, this, &RecapPanel::refresh);
    m_title->setText(RecapText::title({}));
}

void RecapPanel::showEvent(QShowEvent* /*event*/)
{
    if (const QPointer link = std::exchange(m_linkToReturnTo, nullptr))
        link->setFocus();
}

void RecapPanel::refresh()
{
    if (m_recap == m_bench.recapper().recap())
        return;
    m_recap = m_bench.recapper().recap();
    delete std::exchange(m_lines, nullptr);
    m_title->setText(RecapText::title(m_recap ? *m_recap : Recap()));
    m_summary->setText(m_recap ? RecapText::summary(*m_recap) : QString());
    if (!m_recap)
        return;
    m_column->insertWidget(m_column->count() - 1, m_lines = new QWidget);
    addLines(*m_recap);
    // Qt would put the new links last, behind the buttons that stand below them.
    const auto stops =
        m_lines->findChildren<QPushButton*>() + m_buttons->findChildren<QPushButton*>();
    for (qsizetype next = 1; next < stops.size(); ++next)
        setTabOrder(stops[next - 1], stops[next]);
}

void RecapPanel::addLines(const Recap& recap)
{
    auto* column = new QVBoxLayout(m_lines);
    column->setContentsMargins(0, cardGap, 0, 0);
    column->setSpacing(0);
    for (const Lesson* lesson : recap.overlooked) {
        const QString detail =
            tr("You overlooked this several times, so it became due in the course.");
        column->addWidget(labelOf(Voice::Heading, LessonText::title(*lesson)));
        column->addWidget(labelOf(Voice::Remark, detail));
        addLinks(LessonText::title(*lesson) + ". " + detail, nullptr, lesson);
        column->addSpacing(controlGap);
    }
    const int pauses = recap.count(RecapLine::Kind::Pause);
    for (int index = 0; const RecapLine& line : recap.lines) {
        if (index == pauses && index > 0)
            column->addSpacing(cardGap);
        if (index == pauses)
            column->addWidget(labelOf(Voice::Caption, tr("Slips and help")));
        else if (index == 0)
            column->addWidget(labelOf(Voice::Caption, tr("Where the time went")));
        ++index;
        const RecapText::Line text = RecapText::line(line);
        QLabel* tag = labelOf(Voice::Remark, text.tag);
        tag->setWordWrap(false);
        auto* head = new QHBoxLayout;
        head->addWidget(labelOf(Voice::Heading, text.title), 1);
        head->addWidget(tag, 0, Qt::AlignTop);
        column->addSpacing(controlGap);
        column->addLayout(head);
        column->addWidget(labelOf(Voice::Remark, text.detail));
        addLinks(QStringList{text.title, text.tag, text.detail}.join(". "), &line, line.lesson());
    }
}

void RecapPanel::addLinks(const QString& about, const RecapLine* line, const Lesson* lesson)
{
    auto* row = new QHBoxLayout;
    static_cast<QVBoxLayout*>(m_lines->layout())->addLayout(row);
    const auto add = [&](const char* name, const QString& text, const auto& follow) {
        QPushButton* link = wideButton(name, text, Emphasis::Quiet);
        link->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        link->setAccessibleDescription(about);
        connect(link, &QPushButton::clicked, this, [this, link, follow] {
            m_linkToReturnTo = link->hasFocus() ? link : nullptr;
            follow();
        });
        row->addWidget(link);
        return link;
    };
    if (line != nullptr && (line->wrong || !line->wayOn.empty()))
        add("revisit", line->wrong ? tr("Show Why") : tr("Show Me"),
            [this, line] { m_bench.revisit(*line); });
    if (lesson != nullptr && lesson->hasDrill())
        add("practiseOverlooked", tr("Practise"), [this, lesson] {
            emit drillAsked(*lesson);
        })->setToolTip(LessonText::title(*lesson));
    row->addStretch();
}

} // namespace crosshatch::internal
