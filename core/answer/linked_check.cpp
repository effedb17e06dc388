#include "core/answer/family_checks.h"
#include "core/techniques/colouring.h"
#include "core/techniques/pattern.h"
#include "core/techniques/wings.h"

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

constexpr int fewestLinkedCells = 4;

Judgement checkBridge(const Board& board, CellSet twins, Candidates bridge)
{
    const auto [places, digit] = bridge;
    const HouseSet houses = commonHouses(places);
    if (houses.empty())
        return {Fault{Fault::Kind::NotInOneHouse, places}};
    for (const std::optional<Fault>& fault :
         {hasCandidates(board, places, {digit}), confinedInOne(board, {digit}, houses, places)})
        if (fault)
            return {fault};
    for (Cell cell : places | twins)
        if (const CellSet others = twins.contains(cell) ? places : twins;
            !peersOf(cell).intersects(others))
            return {Fault{.kind = Fault::Kind::SeesNone, .cells = {cell}, .culprits = others}};

    CellSet start = places - peersOf(twins.last());
    if (start.empty())
        start = {(places & peersOf(twins.first())).first()};
    const House house = *std::ranges::find_if(
        houses, [&](House each) { return !confined(board, {bridge.digit}, each, bridge.cells); });
    return judgementOf(
        {wWingStep(board, twins, {{start, digit}, {places - start, digit}, true, house})});
}

/// How far an answer came before it failed. The furthest try is the one that the learner meant.
std::ptrdiff_t progressBefore(const Fault& fault)
{
    static constexpr std::array order{Fault::Kind::NoTwins,          Fault::Kind::NotInOneHouse,
                                      Fault::Kind::MissingCandidate, Fault::Kind::OtherPlace,
                                      Fault::Kind::ThirdPlace,       Fault::Kind::SeesNone};
    return std::ranges::find(order, fault.kind) - order.begin();
}

/// Why `stray` takes no colour from `coloured`.
Fault strayFault(const Board& board, Cell stray, CellSet coloured, DigitSet digits)
{
    for (Cell seen : coloured& peersOf(stray))
        if (const auto fault =
                confinedInOne(board, digits, commonHouses({stray, seen}), {stray, seen}))
            return *fault;
    return {.kind = Fault::Kind::SeesNone, .cells = {stray}, .culprits = coloured};
}

std::optional<Fault> unlikePairFault(const Board& board, CellSet cells, DigitSet pair)
{
    for (Cell cell : cells - bivalueCells(board))
        return countsCandidates(board, {cell}, 2);
    return hasCandidates(board, cells, pair);
}

} // namespace

Judgement checkWWing(const Board& board, CellSet cells)
{
    if (cells.size() < fewestLinkedCells)
        return {Fault{.kind = Fault::Kind::TooFewCells, .wanted = fewestLinkedCells}};
    Judgement best{Fault{Fault::Kind::NoTwins, cells}};
    const auto keep = [&best](const Judgement& tried) {
        best.readings.insert(best.readings.end(), tried.readings.begin(), tried.readings.end());
        if (best.fault
            && (!tried.fault || progressBefore(*tried.fault) > progressBefore(*best.fault)))
            best.fault = tried.fault;
    };
    for (Cell one : cells& bivalueCells(board))
        for (Cell other : cells)
            if (one < other && board.candidates(one) == board.candidates(other))
                for (Digit digit : board.candidates(one))
                    keep(checkBridge(board, {one, other}, {cells - one - other, digit}));
    return best;
}

Judgement checkColouring(const Lesson& lesson, const Board& board, CellSet cells, DigitSet digits)
{
    if (cells.size() < fewestLinkedCells)
        return {Fault{.kind = Fault::Kind::TooFewCells, .wanted = fewestLinkedCells}};
    if (lesson.technique == Technique::RemotePair) {
        digits = board.candidates(*std::ranges::max_element(cells, {}, [&](Cell cell) {
            return std::ranges::count(cells, board.candidates(cell),
                                      [&board](Cell other) { return board.candidates(other); });
        }));
        if (const std::optional<Fault> fault = unlikePairFault(board, cells, digits))
            return {fault};
    }
    ColouredCluster largest;
    for (Cell root : cells)
        if (ColouredCluster part = colouringFrom(root, cells, digits, board);
            part.cells.size() > largest.cells.size())
            largest = std::move(part);
    for (Cell stray : cells - largest.cells)
        return {strayFault(board, stray, largest.cells, digits)};
    return judgementOf(std::move(largest.steps));
}

} // namespace crosshatch::internal
