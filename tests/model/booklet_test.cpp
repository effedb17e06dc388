#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/paint/pages/booklet.h"
#include "ui/paint/pages/page_output.h"

namespace crosshatch::internal {
namespace {

std::vector<Page> pagesOf(const std::vector<Grid>& puzzles, const PrintOptions& options)
{
    std::vector<Page> pages;
    Booklet(puzzles, 1, options)
        .layOut(printableDots(defaultPageLayout()), [&](const Page& page, int /*percent*/) {
            pages.push_back(page);
            return true;
        });
    return pages;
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
            QCOMPARE(std::ssize(pages), 2 * ((7 + perPage - 1) / perPage));
            QCOMPARE(std::ssize(pages.front().figures), perPage);
            QCOMPARE(pages.front().figures.front().picture.state.digits.toSdm(), sample::easy);
            QCOMPARE(pages.back().figures.back().picture.state.digits.toSdm(),
                     sample::easySolution);
            QVERIFY(std::ranges::all_of(pages, fitsWithoutOverlap));
        }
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
        QVERIFY(!writeBookletPdf({std::vector(5, gridOf(sample::easy)), 1, {}}, defaultPageLayout(),
                                 [&](std::string_view) { return ++writes < 2; }));
        QCOMPARE(writes, 2);
    }
};

CROSSHATCH_TEST_SUITE(BookletTest)

} // namespace crosshatch::internal

#include "booklet_test.moc"
