#include "tests/checker/path_checker.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

bool agreesWith(const Step& step, const Grid& solution)
{
    const auto isTrue = [&](Candidate one) { return solution[one.cell] == one.digit; };
    return (!step.placed || isTrue(*step.placed)) && std::ranges::none_of(step.removed, isTrue);
}

bool allHold(std::span<const Step> steps, Board board)
{
    for (const Step& step : steps) {
        if (flawIn(step, board))
            return false;
        applyStep(step, board);
    }
    return true;
}

} // namespace

Flaw flawInPath(std::span<const Step> steps, Board board, const Grid& solution)
{
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        const Flaw flaw = agreesWith(step, solution) ? flawIn(step, board) : "against the solution";
        if (flaw)
            return "step " + std::to_string(index + 1) + ", "
                   + std::string(techniqueId(step.technique)) + ": " + *flaw;
        applyStep(step, board);
    }
    return std::nullopt;
}

int idleRemovalsIn(std::span<const Step> steps, Board board)
{
    int idle = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (!steps[index].placed && allHold(steps.subspan(index + 1), board))
            ++idle;
        applyStep(steps[index], board);
    }
    return idle;
}

} // namespace crosshatch::internal
