#include "ui/widgets/learn/lesson_page.h"

#include "core/drill/lesson_example.h"
#include "ui/text/lesson_text.h"
#include "ui/widgets/common/card.h"

#include <QBoxLayout>
#include <QShortcut>

namespace crosshatch::internal {

namespace {

/// It is the same each time.
Example firstExampleOf(const Lesson& lesson)
{
    Random always(1);
    return lesson.hasDrill() ? lessonExampleFor(lesson, always) : exampleOf(lesson.technique);
}

} // namespace

LessonPage::LessonPage(Random& random)
    : m_random(random)
{
    m_playback.setTeaches(true);
    m_board->setObjectName("exampleBoard");
    arrangeCoursePage(this, m_board, createButtons(), createSide());
    setFocusProxy(m_next);

    new QShortcut(Qt::Key_Right, this, this, &LessonPage::goForward);
    new QShortcut(Qt::Key_Left, this, this, &LessonPage::goBack);
    connect(&m_playback, &Playback::stateChanged, this, &LessonPage::refresh);
    connect(&m_playback, &Playback::linkChanged, this, &LessonPage::refresh);
}

void LessonPage::turnTo(const Lesson& lesson)
{
    m_lesson = &lesson;
    m_title->setText(LessonText::title(lesson));
    m_idea->setText(LessonText::idea(lesson));
    m_advice->setText(LessonText::howToSpot(lesson));
    const Example example = firstExampleOf(lesson);
    showExample(example, LessonText::tour(lesson, example));
}

QWidget* LessonPage::createButtons()
{
    QPushButton* back = wideButton("lastSentence", tr("&Back"));
    QPushButton* another = wideButton("anotherExample", tr("Another &Example"));
    connect(back, &QPushButton::clicked, this, &LessonPage::goBack);
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (isAtEnd() && m_lesson->hasDrill())
            emit drillWanted();
        else
            goForward();
    });
    connect(another, &QPushButton::clicked, this, [this] {
        showExample(lessonExampleFor(*m_lesson, m_random), {});
        m_next->setFocus();
    });
    auto* row = new QWidget;
    row->setLayout(rowOf({back, m_next, another}));
    return row;
}

QWidget* LessonPage::createSide()
{
    m_tourText->setObjectName("tourText");
    m_tourText->setAccessibleName(tr("Introduction"));
    m_exampleText->setObjectName("exampleText");

    auto* side = new QWidget;
    QVBoxLayout* column = columnIn(side);
    for (QLabel* label : {m_title, m_idea, labelOf(Voice::Caption, tr("How to spot it")), m_advice})
        column->addWidget(label);
    column->addSpacing(cardGap);
    column->addWidget(labelOf(Voice::Caption, tr("Example")));
    // These scroll, so in a low window they give way to the lesson's own words.
    for (QWidget* text : std::initializer_list<QWidget*>{m_tourText, m_exampleText}) {
        text->setMinimumHeight(6 * fontMetrics().height());
        column->addWidget(text, 1);
    }
    column->addWidget(
        labelOf(Voice::Remark, tr("Press Next or the Right arrow key for each sentence.")));
    return new Card(scrolling(side));
}

void LessonPage::showExample(const Example& example, std::vector<Reason> tour)
{
    m_tour = std::move(tour);
    m_stop = 0;
    m_playback.present(storyboardOfChoices(example.board, {example.step}));
}

void LessonPage::goForward()
{
    if (isTouring())
        ++m_stop;
    else if (!isAtEnd())
        m_playback.stepForward();
    refresh();
}

void LessonPage::goBack()
{
    if (m_playback.sceneIndex() > 0 || m_playback.lastParagraph() > 0)
        m_playback.stepBack();
    else
        m_stop = std::max(0, m_stop - 1);
    refresh();
}

bool LessonPage::isAtEnd() const
{
    return !isTouring() && m_playback.sceneIndex() + 1 == m_playback.storyboard()->endScene()
           && m_playback.lastParagraph() + 1 == std::ssize(m_playback.explanation().paragraphs());
}

void LessonPage::refresh()
{
    const Scene* scene = m_playback.scene();
    if (scene == nullptr)
        return;
    m_tourText->setVisible(isTouring());
    m_exampleText->setVisible(!isTouring());
    m_next->setText(isAtEnd() && m_lesson->hasDrill() ? tr("&Now You Try") : tr("&Next"));
    if (!isTouring()) {
        m_board->setStill({});
        m_next->setAccessibleDescription(m_playback.narration());
        return;
    }
    std::vector<Sentence> soFar;
    for (const Reason& stop : std::span(m_tour).first(m_stop + 1))
        soFar.push_back(stop.sentence);
    m_tourText->setParagraphs(soFar);
    m_next->setAccessibleDescription(soFar.back().text());

    BoardPicture picture{BoardState::of({.clues = scene->board.clues()}, *scene, false)};
    if (const LinkRange links = m_tour[m_stop].links; links.count > 0) {
        picture.scene = scene;
        picture.moment = {.conclude = 0, .telling = Telling{links}};
    } else {
        const Subject named = soFar.back().subject();
        picture.moment.pointedAt = named.cells | cellsOf(named.houses);
    }
    m_board->setStill(picture);
}

} // namespace crosshatch::internal
