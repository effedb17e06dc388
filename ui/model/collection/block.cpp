#include "ui/model/collection/block.h"

#include <QString>

namespace crosshatch::internal {
namespace {

Block::Item itemUpTo(std::size_t end, ItemKind kind, std::size_t detail)
{
    return {static_cast<std::uint32_t>(end), static_cast<std::uint32_t>(detail), kind};
}

} // namespace

Block Block::of(const std::vector<Position>& puzzles)
{
    Block block;
    for (const Position& puzzle : puzzles)
        block.addPuzzle(puzzle, 0);
    return block;
}

void Block::addPuzzle(const PackedGrid& grid, std::size_t end)
{
    items.push_back(itemUpTo(end, ItemKind::Puzzle, clues.size()));
    clues.push_back(grid);
}

void Block::addPuzzle(const Record& record, std::size_t end)
{
    addPuzzle(*record.position(), end, QString::fromStdU32String(record.title).toStdString());
}

void Block::addPuzzle(const Position& position, std::size_t end, std::string_view title)
{
    setTitle(clues.size(), title);
    addPuzzle(PackedGrid::of(position.clues), end);
    if (position.isBare())
        return;
    PackedGame& cells = games[items.back().detail];
    for (Cell cell : CellSet::all())
        cells[cell.index()] = static_cast<std::uint16_t>(
            position.notes[cell].bits() | position.entries.value(cell) << Digit::count);
}

void Block::addCopyOf(const ItemView& puzzle)
{
    text += puzzle.text();
    setTitle(clues.size(), puzzle.title());
    if (puzzle.hasGame())
        addPuzzle(puzzle.position(), text.size());
    else
        addPuzzle(puzzle.clues(), text.size());
}

void Block::setTitle(std::size_t puzzle, std::string_view title)
{
    if (title.empty())
        return;
    titleEnds.resize(puzzle, static_cast<std::uint32_t>(titles.size()));
    titleEnds.push_back(static_cast<std::uint32_t>(titles.append(title).size()));
}

void Block::addProblem(const ParseError& error, std::size_t end)
{
    items.push_back(itemUpTo(end, ItemKind::Problem, errors.size()));
    errors.push_back(error);
}

void Block::addText(std::size_t end)
{
    items.push_back(itemUpTo(end, ItemKind::Text, 0));
}

std::string_view ItemView::text() const
{
    const std::size_t begin = m_index == 0 ? 0 : m_block.items[m_index - 1].end;
    return std::string_view(m_block.text).substr(begin, m_block.items[m_index].end - begin);
}

std::string_view ItemView::title() const
{
    if (detail() >= m_block.titleEnds.size())
        return {};
    const std::size_t begin = detail() == 0 ? 0 : m_block.titleEnds[detail() - 1];
    return std::string_view(m_block.titles).substr(begin, m_block.titleEnds[detail()] - begin);
}

Position ItemView::position() const
{
    Position position{clues().unpacked()};
    if (const auto found = m_block.games.find(detail()); found != m_block.games.end())
        for (Cell cell : CellSet::all()) {
            const std::uint16_t bits = found->second[cell.index()];
            position.notes[cell] = DigitSet::fromBits(bits) & DigitSet::all();
            position.entries.setValue(cell, bits >> Digit::count);
        }
    return position;
}

} // namespace crosshatch::internal
