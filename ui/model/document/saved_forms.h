#pragma once

#include "ui/model/collection/collection.h"

namespace crosshatch::internal {

/// Entries and games go along with corrected clues. Whoever changes most is entering another
/// puzzle.
bool keepsMostClues(const Grid& now, const Grid& earlier);

/// Knows which puzzles of a collection its file has, and in what form. That tells a correction from
/// another puzzle that was typed over a saved one.
class SavedForms {
public:
    struct TypedOver {
        int index;
        ItemId saved;
    };

    SavedForms() = default;
    /// The file has the puzzles as `filed` has them, but for those of which `edited` has a form.
    explicit SavedForms(const Collection& filed, const std::vector<ItemId>& edited = {});

    /// `filed` has grown by more of the file.
    void extendTo(const Collection& filed) { m_itemCount = filed.storedItemCount(); }
    /// `form` is about to be replaced by another form of the same puzzle.
    void noteEdit(const Collection& collection, ItemId form);
    /// The saved forms of the puzzles that were edited since.
    std::vector<ItemId> edited() const;

    /// The clues that the file has for this puzzle. Nothing if it was added since.
    std::optional<PackedGrid> cluesOf(const Collection& collection, int index) const;
    /// The puzzles that differ from their saved form by more than a correction.
    std::vector<TypedOver> typedOver(const Collection& collection) const;

private:
    std::optional<ItemId> savedFormOf(const Collection& collection, ItemId form) const;

    /// Items with a lower serial are older than the file.
    int m_itemCount = 0;
    std::map<PuzzleId, ItemId> m_edited;
};

} // namespace crosshatch::internal
