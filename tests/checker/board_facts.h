#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step.h"

#include <span>

/// Plain questions about cells and candidates, answered without the solver's own helpers.
namespace crosshatch::internal::facts {

DigitSet candidatesOf(const Board& board, CellSet cells);
CellSet placesOf(const Board& board, DigitSet digits, HouseSet houses);
/// Those of `among` that hold at least one of `cells`.
HouseSet housesMet(CellSet cells, HouseSet among);
bool liesInOne(CellSet cells, HouseSet among = HouseSet::all());
bool anySees(CellSet cells, CellSet others);

/// Whether every candidate of one statement clashes with every candidate of the other.
bool clash(const Candidates& one, const Candidates& other);
/// Whether some candidate of the board clashes with all of `outcomes`.
bool haveVictim(const Board& board, std::span<const Candidates> outcomes);

bool isAlmostLocked(const Board& board, CellSet cells);
/// The digits whose places in one set all see their places in the other.
DigitSet tiesOf(const Board& board, CellSet one, CellSet other);

/// A strong link holds by a digit's only places in a house, by a cell's only two candidates or, if
/// `throughSets`, by two digits of an almost locked set.
bool holds(const Link& link, const Board& board, bool throughSets);
/// The links between the statements of a chain, which are strong and weak in turn.
std::vector<Link> linksOf(std::span<const Candidates> statements, bool startsStrong);

} // namespace crosshatch::internal::facts
