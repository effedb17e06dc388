#pragma once

#include "core/format/cell_object.h"
#include "core/format/record_sink.h"

namespace crosshatch::internal {

/// Finds the puzzles among nested values, as a parser of JSON or of source code meets them. A
/// puzzle is 81 cells, flat, in nine rows or in a string, at any depth. Only the values that are
/// still open are kept, so memory does not grow with the input. Records have no spans.
class NestedValues {
public:
    explicit NestedValues(RecordSink& sink)
        : m_sink(sink)
        , m_levels(1)
    {
    }

    /// Names the next value, which is a member of an object or an argument.
    void setKey(std::string_view key);
    /// `name` is that of a function or type just before the bracket.
    void open(char bracket, LineNumber line, std::string_view name = {});
    void close();
    void addField(Field field, LineNumber line);
    void addBoolean(bool value);
    /// `text` is a part of `line`.
    void addString(const TidyLine& line, std::string_view text);
    /// A semicolon or a line end, which may part the rows of a flat list.
    void breakRow();

    /// Passes on what has been found, without waiting for a solution that may follow.
    void flush();
    /// Closes what is open, as cut off.
    void finish();

    std::size_t depth() const { return m_levels.size() - 1; }
    /// Whether the innermost bracket could hold a grid, rather than statements or members.
    bool isInList() const;
    /// Whether such a list is open and has plain values in it.
    bool holdsCells() const { return isInList() && m_levels.back().fieldCount > 0; }
    /// Rises with each record or row that is met.
    std::uint64_t finds() const { return m_finds; }
    /// Takes the rows that stand outside all brackets.
    std::vector<GridRow> takeLooseRows() { return std::exchange(m_levels.front().rows, {}); }

private:
    /// What has been met within one pair of brackets.
    struct Level {
        char bracket = 0;
        LineNumber line = 1;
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
        std::vector<Record> found;
        CellObject cell;
        std::vector<CellObject> placedCells;
        bool hasKeys = false;
        bool hasLists = false;
        bool hasTrue = false;
        bool holdsVector = false;
        bool isVariant = false;
    };

    void closeLevel(bool isCutOff);
    void readFlatList(bool isCutOff);
    void readRows(Level& level, bool isCutOff);
    void interpretFound(Level& level);
    void addRow(GridRow row);
    void addRecord(Record record);
    std::string takeKey(bool isSet);
    void passOn(std::size_t kept);

    RecordSink& m_sink;
    /// The first stands for all that lies outside brackets.
    std::vector<Level> m_levels;
    std::string m_key;
    std::uint64_t m_finds = 0;
    /// Full grids from a list of solutions. They count only if the input holds nothing else.
    std::vector<Grid> m_listedSolutions;
    bool m_hasOtherRecord = false;
};

} // namespace crosshatch::internal
