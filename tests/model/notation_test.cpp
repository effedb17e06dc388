#include "core/board/candidate_set.h"
#include "core/techniques/chains/links.h"
#include "core/techniques/pattern.h"
#include "tests/model/sentence_samples.h"
#include "tests/support/suite.h"
#include "ui/text/notation.h"
#include "ui/text/transcript.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

Digit parsedDigit(QChar character)
{
    return Digit::fromValue(character.digitValue());
}

CellSet parsedCells(const QString& code)
{
    CellSet cells;
    for (const QString& part : code.split(','))
        for (QChar row : part.section('c', 0, 0).mid(1))
            for (QChar column : part.section('c', 1))
                cells.insert(Cell::at(row.digitValue() - 1, column.digitValue() - 1));
    return cells;
}

/// Reads one chain as a person would, with the board beside it. The links get no houses.
std::vector<Link> parsedChain(const QString& code, const Board& board)
{
    static const QRegularExpression term(R"((?:^| ([=-]) )\((\d)(?:([=-])(\d+))?\)([rc\d,]+))");
    std::vector<Link> links;
    Candidates last;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(code)) {
        if (std::exchange(done, match.capturedEnd()) != match.capturedStart())
            return {};
        const CellSet cells = parsedCells(match.captured(5));
        const bool isSet = match.hasCaptured(3) && cells.hasSeveral();
        const auto statement = [&](QChar character) {
            const Digit digit = parsedDigit(character);
            return Candidates{isSet ? cells & board.placesFor(digit) : cells, digit};
        };
        const Candidates first = statement(match.captured(2).front());
        if (match.hasCaptured(1))
            links.push_back({last, first, match.captured(1) == "="});
        last = match.hasCaptured(3) ? statement(match.captured(4).back()) : first;
        if (match.hasCaptured(3))
            links.push_back({first, last, match.captured(3) == "=", {}, isSet ? cells : CellSet()});
        DigitSet written{first.digit};
        for (QChar character : match.captured(4))
            written.insert(parsedDigit(character));
        if (isSet && written != digitsIn(board, cells))
            return {};
    }
    if (code.mid(done) == " - loop")
        links.push_back({last, links.front().from, false});
    else if (done != code.size())
        return {};
    return links;
}

std::vector<Link> parsedLinks(const QString& notation, const Board& board)
{
    std::vector<Link> links;
    for (const QString& chain : notation.section(" => ", 0, 0).split(" || "))
        for (const Link& link : parsedChain(chain, board))
            links.push_back(link);
    return links;
}

CandidateSet parsedRemovals(const QString& notation)
{
    CandidateSet removed;
    for (const QString& part : notation.section(" => ", 1).split(", "))
        removed.insert(parsedCells(part.section("<>", 0, 0)), {parsedDigit(part.back())});
    return removed;
}

bool holdsOn(const Board& board, const Link& link)
{
    if (!link.strong)
        return inConflict(link.from, link.to);
    const CellSet cells = link.from.cells | link.to.cells | link.lockedSet;
    if (link.from.digit != link.to.digit)
        return digitsIn(board, cells).size() == cells.size() + 1 && !commonHouses(cells).empty();
    return std::ranges::any_of(commonHouses(cells), [&](House house) {
        return board.placesFor(link.from.digit, house) == cells;
    });
}

bool isWing(const Step& step)
{
    return step.technique == Technique::XyWing || step.technique == Technique::XyzWing
           || step.technique == Technique::WWing;
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    void aChainReadsBackAsItsLinks()
    {
        QString all;
        for (auto [board, step] : sentenceSamples()) {
            const std::optional<QString> notation = eurekaNotation(step, board);
            const bool branchesOut = step.technique == Technique::SimpleColouring
                                     || step.technique == Technique::RemotePair;
            QCOMPARE(notation.has_value(), !step.links.empty() && !branchesOut);
            if (!notation || isWing(step))
                continue;
            for (Link& link : step.links)
                link.house.reset();
            QVERIFY2(parsedLinks(*notation, board) == step.links, qPrintable(*notation));
            QVERIFY2(parsedRemovals(*notation) == CandidateSet(step.removed),
                     qPrintable(*notation));
            all += *notation + '\n';
        }
        // Groups, sets, both kinds of link in a cell, loops and cases were all among them.
        for (const char* form : {R"(\(\d\)r\dc\d\d)", R"(\(\d=\d\d)", R"(\(\d=\d\))",
                                 R"(\(\d-\d\))", "- loop", R"(\|\|)"})
            QVERIFY2(all.contains(QRegularExpression(form)), form);
    }

    void aWingReadsBackAsAChainThatProvesIt()
    {
        for (Technique wing : {Technique::XyWing, Technique::XyzWing, Technique::WWing})
            for (const auto& [board, step] : sentenceSamplesOf(wing)) {
                const QString notation = *eurekaNotation(step, board);
                const std::vector<Link> chain = parsedLinks(notation, board);
                QCOMPARE(chain.size(), wing == Technique::XyzWing ? 3U : 5U);
                for (std::size_t index = 0; index < chain.size(); ++index)
                    QVERIFY2(chain[index].strong == (index % 2 == 0)
                                 && holdsOn(board, chain[index]),
                             qPrintable(notation));
                QVERIFY(parsedRemovals(notation) == CandidateSet(step.removed));
                for (Candidate victim : step.removed)
                    for (const Candidates& end : {chain.front().from, chain.back().to})
                        QVERIFY2(inConflict({{victim.cell}, victim.digit}, end),
                                 qPrintable(notation));
            }
    }

    void aStepWithoutNotationGivesWhatItChanges()
    {
        const auto [board, step] = exampleOf(Technique::NakedSingle);
        const auto [cell, digit] = *step.placed;
        QCOMPARE(Transcript::path({&step, 1}, board, Transcript::Style::Notation),
                 QString("1. Naked single: r%1c%2=%3\n")
                     .arg(cell.row() + 1)
                     .arg(cell.column() + 1)
                     .arg(digit.value()));
    }
};

CROSSHATCH_TEST_SUITE(NotationTest)

} // namespace crosshatch::internal

#include "notation_test.moc"
