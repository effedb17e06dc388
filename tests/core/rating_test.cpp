#include "core/board/lone_places.h"
#include "core/catalogue/catalogue.h"
#include "core/path/hints.h"
#include "core/rating/rating.h"
#include "tests/support/fixtures.h"
#include "tests/support/grids.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"

#include <QFile>

namespace crosshatch::internal {

class RatingTest : public QObject {
    Q_OBJECT

    /// The definition, with no short cut: list the steps, take the cheapest, and look again.
    static Difficulty ratingByDefinition(const Grid& puzzle, TechniqueSet techniques)
    {
        Difficulty hardest = 0;
        for (Board board(puzzle); !board.isFull();) {
            const Step cheapest = availableSteps(board, techniques).at(0);
            hardest = std::max(hardest, cheapest.difficulty);
            applyStep(cheapest, board);
        }
        return hardest;
    }

    /// Of a puzzle that singles do not finish.
    static Level levelByDefinition(Difficulty difficulty)
    {
        if (difficulty < 40)
            return Level::Medium;
        if (difficulty < 65)
            return Level::Hard;
        return difficulty < 80 ? Level::Expert : Level::Extreme;
    }

    static bool hiddenSinglesFinish(Board board)
    {
        for (CellSet before; before != board.openCells();) {
            before = board.openCells();
            for (House house : HouseSet::all())
                for (Digit digit : DigitSet::all())
                    if (const CellSet places = board.placesFor(digit, house); places.hasOne())
                        board.place({places.first(), digit});
        }
        return board.isFull();
    }

private slots:
    void lonePlacesAgreeWithCountingEachHouse()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 500; ++round) {
            CellSet places;
            for (int count = round % 60; count > 0; --count)
                places.insert(Cell(static_cast<int>(random() % Cell::count)));
            CellSet inBoxes;
            CellSet inHouses;
            bool missesAHouse = false;
            for (House house : HouseSet::all()) {
                const CellSet inside = places & cellsOf(house);
                missesAHouse = missesAHouse || inside.empty();
                inHouses |= inside.hasOne() ? inside : CellSet();
                inBoxes |= inside.hasOne() && house.isBox() ? inside : CellSet();
            }
            const LonePlaces lone(places);
            QVERIFY(lone.inBoxes() == inBoxes && lone.inHouses() == inHouses);
            QCOMPARE(lone.missesAHouse(), missesAHouse);
        }
    }

    // From 2.8 on, it no longer matters here whether a discounted step also makes its removal.
    void shortCutsDoNotChangeARating()
    {
        TechniqueSet basics;
        for (Technique technique : allTechniques)
            if (entryOf(technique).most <= 40)
                basics.insert(technique);
        std::mt19937 random(2);
        for (int compared = 0; compared < 60;) {
            const Grid puzzle = randomPuzzle(random);
            const std::optional<Rating> rating = rate(puzzle, 40);
            if (!rating || (rating->difficulty > 15 && rating->difficulty < 28))
                continue;
            QCOMPARE(rating->difficulty, ratingByDefinition(puzzle, basics));
            ++compared;
        }
    }

    void easyMeansThatSinglesFinish()
    {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            const Grid puzzle = randomPuzzle(random);
            const Rating rating = rate(puzzle).value();
            const Ending bySingles = walkThrough(Board(puzzle), {TechniqueSet::singles()}).ending;
            QCOMPARE(rating.level == Level::Easy, bySingles == Ending::Solved);
            QCOMPARE(rating.level == Level::Easy, isSingle(rating.hardest));
            QCOMPARE_LE(rating.difficulty, ceilingOf(rating.level));
            if (rating.level == Level::Easy)
                QCOMPARE(rating.hardest == Technique::HiddenSingle,
                         hiddenSinglesFinish(Board(puzzle)));
            else
                QCOMPARE(rating.level, levelByDefinition(rating.difficulty));
        }
    }

    void levelsEndWhereTheManualSays()
    {
        for (Level level : {Level::Medium, Level::Hard, Level::Expert}) {
            QCOMPARE(levelByDefinition(ceilingOf(level)), level);
            QVERIFY(levelByDefinition(ceilingOf(level) + 1) > level);
        }
    }

    void aCeilingBelowTheRatingGivesNothing()
    {
        for (std::string_view sdm : {sample::easy, sample::hard, sample::extreme}) {
            const Rating rating = rate(gridOf(sdm)).value();
            QVERIFY(rate(gridOf(sdm), rating.difficulty) == rating);
            QVERIFY(!rate(gridOf(sdm), rating.difficulty - 1));
        }
    }

    void aCancelledRatingGivesNothing()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!rate(gridOf(sample::extreme), anyDifficulty, source.get_token()));
    }

    void levelsAndDifficultiesHaveFixedSpellings()
    {
        QCOMPARE(difficultyText(105), "10.5");
        QCOMPARE(levelId(Level::Expert), "expert");
        QVERIFY(levelFromId("medium") == Level::Medium && !levelFromId("Medium"));
    }

    void basicRatingsEqualSudokuExplainers()
    {
        const QString path = corpusPath("se_ratings.tsv");
        if (!QFile::exists(path))
            QSKIP("The corpus is absent.");
        int compared = 0;
        for (const QByteArray& line : readFile(path).trimmed().split('\n')) {
            const QByteArrayList fields = line.split('\t');
            if (fields[1].toDouble() > 4.0)
                continue;
            const Rating rating = rate(gridOf(fields[0].toStdString())).value();
            ++compared;
            const std::string ours = difficultyText(rating.difficulty);
            QVERIFY2(ours == fields[1].toStdString(), line + " is rated " + ours.c_str());
        }
        QCOMPARE(compared, 1087);
    }
};

CROSSHATCH_TEST_SUITE(RatingTest)

} // namespace crosshatch::internal

#include "rating_test.moc"
