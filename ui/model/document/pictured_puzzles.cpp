#include "ui/model/document/pictured_puzzles.h"

#include "ui/model/document/stored_file.h"

#include <algorithm>

namespace crosshatch::internal {

void PicturedPuzzles::add(const std::vector<GridReading>& grids, const QString& path,
                          PuzzleId firstId, int firstIndex)
{
    for (int id = static_cast<int>(firstId); const GridReading& grid : grids)
        m_puzzles.emplace(PuzzleId(id++), PicturedPuzzle{grid, path, firstIndex++});
}

PicturedPuzzle* PicturedPuzzles::find(PuzzleId puzzle)
{
    const auto found = m_puzzles.find(puzzle);
    return found == m_puzzles.end() ? nullptr : &found->second;
}

bool PicturedPuzzles::wereReadFrom(const QString& path) const
{
    return std::ranges::any_of(m_puzzles, [&path](const auto& each) {
        return StoredFile{.path = each.second.path}.isAt(path);
    });
}

} // namespace crosshatch::internal
