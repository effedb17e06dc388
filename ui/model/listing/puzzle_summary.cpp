#include "ui/model/listing/puzzle_summary.h"

#include "core/catalogue/catalogue.h"
#include "core/rating/typical_time.h"
#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

#include <QLocale>

namespace crosshatch::internal {
namespace {

constexpr int unknownKey = SummaryTables::keyCount - 1;

static_assert(PuzzleSummary::unknown == unknownKey);

/// Faulty puzzles, then by level and within it by minutes.
int levelSortKey(const PuzzleSummary& summary)
{
    constexpr int keysForLevel = 40;
    if (summary.isRated) {
        const int shortest = summary.level == Level::Extreme ? longestToldMinutes : 0;
        return keysForLevel * (1 + static_cast<int>(summary.level))
               + std::clamp(summary.minutes - shortest, 0, keysForLevel - 1);
    }
    return summary.verdict && summary.verdict != Verdict::Unique
               ? static_cast<int>(*summary.verdict)
               : unknownKey;
}

/// Stands in for a number that is still to come, or that a faulty puzzle never gets.
QString placeholderFor(const PuzzleSummary& summary)
{
    return summary.verdict == Verdict::Unique ? QStringLiteral("…") : QString();
}

constexpr SummaryTables::Column minutesColumn(const char* title)
{
    return {.title = title,
            .sortKey = [](const PuzzleSummary& summary) -> int { return summary.minutes; },
            .text =
                [](const PuzzleSummary& summary) {
                    return summary.minutes == PuzzleSummary::unknown
                               ? placeholderFor(summary)
                               : RatingNames::briefTime(summary.minutes, summary.level);
                },
            .inFull =
                [](const PuzzleSummary& summary) {
                    return summary.minutes == PuzzleSummary::unknown || summary.minutes == 0
                               ? QString()
                               : RatingNames::typicalTime(60 * summary.minutes, summary.level);
                }};
}

constexpr SummaryTables::Column seColumn(const char* title)
{
    return {.title = title,
            .sortKey = [](const PuzzleSummary& summary) -> int { return summary.seRating; },
            .text =
                [](const PuzzleSummary& summary) {
                    return summary.seRating == PuzzleSummary::unknown
                               ? placeholderFor(summary)
                               : RatingNames::briefSeRating(summary.seRating);
                },
            .inFull =
                [](const PuzzleSummary& summary) {
                    return summary.seRating == PuzzleSummary::unknown
                               ? QString()
                               : RatingNames::seRating(summary.seRating);
                }};
}

} // namespace

bool PuzzleSummary::lacks(Measure measure) const
{
    if (verdict != Verdict::Unique)
        return false;
    if (measure == Measure::Level)
        return !isRated;
    return (measure == Measure::Minutes ? minutes : seRating) == unknown;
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
        minutesColumn(QT_TR_NOOP("Minutes")),
        //: Short for Sudoku Explainer, a program whose ratings forums quote.
        seColumn(QT_TR_NOOP("SE")),
        Column{QT_TR_NOOP("Hardest step"),
               [](const PuzzleSummary& summary) {
                   return summary.isRated ? static_cast<int>(summary.hardest) : unknownKey;
               },
               [](const PuzzleSummary& summary) {
                   return summary.isRated ? TechniqueText::name(summary.hardest) : QString();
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
                             return summary.isRated && summary.level == level;
                         }});
    }
    for (Technique technique : allTechniques)
        if (!isExotic(technique))
            table.push_back(
                {TechniqueText::name(technique), [technique](const PuzzleSummary& summary) {
                     return summary.isRated && summary.hardest == technique;
                 }});
    return table;
}

QString SummaryTables::levelText(const PuzzleSummary& summary)
{
    if (summary.isEmpty())
        //: Said of a grid without any clue, in a narrow column.
        return tr("Empty");
    if (summary.isRated)
        return RatingNames::level(summary.level);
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
