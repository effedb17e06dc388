#include "ui/model/playback/beats.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr double secondsToFade = 0.25;
constexpr double secondsToShow = 0.9;
/// However many reasons a pattern has, so that whoever steps to it is not kept waiting.
constexpr double mostSecondsToShowAll = 1.8;
constexpr double secondsToDrawLink = 0.45;
constexpr double secondsToPlayCase = 1.6;
/// The part of a brief scene in which its picture builds up.
constexpr double buildingShare = 0.5;
/// The end of the last beat, while its words are still being read.
constexpr double secondsToPlace = 0.4;

double secondsToRead(int words)
{
    return words * 60 / Beats::wordsPerMinute;
}

/// How long the picture of a step needs, however few its words are.
double secondsToTakeIn(const Step& step)
{
    constexpr double forSingle = 1.1;
    constexpr double forPattern = 3;
    const auto parts = static_cast<double>(step.links.size() + step.marks.size());
    return isSingle(step.technique) ? forSingle : forPattern + parts * secondsToDrawLink;
}

double shareOf(double elapsed, double duration)
{
    return std::clamp(elapsed / duration, 0.0, 1.0);
}

} // namespace

bool followsLinks(const Explanation& words)
{
    return std::ranges::any_of(words.reasons,
                               [](const Reason& reason) { return reason.links.count > 0; });
}

double progressOfItem(double progress, std::size_t index, std::size_t count)
{
    return shareOf(progress * static_cast<double>(count) - static_cast<double>(index), 1);
}

Beats::Beats(const Scene& scene, const Explanation& words)
    : m_beats{}
    , m_recallsPattern(words.recallsPattern)
{
    if (words.isBrief) {
        const double seconds =
            std::max(secondsToRead(words.opening.wordCount()), secondsToTakeIn(*scene.step));
        m_beats.push_back({std::min(buildingShare * seconds, mostSecondsToShowAll), seconds});
        return;
    }
    const bool hasLinks = followsLinks(words);
    m_isChain = hasLinks && isChainOrNet(scene.step->technique);
    m_isStaged = scene.step != nullptr && isExotic(scene.step->technique)
                 && scene.step->branches.empty() && !m_recallsPattern;
    Telling telling{.dimsTheRest = m_isChain};
    const auto tellingSoFar = [&] { return hasLinks ? std::optional(telling) : std::nullopt; };

    // The title is read along with the opening.
    add(Explanation{words.title, words.opening}.wordCount(), secondsToFade, tellingSoFar());
    m_showingBeats = static_cast<int>(
        std::ranges::count_if(words.reasons, [](const Reason& reason) { return !reason.played; }));
    const double secondsToShowOne =
        std::min(secondsToShow, mostSecondsToShowAll / std::max(1, m_showingBeats));
    for (const Reason& reason : words.reasons) {
        telling.links = reason.links;
        telling.inCase = reason.inCase;
        const double toSettle = reason.played ? secondsToPlayCase
                                : m_isChain   ? secondsToDrawLink
                                              : secondsToShowOne;
        add(reason.sentence.wordCount(), toSettle, tellingSoFar());
        m_beats.back().played = reason.played;
    }
    add(words.conclusion.wordCount(), secondsToFade, std::nullopt);
}

double Beats::secondsBefore(int beat) const
{
    double sum = 0;
    for (const Beat& earlier : std::span(m_beats).first(beat))
        sum += earlier.seconds;
    return sum;
}

Moment Beats::momentAt(int beat, double seconds) const
{
    if (last() == 0)
        return momentOfBrief(seconds);
    const double progress = shareOf(seconds, secondsToSettle(beat));
    if (beat == last())
        return {.show = last() > 1 ? 1 : progress,
                .conclude = progress,
                .place = shareOf(seconds - (this->seconds(beat) - secondsToPlace), secondsToPlace)};

    if (m_beats[beat].played)
        return {.conclude = 0, .played = m_beats[beat].played, .caseProgress = progress};

    Moment moment{.conclude = 0, .telling = m_beats[beat].telling};
    moment.ask = beat == 0 ? progress : 1;
    moment.show = beat == 0 ? 0 : (beat - 1 + progress) / m_showingBeats;
    if (!m_recallsPattern)
        moment.reasonsGiven = beat == 0 ? 0 : beat - 1 + progress;
    if (moment.telling)
        moment.telling->progress = progress;
    return moment;
}

/// The three changes overlap a little, and the digit goes in at the very end.
Moment Beats::momentOfBrief(double seconds) const
{
    const double built = seconds / secondsToSettle(0);
    return {.ask = shareOf(built, 0.25),
            .show = shareOf(built - 0.125, 0.625),
            .conclude = shareOf(built - 0.75, 0.25),
            .place = shareOf(seconds - (this->seconds(0) - secondsToFade), secondsToFade)};
}

void Beats::add(int words, double secondsToSettle, const std::optional<Telling>& telling)
{
    m_beats.push_back({secondsToSettle,
                       std::max(secondsToRead(words), secondsToSettle + 1.5 * secondsToPlace),
                       telling});
}

} // namespace crosshatch::internal
