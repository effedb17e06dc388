#pragma once

#include "tests/checker/drill_attempt.h"

/// The shapes that patterns have, as the course words them.
namespace crosshatch::internal::shapes {

/// The marks of a short chain, as two strong links would divide them.
struct Halves {
    CellSet pair;
    CellSet rest;
};

/// Every way to have two of `cells` in one of `forPair`, and the others in one of `forRest`.
std::vector<Halves> halvesOf(CellSet cells, HouseSet forPair, HouseSet forRest);
/// Every way to have some of `cells` in a box, and two outside it that see each other.
std::vector<Halves> boxAndPairOf(CellSet cells);
/// For each row and column that cross in the box of `cells` and hold them all, their 17 cells.
std::vector<CellSet> crossesOver(CellSet cells);

/// Whether as many crossing lines as `base` has would cover `cells`, but for a fin in one box.
bool hasOneFin(CellSet cells, HouseSet base);

/// Whether the pincers share one digit, and the other digit of each is a candidate of the pivot.
bool pincersSuit(const Board& board, Cell pivot, CellSet pincers);
/// Every two of `cells` that have the same two candidates and no others.
std::vector<CellSet> twinsAmong(const Board& board, CellSet cells);

bool isRectangle(CellSet cells);
/// Whether the two cells have a digit or a candidate in common.
bool canHoldTheSame(const Board& board, CellSet two);

/// The cells of a Sue de Coq.
struct CrossingAndArms {
    CellSet crossing;
    CellSet inLine;
    CellSet inBox;
};
std::vector<CrossingAndArms> crossingsOf(CellSet cells);

/// The sets that have a cell.
std::vector<CellSet> setsOf(const Answer& answer);
/// Whether the cases start from candidates of one cell, or from places of one digit in one house.
bool startFromAlternatives(const Answer& answer);
/// Every link that is drawn.
std::vector<Link> linksOf(const DrillAttempt& attempt);
/// By the links that the lesson allows.
bool holds(const Link& link, const DrillAttempt& attempt);
bool everyLinkHolds(const DrillAttempt& attempt);

} // namespace crosshatch::internal::shapes
