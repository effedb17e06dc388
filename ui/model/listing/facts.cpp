#include "ui/model/listing/facts.h"

#include "ui/text/rating_names.h"
#include "ui/text/technique_text.h"

#include <QLocale>

namespace crosshatch::internal {
namespace {

constexpr int unknownKey = FactTables::keyCount - 1;

/// Faulty puzzles, then by level and within it by rating. Only the ratings of Easy and Medium
/// overlap, and by less than the distance that levels are set apart here.
int levelSortKey(const Facts& facts)
{
    constexpr int levelDistance = 10;
    if (facts.isRated())
        return std::min(unknownKey - 1,
                        facts.difficulty + levelDistance * static_cast<int>(facts.level));
    return facts.verdict && facts.verdict != Verdict::Unique ? static_cast<int>(*facts.verdict)
                                                             : unknownKey;
}

} // namespace

void Facts::setRating(const Rating& rating)
{
    difficulty = static_cast<std::uint8_t>(rating.difficulty);
    level = rating.level;
    hardest = rating.hardest;
}

std::span<const FactTables::Column> FactTables::columns()
{
    static constexpr std::array table{
        Column{QT_TR_NOOP("Clues"), [](const Facts& facts) -> int { return facts.clueCount; },
               [](const Facts& facts) { return QLocale().toString(facts.clueCount); }},
        Column{QT_TR_NOOP("Level"), levelSortKey, levelText,
               [](const Facts& facts) {
                   return !facts.isEmpty() && facts.verdict && facts.verdict != Verdict::Unique;
               }},
        Column{QT_TR_NOOP("Hardest step"),
               [](const Facts& facts) {
                   return facts.isRated() ? static_cast<int>(facts.hardest) : unknownKey;
               },
               [](const Facts& facts) {
                   return facts.isRated() ? TechniqueText::name(facts.hardest) : QString();
               }},
    };
    return table;
}

std::vector<FactTables::Filter> FactTables::filters()
{
    std::vector<Filter> table{{tr("All puzzles"), nullptr}};
    for (Verdict verdict : {Verdict::Unique, Verdict::Multiple, Verdict::None})
        table.push_back({verdictText(verdict), [verdict](const Facts& facts) {
                             return !facts.isEmpty() && facts.verdict == verdict;
                         }});
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        table.push_back(
            {RatingNames::level(level),
             [level](const Facts& facts) { return facts.isRated() && facts.level == level; },
             index == 0});
    }
    for (Technique technique : allTechniques)
        table.push_back({TechniqueText::name(technique),
                         [technique](const Facts& facts) {
                             return facts.isRated() && facts.hardest == technique;
                         },
                         technique == *allTechniques.begin()});
    return table;
}

QString FactTables::levelText(const Facts& facts)
{
    if (facts.isEmpty())
        //: Said of a grid without any clue, in a narrow column.
        return tr("Empty");
    if (facts.isRated())
        return RatingNames::levelAndRating({facts.difficulty, facts.level});
    return facts.verdict ? verdictText(*facts.verdict) : QStringLiteral("…");
}

QString FactTables::verdictText(Verdict verdict)
{
    if (verdict == Verdict::Unique)
        return tr("One solution");
    //: Said of a puzzle with more than one solution, in a narrow column.
    return verdict == Verdict::Multiple ? tr("Ambiguous") : tr("No solution");
}

} // namespace crosshatch::internal
