#include "core/format/writer.h"

#include "core/board/board.h"
#include "core/format/progress.h"

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

using CellTexts = Table<Cell, std::string>;

/// What goes between the cells of a row and between the rows.
struct Separators {
    std::string_view cells;
    std::string_view boxes;
    std::string_view bands;
};

std::string rowsText(const CellTexts& texts, const Separators& between)
{
    std::string text;
    for (Cell cell : CellSet::all()) {
        text += texts[cell];
        if (cell.column() < 8)
            text += cell.column() % 3 == 2 ? between.boxes : between.cells;
        else
            text += '\n';
        if (cell == Cell::at(2, 8) || cell == Cell::at(5, 8))
            text += between.bands;
    }
    return text;
}

std::string groupText(DigitSet digits)
{
    std::string text;
    for (Digit digit : digits)
        text += static_cast<char>('0' + digit.value());
    return text;
}

CellTexts dottedCells(const Grid& grid)
{
    CellTexts texts;
    for (Cell cell : CellSet::all())
        texts[cell] = grid[cell] ? groupText({*grid[cell]}) : ".";
    return texts;
}

bool holdsNotes(const Position& position)
{
    return position.notes != Table<Cell, DigitSet>();
}

std::string sdkSections(const Position& position)
{
    std::string text;
    if (position.entries != Grid())
        text += "[State]\n" + rowsText(dottedCells(Board(position).grid()), {});
    if (holdsNotes(position)) {
        CellTexts notes;
        for (Cell cell : CellSet::all())
            notes[cell] = groupText(position.notes[cell]);
        text += "[PencilMarks]\n" + rowsText(notes, {.cells = ",", .boxes = ","});
    }
    return text;
}

std::string ssText(const Position& position)
{
    std::string moves;
    for (Cell cell : position.entries.filledCells())
        moves += SavedMove{{cell, *position.entries[cell]}, true}.toText() + '\n';
    if (holdsNotes(position)) {
        const Board withoutNotes(Position{position.clues, position.entries});
        for (Cell cell : withoutNotes.openCells())
            if (!position.notes[cell].empty())
                for (Digit digit : withoutNotes.candidates(cell) - position.notes[cell])
                    moves += SavedMove{{cell, digit}, false}.toText() + '\n';
    }
    return rowsText(dottedCells(position.clues), {.boxes = "|", .bands = "-----------\n"})
           + (moves.empty() ? "" : "\n") + moves;
}

CellTexts pencilMarkCells(const Position& position)
{
    const Board board(position);
    CellTexts texts;
    for (Cell cell : CellSet::all()) {
        DigitSet digits = position.notes[cell];
        if (const std::optional<Digit> digit = board.grid()[cell])
            digits = {*digit};
        if (digits.empty())
            digits = board.candidates(cell);
        // The format cannot say that nothing is left, and the clues show it anyway.
        texts[cell] = groupText(digits.empty() ? DigitSet::all() : digits);
    }
    return texts;
}

std::string pencilMarksText(const Position& position)
{
    CellTexts texts = pencilMarkCells(position);
    std::string rule = "+";
    for (int column = 0; column < 9; ++column) {
        const CellSet cells = cellsOf(House::column(column));
        std::size_t width = 0;
        for (Cell cell : cells)
            width = std::max(width, texts[cell].size());
        for (Cell cell : cells) {
            texts[cell].resize(width, ' ');
            texts[cell] = (column == 0 ? "| " : " ") + texts[cell] + (column == 8 ? " |" : " ");
        }
        rule += std::string(width + 2, '-') + (column % 3 == 2 ? "+" : "");
    }
    rule += '\n';
    return rule + rowsText(texts, {.boxes = "|", .bands = rule}) + rule;
}

} // namespace

PuzzleWriter PuzzleWriter::continuing(Format format, bool hasSections)
{
    PuzzleWriter writer(format);
    writer.m_first = false;
    writer.m_sectioned = hasSections;
    return writer;
}

std::string PuzzleWriter::next(const Position& position)
{
    if (m_format == Format::Sdm)
        return position.clues.toSdm() + '\n';
    const std::string gap = std::exchange(m_first, false) ? "" : "\n";
    if (m_format == Format::Ss)
        return gap + ssText(position);
    if (m_format == Format::PencilMarks)
        return gap + pencilMarksText(position);
    const std::string sections = sdkSections(position);
    m_sectioned |= !sections.empty();
    return gap + (m_sectioned ? "[Puzzle]\n" : "") + rowsText(dottedCells(position.clues), {})
           + sections;
}

} // namespace crosshatch::internal
