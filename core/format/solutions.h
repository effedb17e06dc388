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
/// Whether it has just one solution. That vouches for a guess about how a grid is written.
bool isSound(const Grid& grid);

// Tables that programs keep beside a puzzle, and that have its shape.
/// Zeros and ones that mark some cells.
bool isMask(const Grid& grid);
/// Each cell holds the number of its region, whatever the regions' shapes.
bool isMapOfRegions(const Grid& grid);
bool isMapOfBoxes(const Grid& grid);

/// Where `cell` comes if a grid is listed box by box.
constexpr int indexInBoxOrder(Cell cell)
{
    return 9 * cell.box() + cell.row() % 3 * 3 + cell.column() % 3;
}

/// For a grid that may have been listed box by box: reorders it if only that makes it sound.
void undoBoxOrder(Record& record);

/// Removes each record that is the solution of one near it. Says whether there was any.
bool dropSolutions(std::vector<Record>& records, Kinship kinship);

/// For records that all lie in `span`: the first takes it, and if there are several, none stands
/// alone.
void shareSpan(std::vector<Record>& records, ByteSpan span);

} // namespace crosshatch::internal
