#pragma once

#include "core/format/cell_object.h"

namespace crosshatch::internal {

/// What has been met within one pair of brackets, and what that amounts to.
struct Bracket {
    char opener = 0;
    LineNumber line = 1;
    /// The key that it is the value of, and the function or type just before it.
    std::string key;
    std::string name;

    /// The first few hundred plain values, and how many there are of them and of words.
    std::vector<Field> fields;
    std::size_t fieldCount = 0;
    std::size_t wordCount = 0;
    /// For each row of a flat list, the index of its first field, and its line.
    std::vector<std::pair<std::size_t, LineNumber>> rowStarts;
    bool isAfterBreak = true;
    std::vector<GridRow> rows;
    CellObject cell;
    std::vector<CellObject> placedCells;
    /// Strings of too few cells, which may be the pieces of one puzzle, and the errors they gave.
    std::string pieces;
    std::size_t pieceErrors = 0;
    /// Strings that each end a line, as a notebook keeps its text.
    std::string text;

    /// The value of a member such as "title".
    std::u32string title;

    std::vector<Record> found;
    /// Full grids under a key such as "solution".
    std::vector<Record> answers;
    /// Numbers and booleans at any depth.
    std::size_t valueCount = 0;

    bool hasKeys = false;
    /// It holds collections, so its records are not simply a puzzle and its solution.
    bool hasLists = false;
    /// It has had a record that is no full grid.
    bool hasPuzzle = false;
    /// A member is large enough for a puzzle, and gave no record.
    bool hasUnread = false;
    bool hasTrue = false;
    bool holdsVector = false;
    bool holdsMatrix = false;
    /// Its rows are objects with the keys 0 to 8.
    bool holdsNumberedRows = false;
    bool isVariant = false;

    static constexpr std::size_t mostListed = 256;

    void addPlainValue(Field field, LineNumber valueLine);
    /// Whether `memberKey` does no more than count the values, from 0 or 1.
    bool isNextIndex(std::string_view memberKey) const;

    bool isEmpty() const;
    /// Whether it could hold a grid, rather than statements or members.
    bool isList() const;
    /// Whether its plain values could be one row of a grid of any size.
    bool isRow() const;
    /// Whether it only goes around one row, or around a band of three.
    bool wrapsRows(bool isOutermost) const;

    // These three add to `found`, or change it. `isCutOff` says that the bracket was never closed.
    /// The plain values may be a whole puzzle.
    void readFlatList(bool isCutOff);
    void readRows(bool isCutOff);
    /// Applies what the name, the key and the other members say about the records.
    void interpretFound();

private:
    bool isMeantAsFlatPuzzle(bool isCutOff) const;
    std::vector<GridRow> rowsOfFlatList() const;
    bool listsColumns() const;
};

} // namespace crosshatch::internal
