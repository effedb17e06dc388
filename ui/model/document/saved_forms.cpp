#include "ui/model/document/saved_forms.h"

#include "core/path/puzzle_outcome.h"
#include "core/repair/slips.h"

namespace crosshatch::internal {
namespace {

/// Whoever changes more clues than this may be entering another puzzle, and is asked.
constexpr int mostSlips = 3;

bool isTypedOver(const Position& saved, const Position& now)
{
    CellSet changed = differingCells(saved.clues, now.clues);
    // Adding clues to a puzzle that was saved half typed takes nothing from it.
    if (puzzleOutcome(saved).verdict != Verdict::Unique)
        changed &= saved.clues.filledCells();
    return changed.size() > mostSlips || (now.isBare() && !saved.isBare());
}

} // namespace

bool keepsMostClues(const Grid& now, const Grid& earlier)
{
    const CellSet kept = earlier.filledCells() - differingCells(earlier, now);
    return 2 * kept.size() >= earlier.filledCells().size();
}

SavedForms::SavedForms(const Collection& filed, const std::vector<ItemId>& edited)
    : m_itemCount(filed.storedItemCount())
{
    for (ItemId form : edited)
        noteEdit(filed, form);
}

void SavedForms::noteEdit(const Collection& collection, ItemId form)
{
    if (form.serial() < m_itemCount)
        m_edited.try_emplace(collection.item(form).id(), form);
}

std::vector<ItemId> SavedForms::edited() const
{
    std::vector<ItemId> forms;
    forms.reserve(m_edited.size());
    for (const auto& [puzzle, form] : m_edited)
        forms.push_back(form);
    return forms;
}

std::optional<PackedGrid> SavedForms::cluesOf(const Collection& collection, int index) const
{
    const std::optional<ItemId> saved =
        savedFormOf(collection, collection.puzzlePlacement(index).id);
    return saved ? std::optional(collection.item(*saved).clues()) : std::nullopt;
}

std::vector<SavedForms::TypedOver> SavedForms::typedOver(const Collection& collection) const
{
    std::vector<TypedOver> found;
    for (int index : collection.editedPuzzles()) {
        const ItemId form = collection.puzzlePlacement(index).id;
        const std::optional<ItemId> saved = savedFormOf(collection, form);
        if (saved
            && isTypedOver(collection.item(*saved).position(), collection.item(form).position()))
            found.push_back({index, *saved});
    }
    return found;
}

std::optional<ItemId> SavedForms::savedFormOf(const Collection& collection, ItemId form) const
{
    if (const auto found = m_edited.find(collection.item(form).id()); found != m_edited.end())
        return found->second;
    return form.serial() < m_itemCount ? std::optional(form) : std::nullopt;
}

} // namespace crosshatch::internal
