#pragma once

#include "core/format/tidy_line.h"

#include <algorithm>
#include <span>
#include <utility>

namespace crosshatch::internal {

/// What stands in one cell of a table, or at one place of a list.
struct Field {
    enum class Kind : std::uint8_t {
        /// Nothing at all: a blank within a grid, and a gap outside one.
        Empty,
        /// A blank that is written out, such as `0` or `null`.
        Blank,
        Digit,
        Candidates,
        /// Anything else, longer numbers included.
        Word,
    };

    Kind kind = Kind::Empty;
    bool isEntry = false;
    DigitSet notes;
    /// The whole number that it spells, or -1.
    int number = -1;
    std::uint64_t offset = Record::noOffset;
    std::u32string word;

    static Field ofNumber(int number);
    /// These two take a part of the line's text. `character` is a cell character.
    static Field ofCell(const TidyLine& line, const char& character);
    static Field ofText(const TidyLine& line, std::string_view text);

    bool isWord() const { return kind == Kind::Word; }
    /// Whether it is written as a cell of a grid is.
    bool isCell() const { return kind != Kind::Empty && !isWord(); }
    /// 1 to 9, or 0 for none.
    int value() const { return kind == Kind::Digit ? number : 0; }
};

/// One line of a table.
struct GridRow {
    std::vector<Field> fields;
    LineNumber line = 1;
    ByteSpan span;

    /// It may as well be prose or other data, so a few such rows are no damaged grid.
    bool isDoubtful = false;
    /// At either end of a table it may be left out, as the number of a puzzle may.
    bool mayBeTitle = false;
    /// Empty fields at its end may have been left off.
    bool isOpenEnded = false;
    /// Each character is a field, and a space an empty one.
    bool isSpaced = false;
    /// Nine dashes are blanks where other rows use dashes for blanks, and else a rule.
    bool isDashes = false;
    /// Empty between bars: blanks where other rows leave blanks empty, and else part of a frame.
    bool isEmptyFrame = false;
    /// Its fields stand between tabs, which editors trim off the ends of a line.
    bool isTabbed = false;
    bool isEmbedded = false;
    bool hasRemark = false;

    int size() const { return static_cast<int>(fields.size()); }
    int count(Field::Kind kind) const;
    int cellCount() const { return size() - count(Field::Kind::Empty) - count(Field::Kind::Word); }
};

/// Null stands for a field beyond the edge of a table.
using GridFields = std::array<const Field*, Cell::count>;

/// The position that the fields spell, or the first word among them.
Content contentOf(const GridFields& fields);
/// `fields` are 81.
Content contentOf(std::span<const Field> fields);

/// Says that there are `count` cells, not 81.
ParseError wrongCellCount(std::size_t count);

} // namespace crosshatch::internal
