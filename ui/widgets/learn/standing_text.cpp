#include "ui/widgets/learn/standing_text.h"

#include <QLocale>

namespace crosshatch::internal {

QString StandingText::brief(const Standing& standing, QDate today)
{
    if (standing.isLearned() || standing.wasOverlooked)
        //: A lesson is due for practice. Keep it short.
        return standing.isDue(today) ? tr("due") : QStringLiteral("✓");
    return standing.unaided == 0
               ? QString()
               : QStringLiteral("%1/%2").arg(standing.unaided).arg(Standing::drillsToLearn);
}

QString StandingText::inFull(const Standing& standing, QDate today)
{
    if (standing.wasOverlooked)
        return tr("Overlooked in a game, and due for practice");
    if (!standing.isLearned())
        return tr("Solved unaided: %1 of %2").arg(standing.unaided).arg(Standing::drillsToLearn);
    if (standing.isDue(today))
        return tr("Learned, and due for practice");
    //: %1 is a date
    return tr("Learned. Practise it again on %1.")
        .arg(QLocale().toString(standing.due, QLocale::ShortFormat));
}

} // namespace crosshatch::internal
