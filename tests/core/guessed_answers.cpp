#include "tests/core/guessed_answers.h"

#include "core/catalogue/catalogue.h"
#include "tests/checker/board_facts.h"
#include "tests/support/answers.h"

namespace crosshatch::internal {
namespace {

/// Up to `count` of `among`, each of which sees an earlier one.
CellSet guessedCluster(CellSet among, int count, Random& random)
{
    CellSet cells;
    for (CellSet choices = among; cells.size() < count && !choices.empty();) {
        cells.insert(random.memberOf(choices));
        choices = (among & cellsOf(facts::housesMet(cells, HouseSet::all()))) - cells;
    }
    return cells;
}

CellSet guessedRectangle(CellSet among, Random& random)
{
    const Cell one = random.memberOf(among);
    const Cell other = random.memberOf(among);
    return {one, other, Cell::at(one.row(), other.column()), Cell::at(other.row(), one.column())};
}

/// Every place for one digit in up to four houses.
CandidateSet guessedPlaces(const Board& board, Random& random)
{
    const Digit digit = randomCandidate(board, random).digit;
    const std::array kinds{allRows, allColumns, HouseSet::all(), HouseSet::all()};
    const HouseSet choices = facts::housesMet(board.placesFor(digit), kinds[random.below(4)]);
    HouseSet houses;
    for (int left = 1 + random.below(4); left > 0; --left)
        houses.insert(random.memberOf(choices));
    return {facts::placesOf(board, {digit}, houses), {digit}};
}

/// Every place for one digit in a box, and in a house that has only two.
CandidateSet guessedBoxAndPair(const Board& board, Random& random)
{
    const auto [cell, digit] = randomCandidate(board, random);
    HouseSet withTwo;
    for (House house : HouseSet::all())
        if (board.placesFor(digit, house).hasTwo())
            withTwo.insert(house);
    HouseSet houses{House::box(cell.box())};
    if (!withTwo.empty())
        houses.insert(random.memberOf(withTwo));
    return {facts::placesOf(board, {digit}, houses), {digit}};
}

Strand guessedStrand(const Board& board, bool startsStrong, Random& random)
{
    const Candidate start = randomCandidate(board, random);
    Strand strand{{{start.cell}, start.digit}};
    bool strong = startsStrong;
    for (int left = random.below(8); left > 0; --left) {
        Strand choices;
        for (Candidate next : CandidateSet(board))
            if (facts::holds({strand.back(), {{next.cell}, next.digit}, strong}, board, false))
                choices.push_back({{next.cell}, next.digit});
        if (choices.empty())
            break;
        strand.push_back(choices[random.below(static_cast<int>(choices.size()))]);
        strong = !strong;
    }
    return strand;
}

CellSet guessedCells(const Lesson& lesson, const Board& board, Random& random)
{
    if (familyOf(lesson.technique) == Family::Uniqueness)
        return guessedRectangle(board.openCells(), random);
    CellSet among;
    const int mostCandidates = 2 + random.below(3);
    for (Cell cell : board.openCells())
        if (board.candidates(cell).size() <= mostCandidates)
            among.insert(cell);
    return guessedCluster(among, 2 + random.below(4), random);
}

} // namespace

Answer guessedAnswer(const Lesson& lesson, const Board& board, Random& random)
{
    Answer answer;
    switch (lesson.marking) {
    case Marking::Digit:
        answer.candidates.insert(randomCandidate(board, random));
        break;
    case Marking::Candidates:
        answer.candidates =
            random.below(3) == 0 ? guessedBoxAndPair(board, random) : guessedPlaces(board, random);
        break;
    case Marking::Cells:
        answer.cells = guessedCells(lesson, board, random);
        break;
    case Marking::Sets:
        for (int left = 1 + random.below(3); left > 0; --left)
            answer.sets.push_back(guessedCluster(board.openCells(), 1 + random.below(2), random));
        break;
    case Marking::Chain:
        answer.strands = {guessedStrand(board, true, random)};
        break;
    case Marking::Cases:
        answer.strands = {guessedStrand(board, false, random), guessedStrand(board, false, random)};
        break;
    case Marking::None:
        break;
    }
    return answer;
}

} // namespace crosshatch::internal
