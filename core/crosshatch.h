#pragma once

// Crosshatch as a library: link `crosshatch_core`, which needs only the C++20 standard library.
// This is its one public header. The functions may be called on any number of threads at once.

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace crosshatch {

/// `grid[row][column]`, both from 0, is a digit from 1 to 9, or 0 for a blank.
/// A function that is given any other value throws std::invalid_argument.
using Grid = std::array<std::array<int, 9>, 9>;

/// An SDM string is 81 digits, left to right and top row first, with `0` or `.` for a blank.
/// A function that is given any other string throws std::invalid_argument.
Grid gridFromSdm(std::string_view sdm);

/// Blanks are written as `0`.
std::string sdmFromGrid(const Grid& grid);

/// Fills in a cell with one possible digit, or failing that a digit with one place in a row, column
/// or box, until the grid is full. Nothing if neither is left before then, or if the clues clash.
std::optional<Grid> solveBySingles(const Grid& puzzle);

/// The solution as an SDM string, or "Unsolvable", or "Multiple solutions".
std::string solve(std::string_view sdm);

/// Part of a file cannot be read as a puzzle.
class BadRecord : public std::runtime_error {
public:
    explicit BadRecord(std::int64_t line);

    /// Counts from 1.
    std::int64_t line() const { return m_line; }

private:
    std::int64_t m_line;
};

/// Reads the puzzles of an .sdm file as they are asked for, in constant memory.
///
///     crosshatch::SdmReader reader("puzzles.sdm");
///     while (const std::optional<std::string> puzzle = reader.next())
///         std::cout << crosshatch::solve(*puzzle) << '\n';
class SdmReader {
public:
    /// Throws std::filesystem::filesystem_error if the file cannot be opened.
    explicit SdmReader(const std::filesystem::path& path);
    SdmReader(SdmReader&& other) noexcept;
    SdmReader& operator=(SdmReader&& other) noexcept;
    ~SdmReader();

    /// The next puzzle as 81 digits, or nothing at the end. Empty lines and titles are passed over.
    /// Throws BadRecord for a damaged puzzle, and the next call goes on after it. Throws
    /// std::filesystem::filesystem_error if the file cannot be read.
    std::optional<std::string> next();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace crosshatch
