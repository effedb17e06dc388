#include "ui/text/rating_names.h"

#include "core/rating/typical_time.h"
#include "core/se/se_rating.h"

#include <QLocale>

#include <array>

namespace crosshatch::internal {
namespace {

/// Nine in ten estimates of Sudoku Explainer's rating are off by no more than this.
constexpr Difficulty seEstimateError = 5;

/// From a fifth less to a third more, widened to fives.
std::pair<int, int> roughlyMinutes(int minutes)
{
    const int least = minutes * 4 / 5;
    const int most = minutes * 4 / 3;
    return {std::max(2, least - least % 5), most - most % 5 + 5};
}

} // namespace

QString RatingNames::level(Level level)
{
    static constexpr std::array<const char*, levelCount> names{
        QT_TR_NOOP("Easy"), QT_TR_NOOP("Medium"), QT_TR_NOOP("Hard"), QT_TR_NOOP("Expert"),
        QT_TR_NOOP("Extreme")};
    return tr(names[static_cast<int>(level)]);
}

QString RatingNames::typicalTime(int seconds, Level level)
{
    const int minutes = wholeMinutes(seconds);
    if (minutes >= longestToldMinutes || level == Level::Extreme)
        return tr("over %1 minutes").arg(longestToldMinutes);
    if (isToldToTheMinute(minutes, level))
        return tr("about %n minute(s)", nullptr, minutes);
    const auto [least, most] = roughlyMinutes(minutes);
    return tr("%1 to %2 minutes").arg(least).arg(most);
}

QString RatingNames::briefTime(int minutes, Level level)
{
    if (minutes >= longestToldMinutes || level == Level::Extreme)
        return QStringLiteral("%L1+").arg(longestToldMinutes);
    if (isToldToTheMinute(minutes, level))
        return QLocale().toString(minutes);
    const auto [least, most] = roughlyMinutes(minutes);
    return QStringLiteral("%L1–%L2").arg(least).arg(most);
}

QString RatingNames::levelAndTime(Level level, int seconds)
{
    // A full grid takes no time.
    return RatingNames::level(level)
           + (seconds > 0 ? " · " + typicalTime(seconds, level) : QString());
}

QString RatingNames::briefSeRating(Difficulty rating)
{
    return QString::fromStdString((rating > hardestBySeRules ? "≈" : "") + difficultyText(rating));
}

QString RatingNames::awaitedSeRating()
{
    return tr("Working out the Sudoku Explainer (SE) rating…");
}

QString RatingNames::seRating(Difficulty rating)
{
    QString sentence = tr("Sudoku Explainer (SE) rating: %1.").arg(briefSeRating(rating));
    if (rating <= hardestBySeRules)
        return sentence;
    return sentence + u' '
           + tr("An estimate: within %1 of Sudoku Explainer's for nine such puzzles in ten.")
                 .arg(QString::fromStdString(difficultyText(seEstimateError)));
}

} // namespace crosshatch::internal
