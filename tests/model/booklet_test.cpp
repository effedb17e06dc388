#include "core/generate/generator.h"
#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/paint/pages/booklet.h"
#include "ui/paint/pages/page_output.h"
#include "ui/text/rating_names.h"

namespace crosshatch::internal {
namespace {

std::vector<Page> pagesOfNumbered(const std::vector<NumberedPuzzle>& puzzles,
                                  const PrintOptions& options)
{
    std::vector<Page> pages;
    Booklet(puzzles, options)
        .layOut(printableDots(defaultPageLayout()), [&](const Page& page, int /*percent*/) {
            pages.push_back(page);
            return true;
        });
    return pages;
}

std::vector<Page> pagesOf(const std::vector<Grid>& grids, const PrintOptions& options)
{
    std::vector<NumberedPuzzle> puzzles;
    puzzles.reserve(grids.size());
    for (const Grid& grid : grids)
        puzzles.push_back({{grid}, static_cast<int>(puzzles.size()) + 1});
    return pagesOfNumbered(puzzles, options);
}

bool fitsWithoutOverlap(const Page& page)
{
    std::vector<QRectF> areas;
    for (const Page::Figure& figure : page.figures)
        areas.push_back(figure.area);
    for (const Page::Text& text : page.texts)
        areas.emplace_back(text.corner, QSizeF(text.width, text.height()));
    return std::ranges::all_of(areas, [&](const QRectF& area) {
        return QRectF({}, page.size).adjusted(-1, -1, 1, 1).contains(area)
               && std::ranges::count_if(areas, [&](const QRectF& other) {
                      return other.intersects(area);
                  }) == 1;
    });
}

} // namespace

class BookletTest : public QObject {
    Q_OBJECT

private slots:
    void puzzlesAndSolutionsFillTheirPages()
    {
        for (int perPage : PrintOptions::perPageChoices) {
            const std::vector<Page> pages =
                pagesOf(std::vector(7, gridOf(sample::easy)), {perPage, true});
            QCOMPARE(std::ssize(pages), (7 + perPage - 1) / perPage + 1);
            QCOMPARE(std::ssize(pages.front().figures), perPage);
            QCOMPARE(pages.front().figures.front().picture.state.digits.toSdm(), sample::easy);
            QCOMPARE(pages.back().figures.back().picture.state.digits.toSdm(),
                     sample::easySolution);
            QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
        }
    }

    void solutionsAreTwelveToAPageAndStillLegible()
    {
        const std::vector<Page> pages = pagesOf(std::vector(24, gridOf(sample::easy)), {2, true});
        QCOMPARE(std::ssize(pages), 12 + 2);
        QCOMPARE(std::ssize(pages.back().figures), 12);
        QVERIFY(pages.back().figures.front().area.width() > 45 * millimetre);
        QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
    }

    void aPuzzleWithoutOneSolutionSaysSo()
    {
        const std::vector<Page> pages =
            pagesOf({gridOf(sample::unsolvable), gridOf(sample::ambiguous)}, {2, true});
        QCOMPARE(pages.back().texts[0].heading, "Puzzle 1 (no solution)");
        QCOMPARE(pages.back().texts[1].heading, "Solution 2 (one of several)");
    }

    void aWorkedSolutionShowsEveryStep()
    {
        const std::vector<Page> pages = pagesOf({gridOf(sample::hard)}, {.steps = true});
        int pictures = 0;
        for (const Page& page : std::span(pages).subspan(1))
            pictures += static_cast<int>(page.figures.size());
        QCOMPARE(pictures, pages.back().figures.back().storyboard->endScene() + 1);
        QVERIFY(pages.back().figures.back().picture.scene->board.isFull());
        QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
    }

    void aWorksheetHasAHeadingANameLineTitlesAndLevels()
    {
        const NumberedPuzzle first{{gridOf(sample::easy)}, 4, "<b>Warm-up</b> %1 {number}"};
        const NumberedPuzzle wordy{{gridOf(sample::hard)}, 5, QString(200, u'W')};
        const std::vector<Page> pages = pagesOfNumbered({first, wordy}, {.perPage = 2,
                                                                         .solutions = true,
                                                                         .heading = "Class 4b",
                                                                         .hasNameLine = true,
                                                                         .showsLevels = true});
        const std::vector<Page::Text>& texts = pages.front().texts;
        QCOMPARE(texts[0].heading, "Class 4b");
        QVERIFY(texts[1].paragraphs.front().text().startsWith("Name: ___"));
        QCOMPARE(texts[2].heading, "4. <b>Warm-up</b> %1 {number} (Easy · "
                                       + RatingNames::typicalTime(3 * 60, Level::Easy) + ")");
        QVERIFY(texts[3].heading.contains("W… ("));
        QCOMPARE(pages.back().texts[1].heading, "Solution 4: <b>Warm-up</b> %1 {number}");
        QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
    }

    void aGamePrintsWithItsEntriesAndMarks()
    {
        Position game{gridOf(sample::easy)};
        game.entries.setValue(Cell(0), 2);
        game.notes[Cell(1)] = {Digit(2), Digit(7)};
        const std::vector<Page> pages =
            pagesOfNumbered({{{game.clues}, 1, {}, game}}, {.solutions = true});
        QVERIFY(pages.front().figures.front().picture.state == BoardState::of(game));
        QCOMPARE(pages.back().figures.front().picture.state.digits.toSdm(), sample::easySolution);
    }

    void threeMediumPuzzlesWithSinglesFoldedTakeSixPages()
    {
        std::vector<Grid> medium;
        generatePuzzles({.recipe = {.level = Level::Medium}, .count = 3},
                        [&medium](const Grid& puzzle) { medium.push_back(puzzle); });
        const std::vector<Page> pages = pagesOf(medium, {.steps = true, .foldsSingles = true});
        QVERIFY(pages.size() <= 6);
        QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
        int placed = 0;
        for (const Page& page : std::span(pages).subspan(3)) {
            for (const Page::Figure& figure : page.figures)
                QVERIFY(!isSingle(figure.picture.scene->step->technique));
            for (const Page::Text& text : page.texts)
                placed += text.paragraphs.empty()
                              ? 0
                              : static_cast<int>(text.paragraphs.front().text().count(u'='));
        }
        for (const Grid& puzzle : medium)
            placed += puzzle.filledCells().size();
        QCOMPARE(placed, 3 * Cell::count);
    }

    void paperHasNoColour()
    {
        const Page page = pagesOf({gridOf(sample::easy)}, {.steps = true}).at(1);
        const QImage image = imageOfPage(page, Theme::blackAndWhite());
        QVERIFY(image.allGray());
        QVERIFY(!imageOfPage(page, Theme::light()).allGray());
    }

    void aFailedWriteEndsThePdf()
    {
        int writes = 0;
        QVERIFY(!writeBookletPdf({std::vector<NumberedPuzzle>(5, {{gridOf(sample::easy)}}), {}},
                                 defaultPageLayout(),
                                 [&](std::string_view) { return ++writes < 2; }));
        QCOMPARE(writes, 2);
    }
};

CROSSHATCH_TEST_SUITE(BookletTest)

} // namespace crosshatch::internal

#include "booklet_test.moc"
