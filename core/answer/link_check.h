#pragma once

#include "core/answer/answer.h"
#include "core/answer/fault.h"

namespace crosshatch::internal {

/// The links of a strand, or the first that does not hold.
struct Linking {
    std::optional<Fault> fault;
    /// More than one way where different almost locked sets would make a link strong.
    std::vector<std::vector<Link>> ways;
};

/// Joins the statements of `strand` by strong and weak links in turn, as `technique` allows them.
Linking linkUp(const Strand& strand, bool startsStrong, Technique technique, const Board& board);

/// Why `from` being true would not make `to` false, if it would not.
std::optional<Fault> weakLinkFault(const Candidates& from, const Candidates& to);

} // namespace crosshatch::internal
