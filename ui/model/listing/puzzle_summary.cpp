#include "ui/model/listing/puzzle_summary.h"

#include "core/catalogue/catalogue.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

#include <QLocale>

namespace crosshatch::internal {
namespace {

constexpr int unknownKey = SummaryTables::keyCount - 1;

/// Faulty puzzles, then by level and within it by rating. Only the ratings of Easy and Medium
/// overlap, and by less than the distance that levels are set apart here.
int levelSortKey(const PuzzleSummary& summary)
{
    constexpr int levelDistance = 10;
    if (summary.isRated())
        return std::min(unknownKey - 1,
                        summary.difficulty + levelDistance * static_cast<int>(summary.level));
    return summary.verdict && summary.verdict != Verdict::Unique
               ? static_cast<int>(*summary.verdict)
               : unknownKey;
}

} // namespace

void PuzzleSummary::setRating(const Rating& rating)
{
    difficulty = static_cast<std::uint8_t>(rating.difficulty);
    level = rating.level;
    hardest = rating.hardest;
}

std::span<const SummaryTables::Column> SummaryTables::columns()
{
    static constexpr std::array table{
        Column{QT_TR_NOOP("Clues"),
               [](const PuzzleSummary& summary) -> int { return summary.clueCount; },
               [](const PuzzleSummary& summary) { return QLocale().toString(summary.clueCount); }},
        Column{QT_TR_NOOP("Level"), levelSortKey, levelText,
               [](const PuzzleSummary& summary) {
                   return !summary.isEmpty() && summary.verdict
                          && summary.verdict != Verdict::Unique;
               }},
        Column{QT_TR_NOOP("Hardest step"),
               [](const PuzzleSummary& summary) {
                   return summary.isRated() ? static_cast<int>(summary.hardest) : unknownKey;
               },
               [](const PuzzleSummary& summary) {
                   return summary.isRated() ? TechniqueText::name(summary.hardest) : QString();
               }},
    };
    return table;
}

std::vector<SummaryTables::Filter> SummaryTables::filters()
{
    std::vector<Filter> table{{tr("All puzzles"), nullptr}};
    for (Verdict verdict : {Verdict::Unique, Verdict::Multiple, Verdict::None})
        table.push_back({verdictText(verdict), [verdict](const PuzzleSummary& summary) {
                             return !summary.isEmpty() && summary.verdict == verdict;
                         }});
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        table.push_back({RatingNames::level(level), [level](const PuzzleSummary& summary) {
                             return summary.isRated() && summary.level == level;
                         }});
    }
    for (Technique technique : allTechniques)
        if (!isExotic(technique))
            table.push_back(
                {TechniqueText::name(technique), [technique](const PuzzleSummary& summary) {
                     return summary.isRated() && summary.hardest == technique;
                 }});
    return table;
}

QString SummaryTables::levelText(const PuzzleSummary& summary)
{
    if (summary.isEmpty())
        //: Said of a grid without any clue, in a narrow column.
        return tr("Empty");
    if (summary.isRated())
        return RatingNames::levelAndRating({summary.difficulty, summary.level});
    return summary.verdict ? verdictText(*summary.verdict) : QStringLiteral("…");
}

QString SummaryTables::verdictText(Verdict verdict)
{
    if (verdict == Verdict::Unique)
        return tr("One solution");
    //: Said of a puzzle with more than one solution, in a narrow column.
    return verdict == Verdict::Multiple ? tr("Ambiguous") : tr("No solution");
}

} // namespace crosshatch::internal
