#include "ui/text/notation.h"

#include "core/board/candidate_set.h"
#include "core/techniques/chains/links.h"
#include "core/techniques/pattern.h"
#include "ui/text/step_parts.h"

#include <QStringList>

namespace crosshatch::internal {
namespace {

QString digitsCode(DigitSet digits)
{
    QString code;
    for (Digit digit : digits)
        code += QString::number(digit.value());
    return code;
}

/// "r1c23" or "r12c3" within a line, and otherwise row by row: "r1c23,r2c1".
QString cellsCode(CellSet cells)
{
    const bool inOneColumn = commonHouses(cells).intersects(allColumns);
    QStringList parts;
    for (House line : inOneColumn ? allColumns : allRows) {
        DigitSet rows;
        DigitSet columns;
        for (Cell cell : cells& cellsOf(line)) {
            rows.insert(Digit(cell.row()));
            columns.insert(Digit(cell.column()));
        }
        if (!rows.empty())
            parts << 'r' + digitsCode(rows) + 'c' + digitsCode(columns);
    }
    return parts.join(',');
}

QString linkSign(const Link& link)
{
    return link.strong ? QStringLiteral("=") : QStringLiteral("-");
}

/// Writes links that follow on from one another.
QString chainCode(std::span<const Link> links, const Board& board)
{
    const auto isThroughSet = [links](std::size_t index) {
        return index < links.size() && !links[index].lockedSet.empty();
    };
    QString code;
    // The statement that is being written, which may yet take in more digits.
    QString digits = digitsCode({links.front().from.digit});
    CellSet cells = links.front().from.cells;
    for (std::size_t index = 0; index < links.size(); ++index) {
        const Link& link = links[index];
        const QString last = digitsCode({link.to.digit});
        const bool besideSet = (index > 0 && isThroughSet(index - 1)) || isThroughSet(index + 1);
        if (isThroughSet(index)) {
            cells = link.lockedSet;
            const DigitSet others = digitsIn(board, cells) - link.from.digit - link.to.digit;
            digits += '=' + digitsCode(others) + last;
        } else if (!link.house && !besideSet) {
            digits += linkSign(link) + last;
        } else {
            code += '(' + digits + ')' + cellsCode(cells) + ' ' + linkSign(link) + ' ';
            digits = last;
            cells = link.to.cells;
        }
    }
    return code + '(' + digits + ')' + cellsCode(cells);
}

/// A wing's links leave out what happens inside its cells, which a chain spells out.
std::vector<Link> wingAsChain(const Step& step)
{
    const Digit shared = mergedMarks(step, Role::Extra).digits.first();
    const Link& last = step.links.back();
    const Candidates end{last.to.cells, shared};
    std::vector<Link> chain = step.links;
    if (step.technique == Technique::XyWing) {
        chain = {reversedLink(chain.front()), {chain.front().from, last.from, true}, last};
    } else if (step.technique == Technique::XyzWing) {
        // The pivot and the second pincer make an almost locked set.
        const CellSet set = last.from.cells | last.to.cells;
        chain = {reversedLink(chain.front()), {chain.front().from, {set, shared}, true, {}, set}};
    }
    if (!chain.back().strong)
        chain.push_back({last.to, end, true});
    const Candidates start = chain.front().from;
    chain.insert(chain.begin(), {{start.cells, shared}, start, true});
    return chain;
}

std::optional<QString> argumentCode(const Step& step, const Board& board)
{
    const Technique technique = step.technique;
    // The links of a colouring branch out, so they make no chain.
    if (step.links.empty() || technique == Technique::SimpleColouring
        || technique == Technique::RemotePair)
        return std::nullopt;
    if (technique == Technique::XyWing || technique == Technique::XyzWing
        || technique == Technique::WWing)
        return chainCode(wingAsChain(step), board);
    if (technique == Technique::ForcingChain) {
        QStringList cases;
        for (LinkRange links : forcingCases(step))
            cases << chainCode(links.of(step), board);
        return cases.join(u" || ");
    }
    const std::span<const Link> links = step.links;
    return isLoopChain(step) ? chainCode(links.first(links.size() - 1), board) + " - loop"
                             : chainCode(links, board);
}

} // namespace

std::optional<QString> eurekaNotation(const Step& step, const Board& board)
{
    const std::optional<QString> argument = argumentCode(step, board);
    if (!argument)
        return std::nullopt;
    return *argument + " => " + eurekaEffect(step);
}

QString eurekaEffect(const Step& step)
{
    if (step.placed)
        return cellsCode({step.placed->cell}) + '=' + digitsCode({step.placed->digit});
    if (step.technique == Technique::Contradiction) {
        const Mark focus = mergedMarks(step, Role::Focus);
        return cellsCode(focus.cells | cellsOf(focus.houses)) + "<>"
               + digitsCode(focus.digits.empty() ? DigitSet::all() : focus.digits);
    }
    const CandidateSet removed(step.removed);
    QStringList parts;
    for (Digit digit : DigitSet::all())
        if (!removed.places(digit).empty())
            parts << cellsCode(removed.places(digit)) + "<>" + digitsCode({digit});
    return parts.join(u", ");
}

} // namespace crosshatch::internal
