#pragma once

#include "ui/io/extract/grid_placing.h"
#include "ui/io/extract/members.h"

namespace crosshatch::internal {

/// Where a value stands in its list or object.
struct TreeSlot {
    std::string key;
    Meaning meaning = Meaning::None;
    LineNumber line = 1;
    /// It comes first after a line end or a semicolon.
    bool startsRow = false;
};

/// A list or an object that is still open. It keeps only what its values mean for a puzzle. Once it
/// closes, it is itself a cell, a few rows or some records to its parent.
struct TreeNode {
    void addCell(const TreeSlot& at, Field cell);
    void addFlag(const TreeSlot& at, bool isSet);
    void addRecords(const TreeSlot& at, std::vector<Record> records);
    /// Adds what `child` amounts to, once that is reduced.
    void adopt(TreeNode& child);
    /// Finds the puzzles among its cells and rows. `isDocument` says that it is all of its input,
    /// and `isCutOff` that it was never closed.
    void reduce(bool isDocument, bool isCutOff);
    /// Reduces early if it is so long that its memory would grow without bound.
    void reduceIfLong();

    TreeSlot slot;
    /// 0 for all that lies outside brackets.
    char bracket = 0;
    /// That of the function or type just before the bracket.
    std::string name;

    /// Its cells in order. For each line of them, the index of the first and the line's number.
    std::vector<Field> items;
    std::vector<std::pair<std::size_t, LineNumber>> lineStarts;
    std::vector<PlacedCell> placed;
    std::vector<Member> members;
    std::vector<GridRow> rows;
    std::vector<Record> found;
    /// Its last puzzle came under a key such as "current".
    bool hasProgress = false;
    bool hasMask = false;
    /// The name of the function in which the last record was found.
    std::string lastName;

    bool hasKeys = false;
    bool hasValueKey = false;
    bool hasRows = false;
    /// It holds collections, so its records are not simply a puzzle and its solution.
    bool hasLists = false;
    /// It has a member such as `"0": {"0": 5, ...}`, with nine cells.
    bool hasNumberedObjects = false;
    bool isVariant = false;
    /// Its cells without a key, and those of them that are no numbers.
    std::size_t valueCount = 0;
    std::size_t wordCount = 0;
    /// Numbers and booleans at any depth that gave no record.
    std::size_t unreadCount = 0;
};

} // namespace crosshatch::internal
