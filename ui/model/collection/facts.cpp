#include "ui/model/collection/facts.h"

#include <QLocale>

namespace crosshatch::internal {
namespace {

template <Verdict Wanted>
bool hasVerdict(const Facts& facts)
{
    return facts.verdict == Wanted;
}

int verdictSortKey(const Facts& facts)
{
    return facts.verdict ? static_cast<int>(*facts.verdict) : FactTables::keyCount - 1;
}

} // namespace

std::span<const FactTables::Column> FactTables::columns()
{
    static constexpr std::array table{
        Column{QT_TR_NOOP("Clues"), [](const Facts& facts) -> int { return facts.clueCount; },
               [](const Facts& facts) { return QLocale().toString(facts.clueCount); }},
        Column{
            QT_TR_NOOP("Verdict"), verdictSortKey, verdictText,
            [](const Facts& facts) { return facts.verdict && facts.verdict != Verdict::Unique; }},
    };
    return table;
}

std::span<const FactTables::Filter> FactTables::filters()
{
    static constexpr std::array table{
        Filter{QT_TR_NOOP("All puzzles"), nullptr},
        Filter{QT_TR_NOOP("One solution"), hasVerdict<Verdict::Unique>},
        Filter{QT_TR_NOOP("Ambiguous"), hasVerdict<Verdict::Multiple>},
        Filter{QT_TR_NOOP("No solution"), hasVerdict<Verdict::None>},
    };
    return table;
}

QString FactTables::verdictText(const Facts& facts)
{
    if (!facts.verdict)
        return QStringLiteral("…");
    if (facts.verdict == Verdict::Unique)
        return tr("One solution");
    //: Said of a puzzle with more than one solution, in a narrow column.
    return facts.verdict == Verdict::Multiple ? tr("Ambiguous") : tr("No solution");
}

} // namespace crosshatch::internal
