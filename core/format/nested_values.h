#pragma once

#include "core/format/bracket.h"
#include "core/format/record_sink.h"

namespace crosshatch::internal {

/// Finds the puzzles among nested values, as a parser of JSON or of source code meets them. A
/// puzzle is 81 cells, flat, in nine rows or in a string, at any depth. Only the values that are
/// still open are kept, so memory does not grow with the input. Records have no spans.
class NestedValues {
public:
    explicit NestedValues(RecordSink& sink)
        : m_sink(sink)
        , m_open(1)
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
    void closeAll();
    void finish();

    std::size_t depth() const { return m_open.size() - 1; }
    /// Whether the innermost bracket could hold a grid, rather than statements or members.
    bool isInList() const { return depth() > 0 && m_open.back().isList(); }
    /// Whether such a list is open and has plain values in it.
    bool holdsCells() const { return isInList() && m_open.back().fieldCount > 0; }
    bool hasCellValue() const { return m_open.back().cell.hasValue(); }
    /// Whether the open brackets are full of words, as those are that prose leaves unclosed.
    bool isInProse() const;
    /// Rises with each record or row that is met.
    std::uint64_t finds() const { return m_finds; }
    /// Takes the rows that stand outside all brackets.
    std::vector<GridRow> takeLooseRows() { return std::exchange(m_open.front().rows, {}); }

private:
    Bracket& innermost() { return m_open.back(); }
    std::string takeKey(bool isSet);

    /// Each of these says whether it has dealt with the string.
    bool addLineOfText(std::string_view text);
    bool completesPuzzle(std::string_view text, std::size_t errors, LineNumber line);
    bool addRowOfString(const TidyLine& line, std::string_view text);

    void readText();
    void addPlacedCell(const CellObject& cell);
    void addRow(GridRow row);
    void addRecord(Record record, std::string_view key = {});
    void passOn(std::size_t kept);

    void closeInnermost(bool isCutOff);
    void takeRules(Bracket& closed, bool wasEmpty);
    void settleAnswers(Bracket& closed);
    void describeToOuter(const Bracket& closed);
    void addAsValue(Bracket& closed, bool wasEmpty);

    RecordSink& m_sink;
    /// The first stands for all that lies outside brackets.
    std::vector<Bracket> m_open;
    std::string m_key;
    std::uint64_t m_finds = 0;
    /// Full grids from a list of solutions. They count only if the input holds nothing else.
    std::vector<Grid> m_listedSolutions;
    bool m_hasOtherRecord = false;
};

} // namespace crosshatch::internal
