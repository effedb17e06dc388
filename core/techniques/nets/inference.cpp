#include "core/techniques/nets/inference.h"

namespace crosshatch::internal {

CandidateSet Inference::premises() const
{
    assert(technique != Technique::ForcingNet);
    if (technique == Technique::NakedSingle || technique == Technique::NakedPair)
        return {cells, DigitSet::all() - digits};
    return {cellsOf(house) - cells, digits};
}

CandidateSet Inference::victims() const
{
    switch (technique) {
    case Technique::Pointing:
    case Technique::Claiming:
        return {cellsOf(commonHouses(cells) - house) - cells, digits};
    case Technique::NakedPair:
        return {cellsOf(commonHouses(cells)) - cells, digits};
    case Technique::HiddenPair:
        return {cells, DigitSet::all() - digits};
    case Technique::ForcingNet:
        return {cells, digits};
    default:
        return conflictsOf(candidate());
    }
}

} // namespace crosshatch::internal
