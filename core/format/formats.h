#pragma once

#include "core/format/writer.h"

#include <array>
#include <optional>
#include <string_view>

namespace crosshatch::internal {

/// How much of a game, that is of the entries and pencil marks, a format can hold.
enum class GameSupport : std::uint8_t {
    None,
    /// Something may change on the way: an entry into a clue, or marks into a cell's candidates.
    Approximate,
    Exact,
};

/// A format that can be written. Reading needs no column: one reader tells all formats apart by
/// their content.
struct FormatInfo {
    Format format;
    std::string_view id;
    /// Empty for a link, which only goes to the clipboard.
    std::string_view extension;
    /// Whether the extension means this format and no other. `convert` offers only these.
    bool ownsExtension;
    bool isOneLine;
    GameSupport games;
    std::string (*write)(const Position&);
    std::string (*addTitle)(const std::string& text, std::string_view title) = nullptr;

    constexpr bool holdsTitles() const { return addTitle != nullptr; }
};

/// In the order of Format.
inline constexpr std::array formatTable{
    FormatInfo{Format::Sdm, "sdm", "sdm", true, true, GameSupport::None, sdmText},
    FormatInfo{Format::Sdk, "sdk", "sdk", true, false, GameSupport::Exact, sdkText, withTitleAbove},
    FormatInfo{Format::Ss, "ss", "ss", true, false, GameSupport::Approximate, ssText},
    FormatInfo{Format::PencilMarks, "pencil-marks", "txt", false, false, GameSupport::Approximate,
               pencilMarksText, withTitleAbove},
    FormatInfo{Format::SudokuWiki, "sudokuwiki", "", false, true, GameSupport::Approximate,
               sudokuWikiLink},
    FormatInfo{Format::SudokuExchange, "sudoku-exchange", "", false, true, GameSupport::Approximate,
               sudokuExchangeLink},
    FormatInfo{Format::TitledList, "titled-list", "txt", false, true, GameSupport::None, sdmText,
               withTitleBeside},
};

/// The usual extensions of the other files that can be read, for the Open dialog.
inline constexpr std::array readOnlyExtensions{"sdx",   "opensudoku", "csv", "tsv",  "xlsx", "json",
                                               "jsonl", "ipuz",       "xml", "save", "html", "htm",
                                               "md",    "tex",        "dzn", "py",   "gz",   "zip"};

constexpr const FormatInfo& infoOf(Format format)
{
    return formatTable.at(static_cast<std::size_t>(format));
}

static_assert([] {
    for (const FormatInfo& info : formatTable)
        if (&infoOf(info.format) != &info)
            return false;
    return true;
}());

/// `extension` is in lower case.
constexpr std::optional<Format> formatOwning(std::string_view extension)
{
    for (const FormatInfo& info : formatTable)
        if (info.ownsExtension && info.extension == extension)
            return info.format;
    return std::nullopt;
}

} // namespace crosshatch::internal
