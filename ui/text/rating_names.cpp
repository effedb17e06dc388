#include "ui/text/rating_names.h"

#include "core/rating/typical_time.h"

#include <array>

namespace crosshatch::internal {

QString RatingNames::level(Level level)
{
    static constexpr std::array<const char*, levelCount> names{
        QT_TR_NOOP("Easy"), QT_TR_NOOP("Medium"), QT_TR_NOOP("Hard"), QT_TR_NOOP("Expert"),
        QT_TR_NOOP("Extreme")};
    return tr(names[static_cast<int>(level)]);
}

QString RatingNames::typicalTime(int seconds, Level level)
{
    if (seconds >= longestToldSeconds)
        return tr("over %1 minutes").arg(wholeMinutes(longestToldSeconds));
    const int minutes = wholeMinutes(seconds);
    if (isToldToTheMinute(minutes, level))
        return tr("about %n minute(s)", nullptr, minutes);
    // From a fifth less to a third more, widened to fives.
    const int least = std::max(2, minutes * 4 / 5 / 5 * 5);
    const int most = (minutes * 4 / 3 / 5 + 1) * 5;
    return tr("%1 to %2 minutes").arg(least).arg(most);
}

QString RatingNames::levelAndRating(const Rating& rating)
{
    return level(rating.level) + u' ' + QString::fromStdString(difficultyText(rating.difficulty));
}

} // namespace crosshatch::internal
