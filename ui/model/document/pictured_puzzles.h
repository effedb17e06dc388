#pragma once

#include "ui/picture/picture_reading.h"

#include <algorithm>
#include <deque>

namespace crosshatch::internal {

/// A puzzle that was read from a picture, and how far the user has checked it.
struct PicturedPuzzle {
    GridReading reading;
    /// The picture's file, if it had one.
    QString path;
    /// Where it was put in the collection.
    int index = 0;
    /// Every position that it has had. It is known by these, as its id changes with each edit.
    std::vector<Position> forms;
    bool isConfirmed = false;
    /// As they were last handed to the game.
    std::optional<Grid> confirmedEntries;

    bool hasHad(const Position& position) const { return std::ranges::count(forms, position) > 0; }
    /// Whether it can be taken as it is: no cell is marked, and no digit was taken for a player's.
    bool isClear() const
    {
        return (reading.doubtful | reading.corrected).empty() && forms.back().entries == Grid();
    }
};

/// The pictures behind some of a document's puzzles. They are not stored.
class PicturedPuzzles {
public:
    void add(const std::vector<GridReading>& grids, const QString& path, int firstIndex);
    void followEdit(const Position& before, const Position& after);

    /// Null if the puzzle did not come from a picture.
    PicturedPuzzle* find(const Position& puzzle);
    std::deque<PicturedPuzzle>& all() { return m_puzzles; }
    bool wereReadFrom(const QString& path) const;

private:
    std::deque<PicturedPuzzle> m_puzzles;
};

} // namespace crosshatch::internal
