#include "core/answer/fault.h"

#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {

Judgement judgementOf(std::vector<Step> readings)
{
    std::erase_if(readings, [](const Step& step) { return step.removed.empty(); });
    if (readings.empty())
        return {Fault{Fault::Kind::NothingRemoved}};
    return {.readings = std::move(readings)};
}

std::optional<Fault> confined(const Board& board, DigitSet digits, House house, CellSet cells)
{
    for (Digit digit : digits) {
        const CellSet places = board.placesFor(digit, house);
        const CellSet others = places - cells;
        const bool isThird = places.size() == 3 && others.hasOne();
        if (!others.empty())
            return Fault{isThird ? Fault::Kind::ThirdPlace : Fault::Kind::OtherPlace,
                         places & cells,
                         {digit},
                         {house},
                         others};
    }
    return std::nullopt;
}

std::optional<Fault> confinedInOne(const Board& board, DigitSet digits, HouseSet houses,
                                   CellSet cells)
{
    const CellSet others = placesForAny(board, digits) - cells;
    const House nearest = *std::ranges::min_element(
        houses, {}, [others](House house) { return (others & cellsOf(house)).size(); });
    return confined(board, digits, nearest, cells);
}

std::optional<Fault> countsCandidates(const Board& board, CellSet cells, int count)
{
    const DigitSet digits = digitsIn(board, cells);
    if (digits.size() == count)
        return std::nullopt;
    return Fault{.kind = cells.hasOne() ? Fault::Kind::CandidatesOfCell
                                        : Fault::Kind::CandidatesOfCells,
                 .cells = cells,
                 .digits = digits,
                 .wanted = count};
}

std::optional<Fault> hasCandidates(const Board& board, CellSet cells, DigitSet digits)
{
    for (Digit digit : digits)
        if (const CellSet lacking = cells - board.placesFor(digit); !lacking.empty())
            return Fault{Fault::Kind::MissingCandidate, {lacking.first()}, {digit}};
    return std::nullopt;
}

std::optional<Fault> seesAll(CellSet cells, CellSet others)
{
    for (Cell cell : cells)
        if (const CellSet unseen = others - peersOf(cell) - cell; !unseen.empty())
            return Fault{
                .kind = Fault::Kind::Unseen, .cells = {cell}, .culprits = {unseen.first()}};
    return std::nullopt;
}

} // namespace crosshatch::internal
