#include "core/repair/diagnosis.h"

#include "core/repair/plausibility.h"

#include <map>
#include <tuple>

namespace crosshatch::internal {
namespace {

constexpr double leastChanceOfSuspect = 0.1;

/// Among equals, cells take turns, the likeliest first. Whoever reads the list from the top then
/// checks a new cell each time, rather than another digit for the same one.
std::vector<Repair> likeliestFirst(const std::vector<Repair>& repairs)
{
    Table<Cell, double> cellChances;
    for (const Repair& repair : repairs)
        cellChances[repair.first] += repair.likelihood;

    std::map<std::pair<Cell, double>, int> turns;
    std::multimap<std::tuple<double, int, double>, Repair> ordered;
    for (const Repair& repair : repairs) {
        const int turn = turns[{repair.first, repair.likelihood}]++;
        ordered.insert({{-repair.likelihood, turn, -cellChances[repair.first]}, repair});
    }
    std::vector<Repair> sorted;
    for (const auto& [key, repair] : ordered)
        sorted.push_back(repair);
    return sorted;
}

/// By Bayes' rule, a repair is as likely as its puzzle was to be set and then mistyped in this way.
std::vector<Repair> rankedRepairs(const Grid& entry, CellSet clashes, const std::stop_token& stop)
{
    std::vector<Repair> repairs;
    double total = 0;
    for (Repair& repair : undoEverySlip(entry)) {
        if (stop.stop_requested())
            break;
        const bool missesClash =
            !clashes.empty() && !differingCells(entry, repair.mended).intersects(clashes);
        if (missesClash || repair.mended.filledCells().size() < fewestCluesOfAnyPuzzle
            || solveExactly(repair.mended).verdict != Verdict::Unique)
            continue;
        repair.likelihood *= plausibilityOf(repair.mended);
        total += repair.likelihood;
        repairs.push_back(repair);
    }
    for (Repair& repair : repairs)
        repair.likelihood /= total;
    return likeliestFirst(repairs);
}

CellSet suspectsAmong(const std::vector<Repair>& repairs, const Grid& entry)
{
    Table<Cell, double> chances;
    CellSet suspects;
    for (const Repair& repair : repairs) {
        for (Cell cell : differingCells(entry, repair.mended)) {
            chances[cell] += repair.likelihood;
            if (chances[cell] >= leastChanceOfSuspect)
                suspects.insert(cell);
        }
    }
    return suspects;
}

CellSet undecidedCells(const Grid& entry, const Grid& solution)
{
    CellSet undecided;
    for (Cell cell : CellSet::all() - entry.filledCells())
        if (canBeSolvedWithout(entry, {cell, *solution[cell]}))
            undecided.insert(cell);
    return undecided;
}

} // namespace

std::optional<Diagnosis> diagnose(const Grid& entry, const std::stop_token& stop)
{
    Diagnosis diagnosis{
        .entry = entry, .verdict = solveExactly(entry).verdict, .clashes = entry.clashes()};
    if (diagnosis.verdict == Verdict::Unique)
        return diagnosis;
    diagnosis.repairs = rankedRepairs(entry, diagnosis.clashes, stop);
    if (stop.stop_requested())
        return std::nullopt;
    diagnosis.suspects = suspectsAmong(diagnosis.repairs, entry);
    if (diagnosis.verdict == Verdict::Multiple) {
        diagnosis.solutions = findSolutions(entry, Diagnosis::solutionLimit + 1);
        diagnosis.hasMoreSolutions = diagnosis.solutions.size() > Diagnosis::solutionLimit;
        if (diagnosis.hasMoreSolutions)
            diagnosis.solutions.pop_back();
        diagnosis.undecided = undecidedCells(entry, diagnosis.solutions.front());
    }
    return diagnosis;
}

} // namespace crosshatch::internal
