#include "ui/model/document/pictured_puzzles.h"

#include "ui/model/document/stored_file.h"

#include <algorithm>

namespace crosshatch::internal {

void PicturedPuzzles::add(const std::vector<GridReading>& grids, const QString& path,
                          int firstIndex)
{
    for (const GridReading& grid : grids)
        m_puzzles.push_back({grid, path, firstIndex++, {grid.position}});
}

void PicturedPuzzles::followEdit(const Position& before, const Position& after)
{
    if (PicturedPuzzle* pictured = find(before))
        pictured->forms.push_back(after);
}

PicturedPuzzle* PicturedPuzzles::find(const Position& puzzle)
{
    // The latest first, as the same picture may have been read twice.
    const auto found =
        std::find_if(m_puzzles.rbegin(), m_puzzles.rend(),
                     [&puzzle](const PicturedPuzzle& each) { return each.hasHad(puzzle); });
    return found == m_puzzles.rend() || puzzle == Position() ? nullptr : &*found;
}

bool PicturedPuzzles::wereReadFrom(const QString& path) const
{
    return std::ranges::any_of(m_puzzles, [&path](const PicturedPuzzle& each) {
        return StoredFile{.path = each.path}.isAt(path);
    });
}

} // namespace crosshatch::internal
