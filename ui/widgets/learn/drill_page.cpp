#include "ui/widgets/learn/drill_page.h"

#include "core/drill/drill.h"
#include "ui/text/drill_sentences.h"
#include "ui/text/fault_sentences.h"
#include "ui/text/lesson_text.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/learn/drill_pad.h"
#include "ui/widgets/learn/standing_text.h"

#include <QBoxLayout>
#include <QShortcut>

namespace crosshatch::internal {

DrillPage::DrillPage(CourseRecord& record, Random& random)
    : m_record(record)
    , m_random(random)
{
    arrangeCoursePage(this, m_board, new DrillPad(*m_board, m_practice), createSide());
    setFocusProxy(m_board);

    m_group->setCheckable(true);
    m_group->setToolTip(tr("The next mark joins the last one in a group (or hold Shift)"));
    connect(m_board, &DrillBoard::joinsChanged, m_group, &QPushButton::setChecked);
    new QShortcut(Qt::Key_H, this, m_hint, &QPushButton::click);
    for (Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
        new QShortcut(
            key, m_board, this,
            [this] {
                (m_practice.stage() == Practice::Stage::Done ? m_another : m_check)->click();
            },
            Qt::WidgetShortcut);
    connect(&m_practice, &Practice::changed, this, &DrillPage::refresh);
    connect(&m_practice, &Practice::finished, this, &DrillPage::finish);
    connect(&record, &CourseRecord::changed, this, &DrillPage::refresh);
}

void DrillPage::turnTo(const Lesson& lesson)
{
    if (!m_hasDrill || &lesson != &m_practice.lesson()
        || m_practice.stage() == Practice::Stage::Done)
        startDrill(lesson);
}

QWidget* DrillPage::createSide()
{
    m_messages->setObjectName("drillText");
    m_messages->setAccessibleName(tr("Task"));
    m_stepText->setObjectName("drillStep");

    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    for (QLabel* label : {m_title, m_standing, m_verdict})
        layout->addWidget(label);
    layout->addWidget(m_messages, 1);
    layout->addWidget(m_stepText, 1);

    for (const auto& [one, other] : {std::pair(m_check, m_hint),
                                     {m_part, m_group},
                                     {m_undo, m_clear},
                                     {m_another, m_nextLesson}}) {
        auto* row = new QHBoxLayout;
        layout->addLayout(row);
        row->addWidget(one);
        row->addWidget(other);
    }
    layout->addWidget(m_wholePuzzle);
    layout->addStretch();
    layout->addWidget(m_keys);
    setEmphasis(m_check, Emphasis::Primary);
    // The buttons stay where they are when a hint is added to the task.
    m_messages->setMinimumHeight(9 * fontMetrics().height());
    m_stepText->setMinimumHeight(6 * fontMetrics().height());
    m_messages->setHugsText(true);
    m_stepText->setHugsText(true);
    return new Card(scrolling(content));
}

QPushButton* DrillPage::addButton(const char* name, const QString& text,
                                  const std::function<void()>& run)
{
    QPushButton* button = wideButton(name, text);
    connect(button, &QPushButton::clicked, this, [this, run] {
        // The next thing to do is on the board, and this button may be about to go.
        m_board->setFocus();
        run();
    });
    return button;
}

void DrillPage::startDrill(const Lesson& lesson)
{
    m_hasDrill = true;
    m_board->reset();
    m_practice.start(lesson, drillFor(lesson, m_random));
}

void DrillPage::help()
{
    m_practice.help();
    if (const DigitSet hinted = m_practice.hint().digits; hinted.hasOne())
        m_board->showDigit(hinted.first());
}

void DrillPage::finish()
{
    m_playback.present(storyboardOfChoices(m_practice.board(), {m_practice.step()}));
    m_record.addDrill(m_practice.lesson(), m_practice.isUnaided(), QDate::currentDate());
}

void DrillPage::refresh()
{
    if (!m_hasDrill)
        return;
    const bool isDone = m_practice.stage() == Practice::Stage::Done;
    m_title->setText(LessonText::title(m_practice.lesson()));
    m_standing->setText(
        StandingText::inFull(m_record.standingIn(m_practice.lesson()), QDate::currentDate()));
    if (m_practice.wasShown())
        m_verdict->setText(tr("Here is the answer."));
    else
        m_verdict->setText(m_practice.isUnaided() ? tr("Right!")
                                                  : tr("Right! Now try one unaided."));
    m_verdict->setVisible(isDone);
    m_stepText->setVisible(isDone);
    m_messages->setVisible(!isDone);
    const std::vector<Sentence> said = messages();
    m_messages->setParagraphs(said);
    m_board->setAccessibleDescription(isDone ? m_verdict->text() + u' ' + m_playback.narration()
                                             : said.back().text());
    const Lesson& lesson = m_practice.lesson();
    const bool isSearching = m_practice.stage() == Practice::Stage::Pattern;
    const QString reminder = isSearching ? LessonText::howToSpot(lesson) : LessonText::idea(lesson);
    m_keys->setText(isDone ? keysInUse() : reminder + "\n\n" + keysInUse());
    refreshButtons();
}

void DrillPage::refreshButtons()
{
    const bool isDone = m_practice.stage() == Practice::Stage::Done;
    const AnswerDraft& draft = m_practice.draft();
    for (QPushButton* button : {m_check, m_undo, m_clear})
        button->setVisible(!isDone && draft.marking() != Marking::Digit);
    m_undo->setEnabled(draft.canTakeBack());
    m_clear->setEnabled(!draft.answer().markedCells().empty());
    m_hint->setVisible(!isDone);
    m_hint->setText(m_practice.hasRunOutOfHints() ? tr("S&how Me") : tr("&Hint"));
    m_group->setVisible(draft.drawsLinks());
    m_part->setVisible(draft.marking() == Marking::Sets || draft.marking() == Marking::Cases);
    m_part->setEnabled(draft.canStartPart());
    m_part->setText(draft.marking() == Marking::Sets ? tr("Next &Set") : tr("Next Ca&se"));
    const bool isLearned = m_record.standingIn(m_practice.lesson()).isLearned();
    m_nextLesson->setVisible(isLearned);
    m_wholePuzzle->setVisible(isDone);
    // Enter presses it.
    setEmphasis(m_another, isDone ? Emphasis::Primary : Emphasis::Plain);
}

std::vector<Sentence> DrillPage::messages() const
{
    std::vector<Sentence> said{m_practice.stage() == Practice::Stage::Pattern
                                   ? DrillSentences::patternTask(m_practice.lesson())
                                   : DrillSentences::removalTask(m_practice.wasShown())};
    if (!m_practice.hint().isEmpty())
        said.push_back(DrillSentences::hint(m_practice.hint()));
    if (m_practice.fault())
        said.push_back(FaultSentences::of(*m_practice.fault()));
    return said;
}

QString DrillPage::keysInUse() const
{
    if (m_practice.stage() == Practice::Stage::Done)
        return tr("Enter starts another drill.");
    if (m_practice.draft().marking() == Marking::Digit)
        return tr("Click a cell, or go to it with the arrow keys. H gives a hint.");
    if (m_practice.draft().marksCells())
        return tr("Click a cell, or go to it with the arrow keys and press Space. Enter checks, "
                  "and H gives a hint.");
    return tr("Click a small digit, or go to its cell with the arrow keys and type it. Enter "
              "checks, and H gives a hint.");
}

} // namespace crosshatch::internal
