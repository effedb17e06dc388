#include "core/techniques/nets/inference.h"

namespace crosshatch::internal {

CandidateSet Inference::premises() const
{
    assert(rule != Rule::Net);
    if (rule == Rule::Link)
        return link->premises;
    if (rule == Rule::NakedSingle || rule == Rule::NakedPair)
        return {cells, DigitSet::all() - digits};
    return {cellsOf(house) - cells, digits};
}

CandidateSet Inference::victims() const
{
    switch (rule) {
    case Rule::Pointing:
    case Rule::Claiming:
        return {cellsOf(commonHouses(cells) - house) - cells, digits};
    case Rule::NakedPair:
        return {cellsOf(commonHouses(cells)) - cells, digits};
    case Rule::HiddenPair:
        return {cells, DigitSet::all() - digits};
    case Rule::Link:
        return link->victims;
    case Rule::Net:
        return {cells, digits};
    case Rule::NakedSingle:
    case Rule::HiddenSingle:
        break;
    }
    return conflictsOf(candidate());
}

} // namespace crosshatch::internal
