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
/// The end of the last beat, while its words are still being read.
constexpr double secondsToPlace = 0.4;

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
    const bool hasLinks = followsLinks(words);
    m_isChain = hasLinks && isChainOrNet(scene.step->technique);
    m_isStaged = scene.step != nullptr && isExotic(scene.step->technique)
                 && scene.step->branches.empty() && !m_recallsPattern;
    Telling telling{.dimsTheRest = m_isChain};
    const auto tellingSoFar = [&] { return hasLinks ? std::optional(telling) : std::nullopt; };

    // The title is read along with the opening.
    add(Explanation{words.title, words.opening}.wordCount(), secondsToFade, tellingSoFar());
    const double secondsToShowOne = std::min(
        secondsToShow,
        mostSecondsToShowAll / static_cast<double>(std::max<std::size_t>(1, words.reasons.size())));
    for (const Reason& reason : words.reasons) {
        telling.links = {telling.links.end(), reason.links.count};
        telling.inCase = reason.inCase;
        add(reason.sentence.wordCount(), m_isChain ? secondsToDrawLink : secondsToShowOne,
            tellingSoFar());
    }
    add(words.conclusion.wordCount(), secondsToFade, std::nullopt);
}

Moment Beats::momentAt(int beat, double seconds) const
{
    const double progress = shareOf(seconds, secondsToSettle(beat));
    if (beat == last())
        return {.show = last() > 1 ? 1 : progress,
                .conclude = progress,
                .place = shareOf(seconds - (this->seconds(beat) - secondsToPlace), secondsToPlace)};

    Moment moment{.conclude = 0, .telling = m_beats[beat].telling};
    moment.ask = beat == 0 ? progress : 1;
    moment.show = beat == 0 ? 0 : (beat - 1 + progress) / (last() - 1);
    if (!m_recallsPattern)
        moment.reasonsGiven = beat == 0 ? 0 : beat - 1 + progress;
    if (moment.telling)
        moment.telling->progress = progress;
    return moment;
}

void Beats::add(int words, double secondsToSettle, const std::optional<Telling>& telling)
{
    const double secondsToRead = words * 60 / wordsPerMinute;
    m_beats.push_back({secondsToSettle,
                       std::max(secondsToRead, secondsToSettle + 1.5 * secondsToPlace), telling});
}

} // namespace crosshatch::internal
