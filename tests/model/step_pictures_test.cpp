#include "core/catalogue/example.h"
#include "tests/model/sentence_samples.h"
#include "tests/support/suite.h"
#include "ui/model/playback/beats.h"
#include "ui/paint/link_layout.h"
#include "ui/paint/pages/page.h"

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

CellSet cellsMarkedIn(const Example& example)
{
    CellSet cells;
    for (const std::vector<Mark>& marks :
         {example.step.marks, confiningMarks(example.step, example.board)})
        for (const Mark& mark : marks)
            cells |= mark.cells;
    return cells;
}

} // namespace

/// A technique's example, painted in the light theme.
class PaintedExample {
public:
    explicit PaintedExample(Technique technique)
        : PaintedExample(exampleOf(technique))
    {
    }
    explicit PaintedExample(Example shown)
        : example(std::move(shown))
        , scene{.board = example.board, .step = &example.step}
        , words(explain(example.step, example.board))
        , beats(scene, words)
    {
    }
    Q_DISABLE_COPY_MOVE(PaintedExample)

    void paint(const Moment& moment)
    {
        paint({BoardState::of({.clues = example.board.clues()}, scene, true), &scene, moment});
    }

    void paint(const BoardPicture& picture)
    {
        m_image.fill(theme.paper);
        QPainter painter(&m_image);
        Canvas canvas(painter, m_layout, theme, {});
        paintBoard(canvas, picture);
    }

    /// The share of the pixels around a pencil mark that have `colour`.
    double shareOf(const QColor& colour, Candidate candidate) const
    {
        return shareOf(colour,
                       QRectF(m_layout.centreOf(candidate) - QPointF(10, 10), QSizeF(20, 20)));
    }
    double shareOf(const QColor& colour, Cell cell) const
    {
        return shareOf(colour, m_layout.rectOf(cell));
    }
    const QImage& image() const { return m_image; }
    /// The rim of each cell is left out, as a neighbour's outline reaches into it.
    CellSet cellsThatDifferFrom(const QImage& other) const
    {
        CellSet cells;
        for (Cell cell : CellSet::all())
            if (const QRect inside = m_layout.rectOf(cell).toRect().adjusted(5, 5, -5, -5);
                m_image.copy(inside) != other.copy(inside))
                cells.insert(cell);
        return cells;
    }
    bool showsAsTrue(Candidate candidate) const
    {
        return shareOf(theme.ink(Ink::Base), candidate) > 0.4;
    }

    const Theme theme = Theme::light();
    const Example example;
    const Scene scene;
    const Explanation words;
    const Beats beats;

private:
    double shareOf(const QColor& colour, const QRectF& area) const
    {
        const QRect pixels = area.toRect();
        int count = 0;
        for (int y = pixels.top(); y <= pixels.bottom(); ++y)
            for (int x = pixels.left(); x <= pixels.right(); ++x)
                count += m_image.pixel(x, y) == colour.rgb() ? 1 : 0;
        return 1.0 * count / (pixels.width() * pixels.height());
    }

    QImage m_image{900, 900, QImage::Format_RGB32};
    BoardLayout m_layout{m_image.rect(), BoardLayout::Labels::Hidden};
};

class StepPicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aForcingChainShowsOnlyTheCaseInHandAsTrue()
    {
        PaintedExample chain(Technique::ForcingChain);
        const auto trueCases = [&chain](const Moment& moment) {
            chain.paint(moment);
            QList<int> shown;
            for (int index = 0; index < std::ssize(chain.words.cases); ++index)
                if (const Candidates& supposed = chain.words.cases[index].supposed;
                    chain.showsAsTrue({supposed.cells.first(), supposed.digit}))
                    shown << index;
            return shown;
        };
        QVERIFY(trueCases(chain.beats.stillOf(0)).isEmpty());
        QVERIFY(trueCases(Moment()).isEmpty());
        for (int beat = 1; beat < chain.beats.last(); ++beat)
            QCOMPARE(trueCases(chain.beats.stillOf(beat)),
                     QList{*chain.words.reasons[beat - 1].inCase});

        const Page page = pageOfPicture({.scene = &chain.scene}, chain.words);
        QCOMPARE(page.figures.size(), chain.words.cases.size());
        for (int index = 0; index < std::ssize(page.figures); ++index)
            QCOMPARE(trueCases(page.figures[index].picture.moment), QList{index});
    }

    void ofAChainOnlyTheCurrentLinksEndsAreLit()
    {
        PaintedExample chain(Technique::XyChain);
        const auto isTrueEndLit = [&chain](int link) {
            const Candidates& end = chain.example.step.links[link].to;
            return chain.showsAsTrue({end.cells.first(), end.digit});
        };
        chain.paint(chain.beats.stillOf(3));
        QVERIFY(!isTrueEndLit(0) && isTrueEndLit(2) && !isTrueEndLit(4));
        chain.paint(Moment());
        QVERIFY(isTrueEndLit(0) && isTrueEndLit(2) && isTrueEndLit(4));
    }

    void noClueThatPlaysNoPartChangesItsShade()
    {
        for (Technique technique : allTechniques) {
            PaintedExample step(technique);
            const Board& board = step.example.board;
            const CellSet bystanders = board.clueCells() - cellsMarkedIn(step.example);
            QVERIFY(!bystanders.empty());
            for (int beat : {0, step.beats.last() / 2, step.beats.last()}) {
                step.paint(step.beats.momentAt(beat, 0.2));
                for (Cell cell : bystanders)
                    QVERIFY2(step.shareOf(step.theme.ink(Ink::Plain), cell) > 0,
                             techniqueId(technique).data());
            }
        }
    }

    void aPartOfAPatternAppearsWithItsWords()
    {
        for (Technique technique : {Technique::WWing, Technique::SueDeCoq}) {
            PaintedExample pattern(technique);
            const std::vector<Sentence> paragraphs = pattern.words.paragraphs();
            for (Ink ink : {Ink::Base, Ink::Extra}) {
                const auto first =
                    std::ranges::find_if(paragraphs, [ink](const Sentence& paragraph) {
                        return !cellsInInk(paragraph, ink).empty();
                    });
                const Cell cell = cellsInInk(*first, ink).first();
                for (int beat = 0; beat < pattern.beats.last(); ++beat) {
                    pattern.paint(pattern.beats.stillOf(beat));
                    QCOMPARE(pattern.shareOf(pattern.theme.ink(ink), cell) > 0.05,
                             beat >= first - paragraphs.begin());
                }
            }
        }
    }

    void anExoticPatternGainsOneHouseAtATime()
    {
        for (Technique technique : {Technique::MutantFish, Technique::Msls}) {
            PaintedExample pattern(technique);
            const auto houses = std::ranges::count_if(
                pattern.example.step.marks, [](const Mark& mark) { return !mark.houses.empty(); });
            QVERIFY(houses >= 6);
            // It steps back as the next one appears.
            HouseSet previous = pattern.words.opening.subject().houses;
            for (int beat = 1; beat < houses; ++beat) {
                pattern.paint(pattern.beats.stillOf(beat - 1));
                const QImage before = pattern.image();
                pattern.paint(pattern.beats.stillOf(beat));
                const HouseSet named = pattern.words.reasons[beat - 1].sentence.subject().houses;
                QVERIFY(named.hasOne());
                const CellSet changed = pattern.cellsThatDifferFrom(before);
                QVERIFY(changed.intersects(cellsOf(named))
                        && cellsOf(named | previous).contains(changed));
                previous = named;
            }
        }
    }

    void aConfinedDigitIsCrossedOutOfTheOtherCells()
    {
        for (Technique technique :
             {Technique::Pointing, Technique::Claiming, Technique::HiddenPair}) {
            PaintedExample step(technique);
            step.paint(Moment());
            const Mark base = mergedMarks(step.example.step, Role::Base);
            const CellSet others =
                (cellsOf(base.houses) & step.example.board.openCells()) - base.cells;
            QVERIFY(!others.empty());
            for (Cell cell : others)
                QVERIFY(step.shareOf(step.theme.ink(Ink::Witness), {cell, Digit::fromValue(5)})
                        > 0.1);
        }
    }

    void eachCellOfASetBearsItsLetterAndColour()
    {
        PaintedExample wing(Technique::AlsXyWing);
        wing.paint(Moment());
        const LinkLayout layout = LinkLayout::of(wing.example.step, wing.example.board);
        QCOMPARE(layout.sets.size(), 3U);
        std::vector<CellSet> lettered(3);
        for (const LinkLayout::Label& label : layout.labels)
            if (wing.shareOf(wing.theme.ink(layout.sets[label.set].ink), label.slot) > 0.1)
                lettered[label.set].insert(label.slot.cell);
        for (std::size_t set = 0; set < lettered.size(); ++set)
            QVERIFY(lettered[set] == layout.sets[set].cells);
    }

    void aSetInsideAnotherKeepsItsColour()
    {
        const CellSet inner{Cell(0), Cell(1)};
        const Candidates first{{Cell(0)}, Digit(0)};
        const Candidates second{{Cell(1)}, Digit(1)};
        const Candidates third{{Cell(2)}, Digit(1)};
        PaintedExample chain({Board(),
                              {.technique = Technique::AlsChain,
                               .removed = {{Cell(8), Digit(0)}},
                               .links = {{first, second, true, {}, inner},
                                         {second, third, false, House::row(0)},
                                         {third, first, true, {}, inner | third.cells}}}});
        chain.paint(Moment());
        for (Cell cell : inner)
            QVERIFY(chain.shareOf(chain.theme.tint(Ink::SetA), cell) > 0.2);
    }

    void alternativesAreHollow()
    {
        for (Technique technique : {Technique::XyWing, Technique::XyzWing}) {
            PaintedExample wing(technique);
            wing.paint(Moment());
            const Mark pivot = mergedMarks(wing.example.step, Role::Base);
            for (Candidate candidate : CandidateSet(pivot.cells, pivot.digits))
                QVERIFY(!wing.showsAsTrue(candidate)
                        && wing.shareOf(wing.theme.ink(Ink::Base), candidate) > 0);
        }

        Example grouped = exampleOf(Technique::XChain);
        Candidates& group = grouped.step.links.front().to;
        group.cells.insert((grouped.board.placesFor(group.digit) - group.cells
                            - grouped.step.links.front().from.cells)
                               .first());
        PaintedExample chain(grouped);
        chain.paint(chain.beats.stillOf(1));
        for (Cell cell : group.cells)
            QVERIFY(!chain.showsAsTrue({cell, group.digit})
                    && chain.shareOf(chain.theme.ink(Ink::Base), {cell, group.digit}) > 0);
    }

    void aCandidateThatIsUsedBothWaysHasBothColours()
    {
        Example crossing = exampleOf(Technique::XyChain);
        const Candidates held = crossing.step.links[0].to;
        crossing.step.links[3].to = held;
        PaintedExample chain(crossing);
        chain.paint(Moment());
        for (Ink ink : {Ink::Base, Ink::Cover})
            QVERIFY(chain.shareOf(chain.theme.ink(ink), {held.cells.first(), held.digit}) > 0.2);
    }

    void anEmptyRectanglesBoxIsMarkedFirstAndBandedByRole()
    {
        PaintedExample turbot(Technique::EmptyRectangle);
        turbot.paint(turbot.beats.stillOf(0));
        const auto& [board, step] = turbot.example;
        const Digit digit = step.removed.front().digit;
        const CellSet joint = cellsOf(*step.links[1].house);
        for (Cell cell :
             board.placesFor(digit, (turbot.words.opening.subject().houses & allBoxes).first()))
            QVERIFY(turbot.shareOf(turbot.theme.ink(joint.contains(cell) ? Ink::Cover : Ink::Base),
                                   {cell, digit})
                    > 0.1);
        const LinkLayout& layout = LinkLayout::of(step, board);
        QVERIFY(!layout.bands.empty());
        for (const LinkLayout::Band& band : layout.bands)
            QVERIFY(joint.contains(band.group.cells) || !joint.intersects(band.group.cells));
    }

    void eachVictimHasItsSightLines()
    {
        for (Technique technique :
             {Technique::XyWing, Technique::XyzWing, Technique::XyChain, Technique::AlsXz}) {
            const auto [board, step] = exampleOf(technique);
            QCOMPARE(LinkLayout::of(step, board).sightLines.size(),
                     step.removed.size() * (technique == Technique::XyzWing ? 3 : 2));
        }
    }

    void greenIsOnlyForTheDigitFound()
    {
        PaintedExample step(Technique::NakedSingle);
        BoardState state = BoardState::of({}, step.scene, true);
        for (Cell cell : state.digits.filledCells())
            state.authors[cell] = Author::Solver;
        step.paint({state, &step.scene, Moment()});
        for (Cell cell : state.digits.filledCells())
            QCOMPARE(step.shareOf(step.theme.ink(Ink::Placed), cell), 0.0);
    }

    void aNetsConclusionShowsWhatItSupposed()
    {
        PaintedExample net(Technique::ForcingNet);
        net.paint(Moment());
        QVERIFY(
            net.shareOf(net.theme.ink(Ink::Extra), net.example.step.branches.front().assumed.cell)
            > 0.03);
    }

    void theCursorAndTheHighlightUseNoInkOfAStep()
    {
        PaintedExample position(Technique::XWing);
        const Cell cursor = position.example.board.openCells().first();
        BoardState state = BoardState::of({.clues = position.example.board.grid()});
        state.showCandidates(position.example.board);
        position.paint({.state = state,
                        .cursor = cursor,
                        .hasFocus = true,
                        .highlighted = state.notes[cursor].first()});
        QVERIFY(position.shareOf(position.theme.ink(Ink::Plain), cursor) > 0.03);
        QVERIFY(position.shareOf(position.theme.highlighter, cursor) > 0);
        for (int ink = 1; ink < inkCount; ++ink)
            for (Cell cell :
                 CellSet{cursor} | state.digits.cellsHolding(state.notes[cursor].first())) {
                QCOMPARE(position.shareOf(position.theme.ink(static_cast<Ink>(ink)), cell), 0.0);
                QCOMPARE(position.shareOf(position.theme.tint(static_cast<Ink>(ink)), cell), 0.0);
            }
    }
};

CROSSHATCH_TEST_SUITE(StepPicturesTest)

} // namespace crosshatch::internal

#include "step_pictures_test.moc"
