#pragma once

#include "core/board/random.h"
#include "core/repair/slips.h"

namespace crosshatch::internal {

inline constexpr std::array everySlip{Slip::WrongDigit,    Slip::ExtraClue,    Slip::MissingClue,
                                      Slip::MisplacedClue, Slip::SwappedClues, Slip::MissedBlank,
                                      Slip::DoubledBlank};

/// `puzzle` as typed with one slip at a random place, or nothing if that place does not allow it.
/// It works on the typed text, and shares no code with the search that it tests.
std::optional<Grid> mistype(const Grid& puzzle, Slip slip, Random& random);

/// `puzzle` with `count` slips, which are a wrong digit (40%), a clue left out, a clue one cell off
/// or a missed blank (20% each). They are drawn again until the entry is faulty.
Grid mistypeSeveral(const Grid& puzzle, int count, Random& random);

} // namespace crosshatch::internal
