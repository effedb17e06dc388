#include "ui/text/trait_sentences.h"

#include "core/traits/clue_traits.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {

QString TraitSentences::symmetry(CellSet clues)
{
    // In the order of ClueSymmetry.
    const std::array names{tr("quarter turn"),
                           tr("half turn"),
                           tr("left-right mirror"),
                           tr("top-bottom mirror"),
                           tr("diagonal from the top left"),
                           tr("diagonal from the top right")};
    QStringList found;
    for (ClueSymmetry each : symmetriesOf(clues))
        found << names[static_cast<int>(each)];
    if (found.empty())
        return tr("The pattern of the %n clue(s) has no symmetry.", nullptr, clues.size());
    //: %1 is a list such as "half turn and left-right mirror".
    return tr("Symmetry of the %n clue(s): %1.", nullptr, clues.size()).arg(Phrase::allOf(found));
}

QString TraitSentences::redundancy(Verdict verdict, CellSet redundant)
{
    if (verdict != Verdict::Unique)
        return tr("Only a puzzle whose clues give exactly one solution can have redundant clues.");
    if (redundant.empty())
        return tr("The puzzle is minimal: without any one clue it would have several solutions.");
    //: %1 is a list of cells.
    return tr("%n clue(s) are redundant, and any one of them could go: %1.", nullptr,
              redundant.size())
        .arg(Phrase::cells(redundant).text());
}

} // namespace crosshatch::internal
