#include "core/catalogue/catalogue.h"
#include "core/path/chapters.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

namespace crosshatch::internal {
namespace {

/// A path of the techniques that the letters stand for: s a single, p pointing, w an XY-Wing and
/// c a chain.
Walkthrough pathOf(std::string_view letters, Ending ending = Ending::Solved)
{
    Walkthrough walk{.ending = ending};
    for (char letter : letters)
        walk.steps.push_back(letter == 's'   ? Step{.technique = Technique::HiddenSingle,
                                                    .difficulty = 12,
                                                    .placed = Candidate{Cell(0), Digit(0)}}
                             : letter == 'p' ? Step{Technique::Pointing, 26}
                             : letter == 'w' ? Step{Technique::XyWing, 42}
                                             : Step{Technique::Aic, 70});
    return walk;
}

/// The letters, with a bar between chapters.
std::string inChapters(std::string_view letters, Ending ending = Ending::Solved)
{
    std::string text;
    for (const PathChapter& chapter : chaptersOf(pathOf(letters, ending)))
        (text += text.empty() ? "" : "|") +=
            letters.substr(chapter.first, chapter.end - chapter.first);
    return text;
}

int keyOf(std::string_view letters, Ending ending = Ending::Solved)
{
    return keyStepOf(pathOf(letters, ending)).value_or(-1);
}

} // namespace

class ChaptersTest : public QObject {
    Q_OBJECT

private slots:
    void aChapterLeadsToItsPlacements()
    {
        QCOMPARE(inChapters(""), "");
        QCOMPARE(inChapters("sss"), "sss");
        QCOMPARE(inChapters("sspwsscsss"), "ss|pwss|c|sss");
        QCOMPARE(inChapters("psws"), "ps|w|s");
        QCOMPARE(inChapters("spssw", Ending::Stuck), "s|pss|w");
    }

    void theKeyStepIsTheOneAfterWhichThePuzzleGivesWay()
    {
        QCOMPARE(keyOf("sss"), -1);
        QCOMPARE(keyOf("spspsss"), 3);
        QCOMPARE(keyOf("sccsss"), 2);
        QCOMPARE(keyOf("scsspsss"), 1);
        QCOMPARE(keyOf("scsssssws"), 1);
        QCOMPARE(keyOf("scswsssss"), 1);
        QCOMPARE(keyOf("scsssscs"), 1);
        QCOMPARE(keyOf("swssssscs"), 7);
        QCOMPARE(keyOf("scss", Ending::Stuck), -1);
    }

    void chaptersCoverEveryPathAndItsKeyIsOfItsHardestKind()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            const Walkthrough walk = walkThrough(Board(randomPuzzle(random)));
            int next = 0;
            for (const PathChapter& chapter : chaptersOf(walk)) {
                QCOMPARE(chapter.first, next);
                QVERIFY(chapter.end > next);
                for (; next < chapter.end; ++next)
                    QCOMPARE(isSingle(walk.steps[next].technique), next >= chapter.firstSingle);
            }
            QCOMPARE(next, std::ssize(walk.steps));
            const std::optional<int> key = keyStepOf(walk);
            QCOMPARE(!key, std::ranges::all_of(walk.steps, isSingle, &Step::technique));
            for (int later = key.value_or(next); later < next; ++later)
                QVERIFY(familyOf(walk.steps[later].technique)
                            != familyOf(walk.steps[*key].technique)
                        || walk.steps[later].difficulty <= walk.steps[*key].difficulty);
            if (key)
                QCOMPARE(isAdvanced(walk.steps[*key].technique),
                         std::ranges::any_of(walk.steps, isAdvanced, &Step::technique));
        }
    }
};

CROSSHATCH_TEST_SUITE(ChaptersTest)

} // namespace crosshatch::internal

#include "chapters_test.moc"
