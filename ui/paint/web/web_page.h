#pragma once

#include "ui/model/playback/pace.h"
#include "ui/paint/pages/numbered_puzzle.h"
#include "ui/paint/web/svg_frames.h"

#include <QCoreApplication>

#include <stop_token>

namespace crosshatch::internal {

/// Worked solutions as one HTML file that needs nothing else. It is a plain list of steps, which
/// its script turns into a player. The parts come one by one, so that a long page can be streamed.
class WebPage {
    Q_DECLARE_TR_FUNCTIONS(WebPage)

public:
    explicit WebPage(const WalkOptions& options, const Pace& pace = {})
        : m_options(options)
        , m_pace(pace)
    {
    }

    /// The first puzzle's part includes the head of the page.
    std::string next(const NumberedPuzzle& puzzle, const std::stop_token& stop = {});
    /// Empty if there was no puzzle.
    std::string end() const;

private:
    static QString head(const QString& title);
    /// A part of the page from `resources/web`, with a label in each of its slots.
    static QString labelled(const char* name);

    WalkOptions m_options;
    Pace m_pace;
    SvgFrames m_frames;
    bool m_hasBegun = false;
};

} // namespace crosshatch::internal
