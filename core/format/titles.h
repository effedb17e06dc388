#pragma once

#include "core/format/tidy_line.h"

#include <optional>
#include <string>
#include <vector>

// What part of a line is a puzzle's title. A title is one line of the user's own text.

namespace crosshatch::internal {

/// Longer text is a note, not a title.
inline constexpr std::size_t longestTitle = 200;

/// `text` without space at its ends and without control characters. Empty if it is too long.
std::u32string asTitle(std::u32string_view text);

/// The title that a line of prose or a comment gives to the puzzle below it, if any.
std::u32string titleOfHeading(const TidyLine& line);

/// The titles in a spreadsheet's row of words, for the grids below it from left to right.
std::vector<std::u32string> titlesOfRow(const TidyLine& line);

/// What the header of a table with a puzzle in each row says about titles.
struct TitleColumn {
    /// Nothing if no column holds them.
    std::optional<std::size_t> index;

    /// Nothing if the line is no such header.
    static std::optional<TitleColumn> ofHeader(const TidyLine& line);
};

/// The title on the same line as a puzzle: a comment, the words beside it, or a field.
std::u32string titleBeside(const TidyLine& line, const std::optional<TitleColumn>& column);

/// Whether the line is 81 cells and then a title, or a longer comment with no further puzzle in it.
bool isCommentedPuzzle(const TidyLine& line);

/// Whether `text` is a hash and one of `letters`, such as `#A` for the author of an .sdk file.
bool isSudoCueHeader(std::string_view text, std::string_view letters);

} // namespace crosshatch::internal
