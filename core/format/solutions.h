#pragma once

#include "core/format/record.h"

namespace crosshatch::internal {

/// How closely some records belong together.
enum class Kinship : std::uint8_t {
    /// Items of a list. Only a full grid is taken for the solution of another.
    Listed,
    /// Columns of one line, or members of one object. A solution may be partial, and a full grid
    /// beside a damaged puzzle is taken for its solution.
    Paired,
};

bool isFullGrid(const Record& record);

/// Removes each record that is the solution of one near it. Says whether there was any.
bool dropSolutions(std::vector<Record>& records, Kinship kinship);

/// For records that all lie in `span`: the first takes it, and if there are several, none stands
/// alone.
void shareSpan(std::vector<Record>& records, ByteSpan span);

} // namespace crosshatch::internal
