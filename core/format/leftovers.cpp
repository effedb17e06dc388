#include "core/format/leftovers.h"

#include "core/exact/solver.h"
#include "core/format/cell_text.h"
#include "core/format/line_recognisers.h"
#include "core/format/solutions.h"

namespace crosshatch::internal {
namespace {

std::string digitsAndBlanks(std::string_view text, char blank)
{
    std::string cells;
    for (char character : text)
        if (digitCharacters.has(character) || character == blank)
            cells += character;
    return cells;
}

/// Each character of `text` that is no digit, once.
std::string possibleBlanks(std::string_view text)
{
    std::string blanks;
    for (char character : text)
        if (!digitCharacters.has(character) && blanks.find(character) == std::string::npos)
            blanks += character;
    return blanks;
}

/// So many cells may be missing at the ends, as spaces get trimmed, or belong to a label.
constexpr std::size_t cellSlack = 9;

bool holdsSoundPuzzle(std::string cells)
{
    if (cells.size() + cellSlack < Cell::count || cells.size() > Cell::count + cellSlack)
        return false;
    const std::string padding(Cell::count - std::min<std::size_t>(cells.size(), Cell::count), '0');
    cells = padding + cells + padding;
    for (std::size_t at = 0; at + Cell::count <= cells.size(); ++at)
        if (const Grid grid = gridOfCells(std::string_view(cells).substr(at));
            grid.filledCells() != CellSet::all() && isSound(grid))
            return true;
    return false;
}

} // namespace

std::optional<ParseError> unreadPuzzleIn(const TidyLine& line, std::string_view text)
{
    if (std::ranges::count_if(text, valueOfCell) < fewestCluesOfAnyPuzzle)
        return std::nullopt;
    const auto digits =
        std::ranges::count_if(text, [](char each) { return digitCharacters.has(each); });
    for (char blank : possibleBlanks(text)) {
        if (static_cast<std::size_t>(digits + std::ranges::count(text, blank)) + cellSlack
            < Cell::count)
            continue;
        // Words part the stretches that are tried.
        const auto isOtherLetter = [blank](char each) { return isLetter(each) && each != blank; };
        for (auto begin = text.begin(); begin != text.end();) {
            const auto end = std::find_if(begin, text.end(), isOtherLetter);
            const std::string_view stretch(begin, end);
            if (holdsSoundPuzzle(digitsAndBlanks(stretch, blank))) {
                const std::size_t at = stretch.find(blank);
                const bool isStray =
                    at != std::string_view::npos && blank != ' ' && !cellCharacters.has(blank);
                return isStray ? strayCharacterError(line, stretch[at])
                               : ParseError{.kind = ParseError::Kind::UnreadGrid};
            }
            begin = std::find_if_not(end, text.end(), isOtherLetter);
        }
    }
    return std::nullopt;
}

std::optional<ParseError> UnreadRows::add(const TidyLine& line)
{
    constexpr std::size_t longestRow = 1024;
    if (line.text().size() > longestRow) {
        clear();
        return std::nullopt;
    }
    if (m_rows.size() == 9)
        m_rows.pop_front();
    m_rows.push_back({std::string(line.text()), line.raw().number});
    // A row has nine digits at most, and perhaps a number.
    const auto digits = std::ranges::count_if(line.text(), valueOfCell);
    if (m_rows.size() < 9 || digits > 10
        || (digits == 0 && !digitCharacters.hasAnyOf(m_rows[7].text)))
        return std::nullopt;
    for (char blank : '0' + possibleBlanks(m_rows[4].text))
        if (makeGridWith(blank)) {
            const LineNumber first = m_rows.front().line;
            clear();
            return ParseError{.kind = ParseError::Kind::UnreadGrid, .line = first};
        }
    return std::nullopt;
}

bool UnreadRows::makeGridWith(char blank) const
{
    // A typo makes two or three cells clash, and digits that are no grid many more.
    constexpr int mostClashes = 3;
    std::string cells;
    for (const Row& row : m_rows) {
        const std::string more = digitsAndBlanks(row.text, blank);
        // A row may be numbered, and anything may come before the first.
        if (more.size() < 9 || (more.size() > 10 && !cells.empty()))
            return false;
        cells += more.substr(more.size() - 9);
    }
    const Grid grid = gridOfCells(cells);
    return grid.filledCells().size() >= fewestCluesOfAnyPuzzle
           && grid.clashes().size() <= mostClashes;
}

bool CellColumn::add(std::string_view text, LineNumber line)
{
    constexpr std::size_t mostCells = std::size_t{4096} * Cell::count;
    if (text.size() != 1 || !cellCharacters.has(text.front()))
        return false;
    if (m_cells.empty())
        m_firstLine = line;
    m_cells += text;
    return m_cells.size() < mostCells;
}

std::vector<Record> CellColumn::take()
{
    const std::string cells = std::exchange(m_cells, {});
    const auto clues = static_cast<std::size_t>(std::ranges::count_if(cells, valueOfCell));
    if (cells.size() < shortestDamagedPuzzle || clues < fewestCluesOfAnyPuzzle
        || !hasBlanksOfPuzzle(cells.size() - clues, cells.size()))
        return {};
    if (cells.size() % Cell::count != 0)
        return {embeddedRecord(wrongCellCount(cells.size()), m_firstLine)};
    std::vector<Record> records;
    for (std::size_t at = 0; at < cells.size(); at += Cell::count)
        records.push_back(
            embeddedRecord(Position{.clues = gridOfCells(std::string_view(cells).substr(at))},
                           m_firstLine + static_cast<LineNumber>(at)));
    return records;
}

} // namespace crosshatch::internal
