#include "core/generate/generator.h"
#include "core/path/walkthrough.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <stdexcept>

namespace crosshatch::internal {
namespace {

std::vector<Grid> generatedFor(const GenerationRequest& request)
{
    std::vector<Grid> puzzles;
    generatePuzzles(request, [&](const Grid& puzzle) { puzzles.push_back(puzzle); });
    return puzzles;
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyLevelIsMet()
    {
        for (int index = 0; index < levelCount; ++index) {
            const auto level = static_cast<Level>(index);
            const std::vector<Grid> puzzles = generatedFor({.recipe = {level}, .count = 2});
            QCOMPARE(puzzles.size(), 2U);
            for (const Grid& puzzle : puzzles) {
                QCOMPARE(solveExactly(puzzle).verdict, Verdict::Unique);
                QCOMPARE(rate(puzzle)->level, level);
            }
        }
    }

    void aTechniqueIsTheHardestAndShowsInTheWalkthrough()
    {
        for (Technique technique :
             {Technique::HiddenSingle, Technique::NakedSingle, Technique::Pointing,
              Technique::XWing, Technique::XyWing, Technique::UniqueRectangle, Technique::Aic}) {
            const Grid puzzle = generatedFor({.recipe = {.technique = technique}}).at(0);
            QCOMPARE(rate(puzzle)->hardest, technique);
            QCOMPARE(std::vector{rate(puzzle)->level}, levelsOf(technique));
            QVERIFY(
                std::ranges::count(walkThrough(Board(puzzle)).steps, technique, &Step::technique)
                > 0);
        }
    }

    void aLevelNarrowsATechniqueThatSpansTwo()
    {
        const Grid puzzle =
            generatedFor({.recipe = {Level::Medium, Technique::HiddenTriple}}).at(0);
        QCOMPARE(rate(puzzle)->level, Level::Medium);
        QCOMPARE(levelsOf(Technique::HiddenTriple), (std::vector{Level::Medium, Level::Hard}));
    }

    void cluesAreSymmetricOnRequest()
    {
        for (const Recipe& recipe : {Recipe{Level::Hard, {}, Symmetry::Rotate180},
                                     Recipe{{}, Technique::Skyscraper, Symmetry::Rotate180}}) {
            const std::vector<Grid> puzzles = generatedFor({.recipe = recipe, .count = 5});
            QCOMPARE(puzzles.size(), 5U);
            for (const Grid& puzzle : puzzles)
                for (Cell cell : puzzle.filledCells())
                    QVERIFY(puzzle[Cell::at(8 - cell.row(), 8 - cell.column())]);
        }
    }

    void cluesAreAddedWithoutChangingTheLevelOrTechnique()
    {
        for (const Recipe& recipe :
             {Recipe{.fewestClues = 60}, Recipe{.level = Level::Easy, .fewestClues = 30},
              Recipe{Level::Hard, {}, Symmetry::Rotate180, 40},
              Recipe{.technique = Technique::XyWing, .fewestClues = 45}}) {
            const std::vector<Grid> puzzles = generatedFor({.recipe = recipe, .count = 2});
            QCOMPARE(puzzles.size(), 2U);
            for (const Grid& puzzle : puzzles) {
                QVERIFY(puzzle.filledCells().size() >= recipe.fewestClues);
                QCOMPARE(solveExactly(puzzle).verdict, Verdict::Unique);
                const Rating rating = *rate(puzzle);
                QCOMPARE(rating.level, recipe.level.value_or(rating.level));
                QCOMPARE(rating.hardest, recipe.technique.value_or(rating.hardest));
            }
        }
    }

    void crossHatchingFinishesAGentlePuzzle()
    {
        for (Symmetry symmetry : {Symmetry::None, Symmetry::Rotate180}) {
            const std::vector<Grid> puzzles =
                generatedFor({.recipe = {Level::Easy, {}, symmetry, 36}, .count = 20});
            QCOMPARE(puzzles.size(), 20U);
            for (const Grid& puzzle : puzzles) {
                QVERIFY(puzzle.filledCells().size() >= 36);
                QVERIFY(rate(puzzle)->difficulty <= 12);
            }
        }
    }

    void theSeedAloneDecides()
    {
        GenerationRequest request{.recipe = {Level::Hard}, .count = 12, .seed = 7, .threads = 1};
        const std::vector<Grid> alone = generatedFor(request);
        request.threads = 5;
        QCOMPARE(generatedFor(request), alone);
        request.count = 3;
        QCOMPARE(generatedFor(request), std::vector(alone.begin(), alone.begin() + 3));
        request.seed = 8;
        QCOMPARE(std::ranges::count(alone, generatedFor(request).at(0)), 0);
    }

    /// A platform that fails this makes other choices from the same seed.
    void aSeedGivesTheSamePuzzleEverywhere()
    {
        QCOMPARE(
            generatedFor({.seed = 1}).at(0).toSdm().c_str(),
            "070002000000006050590030702031700004000000009000000000000020000200040893106008007");
    }

    void aRequestThatCannotBeMetEnds()
    {
        const auto ignore = [](const Grid& /*puzzle*/) {};
        QCOMPARE(generatePuzzles({.recipe = {Level::Easy, Technique::XWing}}, ignore),
                 GenerationEnd::Impossible);
        QCOMPARE(generatePuzzles(
                     {.recipe = {.technique = Technique::HiddenQuad}, .count = 100, .patience = 2},
                     ignore),
                 GenerationEnd::TooRare);
    }

    void cancellingStopsAtOnce()
    {
        std::stop_source stop;
        int heard = 0;
        const auto cancelAtThird = [&](const Grid& /*puzzle*/) {
            if (++heard == 3)
                stop.request_stop();
        };
        QCOMPARE(generatePuzzles({.count = 1'000'000}, cancelAtThird, stop.get_token()),
                 GenerationEnd::Cancelled);
        QCOMPARE(heard, 3);
    }

    void whatTheListenerThrowsReachesTheCaller()
    {
        const auto fail = [](const Grid& /*puzzle*/) { throw std::runtime_error("disk full"); };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                 generatePuzzles({.count = 9, .threads = 4}, fail));
    }
};

CROSSHATCH_TEST_SUITE(GeneratorTest)

} // namespace crosshatch::internal

#include "generator_test.moc"
