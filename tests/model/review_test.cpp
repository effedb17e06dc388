#include "core/answer/review.h"
#include "core/exact/solver.h"
#include "core/path/hints.h"
#include "core/techniques/chains/links.h"
#include "core/techniques/pattern.h"
#include "tests/checker/board_facts.h"
#include "tests/checker/checker.h"
#include "tests/support/fixtures.h"
#include "tests/support/steps.h"
#include "tests/support/suite.h"
#include "ui/text/notation.h"
#include "ui/text/review_sentences.h"
#include "ui/text/transcript.h"

#include <QRegularExpression>

namespace crosshatch::internal {

struct WrittenSample {
    Board board;
    Step step;
    QString text;
};

namespace {

/// CROSSHATCH_ROUNDS makes for a longer run.
int reviewRounds()
{
    return std::max(1, qEnvironmentVariableIntValue("CROSSHATCH_ROUNDS"));
}

std::optional<Review> reviewOfText(const Board& board, const QString& text)
{
    const auto read = readEureka(text.toStdU16String());
    const auto* chain = std::get_if<WrittenChain>(&read);
    return chain == nullptr ? std::nullopt : std::optional(reviewChain(board, *chain));
}

/// What is wrong with a review that has no fault. Empty if nothing is.
QString flawInReview(const Review& review, const Board& board)
{
    const Grid solution = solveExactly(board.clues()).solution;
    for (Candidate removal : review.removed | review.further)
        if (solution[removal.cell] == removal.digit)
            return "it removes a true candidate";
    for (Candidate placed : review.placed)
        if (solution[placed.cell] != placed.digit)
            return "it places a wrong digit";
    if (const Flaw flaw = flawIn(review.step, board))
        return QString::fromStdString(*flaw);
    const QString words = explain(review.step, board, {}, Wording::Explained).paragraph().text();
    return words.contains("  ") || words.contains(" .") ? "a slot is empty: " + words : QString();
}

/// The chains of the paths of some puzzles, and all that are available at the first of each.
std::vector<WrittenSample> chainSamples()
{
    std::vector<WrittenSample> samples;
    const auto add = [&samples](const Board& board, const Step& step) {
        if (const std::optional<QString> text = eurekaNotation(step, board))
            samples.push_back({board, step, *text});
    };
    TechniqueSet techniques = TechniqueSet::all();
    techniques.erase(Technique::ForcingNet);
    std::mt19937 random(7);
    std::vector<Grid> puzzles{gridOf(sample::hard), gridOf(sample::extreme)};
    while (std::ssize(puzzles) < 30 * reviewRounds())
        puzzles.push_back(randomPuzzle(random));
    for (const Grid& puzzle : puzzles) {
        Board board(puzzle);
        const std::size_t before = samples.size();
        for (const Step& step : walkThrough(board, {techniques}).steps) {
            if (samples.size() == before && !step.links.empty())
                for (const Step& available : availableSteps(board, techniques))
                    add(board, available);
            add(board, step);
            applyStep(step, board);
        }
    }
    for (const Example& example : allExamples())
        add(example.board, example.step);
    return samples;
}

QString textOfStatement(const Candidates& statement)
{
    QStringList cells;
    for (Cell cell : statement.cells)
        cells << QString("r%1c%2").arg(cell.row() + 1).arg(cell.column() + 1);
    return QString::number(statement.digit.value()) + cells.join(',');
}

/// Every strong link of the board, in both directions.
std::vector<Link> everyStrongLink(const Board& board)
{
    std::vector<Link> links;
    for (Digit digit : DigitSet::all()) {
        addConjugateLinks(board, digit, HouseSet::all(), links);
        addGroupedLinks(board, digit, HouseSet::all(), links);
    }
    std::vector<AlmostLockedSet> sets = almostLockedSets(board);
    std::erase_if(sets, [](const AlmostLockedSet& set) { return set.cells.size() > 3; });
    for (Cell cell : board.openCells())
        if (board.candidates(cell).hasTwo())
            sets.push_back({{cell}, board.candidates(cell)});
    for (const AlmostLockedSet& set : sets)
        for (Digit one : set.digits)
            for (Digit other : set.digits)
                if (one < other)
                    links.push_back({{board.placesFor(one) & set.cells, one},
                                     {board.placesFor(other) & set.cells, other}});
    for (const Link& link : std::vector(links))
        links.push_back(reversedLink(link));
    return links;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

    std::vector<WrittenSample> m_samples;
    // Its open rows, in which a lone digit is placed:
    //   r1   368  258  569   238  7  1   346  269  3469
    //   r2   1    278  4     238  6  9   5    27   37
    //   r3   36   27   69    23   4  5   8    1    3679
    //   r5   5    1    8     7    2  4   36   69   369
    //   r8   68   58   3     4    9  7   2    56   1
    //   r9   2    9    56    1    3  8   46   567  467
    const Board m_board = exampleOf(Technique::Aic).board;

private slots:
    void initTestCase() { m_samples = chainSamples(); }

    void everyChainThatWeWriteIsAccepted()
    {
        TechniqueSet seen;
        for (const auto& [board, step, text] : m_samples) {
            seen.insert(step.technique);
            const QString line =
                Transcript::numbered(12, step, board, {}, Transcript::Style::Notation);
            for (const QString& written : {line, text.section("=>", 0, 0)}) {
                const std::optional<Review> review = reviewOfText(board, written);
                QVERIFY2(review && !review->fault, qPrintable(written));
                const QString flaw = flawInReview(*review, board);
                QVERIFY2(flaw.isEmpty(), qPrintable(written + flaw));
                QVERIFY2(review->removed.contains(CandidateSet(step.removed)), qPrintable(written));
            }
            const Step read = reviewOfText(board, text)->step;
            QVERIFY2(CandidateSet(read.removed) == CandidateSet(step.removed), qPrintable(text));
            QVERIFY2(read.technique <= step.technique, qPrintable(text));
        }
        for (Technique technique :
             {Technique::Skyscraper, Technique::EmptyRectangle, Technique::XyWing, Technique::WWing,
              Technique::XyzWing, Technique::AlsXz, Technique::AlsChain, Technique::ForcingChain})
            QVERIFY(seen.contains(technique));
        qInfo("%zu chains", m_samples.size());
    }

    void whatOneStepCannotRemoveIsLeftToLaterOnes()
    {
        int split = 0;
        for (const auto& [board, step, text] : m_samples) {
            const Review review = *reviewOfText(board, text.section("=>", 0, 0));
            Board reached = boardAfter({&review.step, 1}, board);
            for (const Step& later : review.laterSteps) {
                QCOMPARE(flawIn(later, reached).value_or(""), "");
                applyStep(later, reached);
            }
            // A chain cannot be told again once one of its own candidates is gone.
            CandidateSet own;
            for (const Strand& strand : review.strands)
                for (const Candidates& statement : strand)
                    own.insert(statement.cells, {statement.digit});
            for (const Mark& mark : step.marks)
                own.insert(mark.cells, mark.digits);
            if (review.further.empty() || own.intersects(CandidateSet(review.step.removed)))
                continue;
            ++split;
            QVERIFY2(!review.laterSteps.empty(), qPrintable(text));
        }
        QCOMPARE_GT(split, 0);
    }

    void aWrongSignIsBlamedOnItsLink()
    {
        int count = 0;
        for (const auto& [board, step, text] : m_samples) {
            const qsizetype end = text.indexOf(QRegularExpression("- loop|=>"));
            for (int at = 0, link = 0; at < end; ++at) {
                if (text[at] != '=' && text[at] != '-')
                    continue;
                QString wrong = text;
                wrong[at] = text[at] == '=' ? '-' : '=';
                const std::optional<Review> review = reviewOfText(board, wrong);
                QVERIFY2(review && review->fault, qPrintable(wrong));
                QCOMPARE(review->fault->kind, Fault::Kind::NotInTurn);
                QCOMPARE(review->link, ++link);
                ++count;
            }
        }
        qInfo("%d signs", count);
    }

    /// The independent checker says which link is the first to fail.
    void aWrongStatementIsBlamedOnTheFirstLinkThatItBreaks()
    {
        std::mt19937 random(11);
        int count = 0;
        for (const auto& [board, step, text] : m_samples) {
            if (step.technique < Technique::XChain || step.technique > Technique::Aic)
                continue;
            Strand strand = answerOf(step, board).strands.front();
            const std::size_t index = random() % strand.size();
            const Cell cell(static_cast<int>(random() % Cell::count));
            // Where the cell has the digit, it may also be tied by a set that the step does not
            // name.
            if (board.has({cell, strand[index].digit}) && strand.size() > 1
                && strand[index ^ 1].digit != strand[index].digit)
                continue;
            strand[index].cells = {cell};
            QString wrong = textOfStatement(strand.front());
            int broken = 0;
            for (int link = 1; link < std::ssize(strand); ++link) {
                const bool strong = link % 2 == 1;
                wrong += (strong ? " = " : " - ") + textOfStatement(strand[link]);
                const bool areThere =
                    board.placesFor(strand[link].digit).contains(strand[link].cells)
                    && board.placesFor(strand[link - 1].digit).contains(strand[link - 1].cells);
                if (broken == 0
                    && !(areThere
                         && facts::holds({strand[link - 1], strand[link], strong}, board, true)))
                    broken = link;
            }
            const std::optional<Review> review = reviewOfText(board, wrong);
            QVERIFY2(review && review->link == broken, qPrintable(wrong));
            count += broken > 0 ? 1 : 0;
        }
        QVERIFY(count > 100);
        qInfo("%d statements", count);
    }

    void whateverIsAcceptedAfterATypoIsSound()
    {
        std::mt19937 random(13);
        const QString keys = "123456789123456789123456789=-,|";
        std::array<int, 3> counts{};
        for (const auto& [board, step, text] : m_samples)
            for (int round = 0; round < roundsOf(6); ++round) {
                QString wrong = round % 2 == 0 ? text : text.section("=>", 0, 0);
                const auto at = static_cast<int>(random() % wrong.size());
                wrong.replace(at, static_cast<int>(random() % 2),
                              keys.mid(static_cast<int>(random() % (keys.size() + 5)), 1));
                const std::optional<Review> review = reviewOfText(board, wrong);
                ++counts[!review ? 0 : review->fault ? 1 : 2];
                if (!review)
                    continue;
                QVERIFY(!ReviewSentences::verdict(*review).isEmpty());
                const QString flaw = review->fault ? QString() : flawInReview(*review, board);
                QVERIFY2(flaw.isEmpty(), qPrintable(wrong + flaw));
            }
        qInfo("%d unreadable, %d rejected, %d accepted", counts[0], counts[1], counts[2]);
    }

    /// People write chains that no finder would: they cross themselves, or take the long way round.
    void chainsThatWanderAreSound()
    {
        std::mt19937 random(17);
        int accepted = 0;
        for (int round = 0; round < 30 * reviewRounds(); ++round) {
            const Board& board = m_samples[random() % m_samples.size()].board;
            const std::vector<Link> links = everyStrongLink(board);
            for (int walk = 0; walk < 40; ++walk) {
                Strand strand;
                for (int tries = 0; tries < 3000 && strand.size() < 14; ++tries) {
                    const Link& link = links[random() % links.size()];
                    if (!strand.empty() && !inConflict(strand.back(), link.from))
                        continue;
                    strand.insert(strand.end(), {link.from, link.to});
                    const Review review =
                        reviewDrawing(board, Marking::Chain, {.strands = {strand}}, true);
                    QCOMPARE(review.link, 0);
                    const QString flaw = review.fault ? QString() : flawInReview(review, board);
                    QVERIFY2(flaw.isEmpty(), qPrintable(flaw));
                    accepted += review.fault ? 0 : 1;
                }
            }
        }
        QVERIFY(accepted > 100);
        qInfo("%d accepted", accepted);
    }

    void aDrawnPatternNeedsNoName()
    {
        for (const auto& [board, step] : allExamples()) {
            const Marking marking = lessonOn(step.technique).marking;
            if (marking == Marking::Digit || marking == Marking::None)
                continue;
            const Review review = reviewDrawing(board, marking, answerOf(step, board), true);
            QVERIFY2(!review.fault, techniqueId(step.technique).data());
            QVERIFY(review.step.technique <= step.technique);
            QCOMPARE(flawInReview(review, board), QString());
        }
        const auto [board, step] = exampleOf(Technique::UniqueRectangle);
        QCOMPARE(reviewDrawing(board, Marking::Cells, answerOf(step, board), false).fault->kind,
                 Fault::Kind::NoPattern);
    }

    void forumSpellings_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("effect");
        int number = 0;
        const auto add = [&number](const char* effect, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::addRow("%d", ++number) << text << effect;
        };
        add("r2c4<>2",
            {"(2=7)r2c8-(7)r2c2=(7-2)r3c2=(2)r3c4",
             "(2=7)r2c8 - (7)(r2c2=r3c2) - (2)(r3c2 = r3c4)",
             "(2=7)r2c8 - (7=2){r3c13|r3c49}",
             "(2=7)r2c8 - r2c2 = (7-2)r3c2 = r3c4 => -2 r2c4; stte",
             "2r2c8 = 7r2c8 - r2c2 = r3c2 - 2r3c2 = 2r3c4 => -2r2c4, ste",
             "AIC: (2=7)R2C8 \u2013 R2C2\u00a0= (7\u22122)R3C2 = R3C4 \u21d2 R2C4\u22602 lclste",
             "1. W-Wing Type 1A: (2=7*)r2c8 - r2c2# = (7-2)r3c2 = r3c4 -> r2c4 <> 2, btte.",
             "2-String Kite\uff1a(2=7)b3p5 - b1p5 = (7-2)b1p8 = b2p7 => -(2)b2p4",
             "(2=7)r2c8 - r2c2 =\r\n(7-2)r3c2\n= r3c4\n=> -2r2c4; singles to the end",
             "(2)r2c4 - (2=7)r2c8 - r2c2 = (7-2)r3c2 = r3c4 - (2)r2c4; r2c4!=2",
             "(2): r2c8 = (7)r2c8 - r2c2 = (7-2)r3c2 = r3c4 => -2r2c456",
             "(2=7)r2c8 - (7=2369)r3c1349 => -2r2c4",
             "(2=7)r2c8 - (3679=2)r3c1349",
             "(2=7)r2c8 - (7=2)r3c1349",
             "(2369=7)r3c1349 - (7=2)r2c8",
             "(2=7)r2c8 - (7369=3692)r3c1349",
             "(2=7)r2c8 - (7)r3c9 = (2369)r3c1349",
             "(2=7)r2c8 - (7)r3c9 = (2)r3c4",
             "ALS XZ Rule: X = 7, Z = 2: (2=7) r2c8 - (7=2) r3c1349 => - 2 r2c4; stte",
             "(2=7)r2c8 - (7=3,6,9,2)r3c1349",
             "a) ALS XZ [b]als(2=7)r2c8 - als(7=2)r3c1349[/b] => -2r2c4 (stte)",
             "2. W-Wing (2=7)r2c8 - (7=2)r3c1349 => -2 r2c4 r2c5 & r2c6; 13 placements",
             "7r2c2-8r2c2=8r2c4;\n7r2c89-(7=2)r3c1349;\n--------\n=> -2r2c4; lcls to the end",
             "(2=7)r2c8 - (7=3|6|9)r3c9 - (369=2)r3c134",
             "(2=369)r3c134 - (3|6|9=7)r3c9 - (7=2)r2c8 => -2 r2c4",
             "Kraken row (7)r2c289\n(7-8)r2c2=r2c4\n7r2c8-(7=2)r3c1349\n(7-3)r2c9=r2c4\n=> -2r2c4",
             "(7-8)r2c2 = r2c4\n||\n(7)r2c89 - (7=2369)r3c1349 => -2r2c4"});
        add("r3c9<>3", {"(3=7)r2c9 - (7=456)r9c379 - (5=369)b1p379 => -3r3c9",
                        "(3=7)r2c9 - (47=56)r9c379 - (59=36)r1c3.r3c13 => -3r3c9"});
        add("r2c2,r3c9<>7", {"(7=2569)r1258c8 - (5=68)r8c12 - (6=237)r3c124 => -7r2c2,r3c9",
                             "(7=296)r125c8 - r8c8 = r8c1 - (6=237)r3c124 => -7r2c2, 7r3c9",
                             "(7=296)r125c8 - r8c8 = r8c1 - (6=237)r3c124 => r2c2<>7 and r3c9<>7"});
        add("r3c4<>3", {"(3=6)r3c1 - r123c3 = (6-5)r9c3 = (5-7)r9c8 = r9c9 - r3c9 = (7-2)r3c2 = "
                        "r3c4 => -3r3c4"});
    }

    void forumSpellings()
    {
        QFETCH(QString, text);
        const std::optional<Review> review = reviewOfText(m_board, text);
        QVERIFY(review);
        QVERIFY2(!review->fault, qPrintable(ReviewSentences::verdict(*review).text()));
        QTEST(eurekaEffect(review->step), "effect");
        QCOMPARE(flawInReview(*review, m_board), QString());
    }

    /// Every almost locked set in a chain is written again as the hidden set that is its
    /// complement.
    void aHiddenSetIsALinkToo()
    {
        int count = 0;
        for (const WrittenSample& sample : m_samples) {
            const Board& board = sample.board;
            const Step& step = sample.step;
            const QString& text = sample.text;
            const auto through = std::ranges::find_if(
                step.links, [](const Link& link) { return !link.lockedSet.empty(); });
            if (step.technique != Technique::AlsChain || isLoopChain(step)
                || through == step.links.end() || through + 1 == step.links.end())
                continue;
            const House house = commonHouses(through->lockedSet).first();
            const CellSet hidden = (cellsOf(house) & board.openCells()) - through->lockedSet;
            const DigitSet digits = (digitsIn(board, hidden) - digitsIn(board, through->lockedSet))
                                    | through->from.digit;
            if (!hidden.hasSeveral() || !hidden.contains(through[1].to.cells))
                continue;
            QString node;
            for (Digit digit : digits)
                node += QString::number(digit.value());
            node = '(' + node + ')' + textOfStatement({hidden, Digit(0)}).mid(1);
            const auto written = [&](const QString& set) {
                QString chain = textOfStatement(step.links.front().from);
                for (auto link = step.links.begin(); link != step.links.end(); ++link)
                    chain += (link->strong ? " = " : " - ")
                             + (link == through ? set : textOfStatement(link->to));
                return reviewOfText(board, chain);
            };
            const std::optional<Review> review = written(node);
            QVERIFY2(review && !review->fault, qPrintable(text + node));
            QVERIFY(review->removed.intersects(CandidateSet(step.removed)));
            QCOMPARE(flawInReview(*review, board), QString());

            // With a digit that is not hidden there, the strong link fails. Where the cells share a
            // second house, the digit may truly be hidden in that.
            const Digit ownDigit = (digits - through->from.digit).first();
            const DigitSet strangers =
                digitsIn(board, through->lockedSet) - digits - through->to.digit;
            if (!strangers.empty() && commonHouses(hidden | through->from.cells).hasOne()) {
                QString wrong = node;
                wrong[node.indexOf(QString::number(ownDigit.value()))] =
                    QChar('0' + strangers.first().value());
                QCOMPARE(written(wrong)->link, through - step.links.begin() + 1);
            }
            ++count;
        }
        QCOMPARE_GT(count, 3);
    }

    void aLoopMayBeClosedInManyWays()
    {
        int loops = 0;
        for (const auto& [board, step, text] : m_samples) {
            if (!text.contains("- loop"))
                continue;
            const QString open = text.section(" - loop", 0, 0);
            const QString first = textOfStatement(step.links.front().from);
            const QString second = textOfStatement(step.links.front().to);
            const QStringList endings{"",        " -",          " @",
                                      " (Loop)", " - " + first, " - " + first + " = " + second};
            for (const QString& ending : endings) {
                const QString written = open + ending + " => " + eurekaEffect(step);
                const std::optional<Review> review = reviewOfText(board, written);
                QVERIFY2(review && !review->fault, qPrintable(written));
            }
            ++loops;
        }
        QVERIFY(loops > 0);
        QCOMPARE(reviewOfText(m_board, "(2=7)r2c8 - r2c2 = (7-2)r3c2 = r3c4 - loop")->link, 6);
    }

    void aConclusionMustFollow()
    {
        const auto conclude = [this](const QString& conclusion) {
            return *reviewOfText(m_board,
                                 "(7=296)r125c8 - r8c8 = r8c1 - (6=237)r3c124 => " + conclusion);
        };
        QCOMPARE(conclude("r3c2=7").placed.size(), 1);
        QCOMPARE(conclude("-7r2c2; +7r3c2").removed.size(), 1);
        QCOMPARE(conclude("-7r2c2, r3c2=7").placed.size(), 1);
        QCOMPARE(conclude("-7r2c2").further.size(), 1);
        // It is true, but takes more than this chain.
        QCOMPARE(conclude("r9c3=6").fault->kind, Fault::Kind::NotPlaced);
        for (const char* wrong : {"r2c2=7", "-7r9c9", "-78r2c2", "-7r2c2,r1c5", "-7r2c2, -4r3c9"}) {
            QVERIFY2(conclude(wrong).fault, wrong);
            QVERIFY(conclude(wrong).link == 0 && conclude(wrong).removed.empty());
        }
    }

    void aChainThatAssumesTheBasicsIsToldSo()
    {
        const Board start(gridOf(
            "000000030037060085000000000081009023000030060009050008000000010508390006760200000"));
        const QString text = "(2=7)r6c2 - r6c8 = r8c8 - (7=1482)r2589c6 => -2 r5c23, r6c6; ste";
        const Review review = *reviewOfText(start, text);
        QVERIFY(review.link == 1 && review.holdsAfterBasics);
        QVERIFY(ReviewSentences::verdict(review).text().contains("intersections and subsets"));
        QVERIFY(!reviewOfText(start, QString(text).replace("r8c8", "r9c8"))->holdsAfterBasics);
    }

    void theFailingLinkIsNamed()
    {
        const auto verdictOn = [this](const QString& text) {
            return ReviewSentences::verdict(*reviewOfText(m_board, text)).text();
        };
        QCOMPARE(
            verdictOn("(2=7)r2c8 - r2c2 = (7-2)r3c2 = r1c2"),
            "Link 5 fails. The strong link from 2 in r3c2 to 2 in r1c2 does not hold. Column 2 "
            "has a third place for 2: r2c2.");
        QVERIFY(verdictOn("(2=7)r2c8 - (7=369)r3c149").startsWith("Link 3 fails."));
        QVERIFY(verdictOn("(7-8)r2c2 = r2c4 || (7-3)r2c9 = r1c4").startsWith("Link 4 fails."));
        QVERIFY(verdictOn("(7-8)r2c2 = r2c4 || (7-3)r2c9 = r2c4").contains("r2c8"));
    }

    /// A tilde stands before the place.
    void whatCannotBeReadGetsItsPlace()
    {
        const auto check = [](QString text, Unreadable::Cause cause) {
            const qsizetype offset = text.indexOf('~');
            const auto read = readEureka(text.remove('~').toStdU16String());
            const auto* unreadable = std::get_if<Unreadable>(&read);
            QVERIFY2(unreadable && unreadable->cause == cause
                         && qsizetype(unreadable->offset) == offset,
                     qPrintable(text));
        };
        for (const char* text : {"~",
                                 "~hello",
                                 "(4)r1c2~",
                                 "(4)(r1c2 = r1c5~",
                                 "(4)r1c2 = ~",
                                 "~r1c2 = r1c5",
                                 "~[4]r4c4 - (4)r5c4\n(4)r4c5 - (4)r5c4",
                                 "(4)r1c2 = (4)r1~x5",
                                 "(4)r1c2 = (~0)r1c5",
                                 "(4)r1c2 = r1c1~1",
                                 "(4)r1c2 = r1~0c1",
                                 "(4=7~r1c2",
                                 "(4)r1c2 =~= (4)r5c5",
                                 "(4)r1c2 =~UR= (7)r2c5",
                                 "(4)r1c2 = ~XW(4)r15c27",
                                 "(4)r1c2 = ~[(4)r1c5 - r2c5]",
                                 "(4)r1c2 ~(4)r1c5",
                                 "(4)r1c2 = r1c5 =>~",
                                 "(4)r1c2 = r1c5 => ~4r1c1",
                                 "(4)r1c2 = r1c5 => r1c1~",
                                 "(4)r1c2 = r1c5 => -4r1c1 ~or r1c3",
                                 "(4)r1c2 = r1c5 => -4r1c1, -5~",
                                 "(4)r1c2 = r1c5 => ~z1s4<>3",
                                 "(4)r1c2 = r1c5 => ~4 in r 1 c 2",
                                 "(4)r1c2 = r1c5 => -4r1c1, ~z1s4",
                                 "(4)r1c2 - r1c5 || ~r1c3"})
            check(text, Unreadable::Cause::Unexpected);
        for (const char* text :
             {"~(12)r1c12 = (1|2)r1c9", "(4)r1c3 = ~(4)r15c27", "(1)r1c9 = ~(12)r1c12 - (2=3)r2c1",
              "(1=23)r1c12 - ~(23=4)r2c5", "(1=2*)r1c1 - (2=3)r1c2 - ~(2*3=4)r1c5",
              "(4)r1c2 = r1c5 => ~r1c34=4"})
            check(text, Unreadable::Cause::Unsupported);
        check(QString(longestChainText, '1') + "~1", Unreadable::Cause::TooLong);
        QVERIFY(ReviewSentences::unreadable({Unreadable::Cause::Unexpected, 5}, "ab\ncdef")
                    .contains("column 3 of line 2"));
    }
};

CROSSHATCH_TEST_SUITE(ReviewTest)

} // namespace crosshatch::internal

#include "review_test.moc"
