#pragma once

#include "ui/model/playback/beats.h"
#include "ui/model/playback/outline.h"
#include "ui/model/playback/pace.h"
#include "ui/paint/pages/numbered_puzzle.h"
#include "ui/paint/web/svg_frames.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// One puzzle of a web page: its chapters as links, and an article for each scene. The articles
/// carry all their timing, so the page's script works out none. `scenes.js` reads them.
class WebSection {
    Q_DECLARE_TR_FUNCTIONS(WebSection)

public:
    WebSection(const NumberedPuzzle& puzzle, const Storyboard& storyboard, const Pace& pace,
               SvgFrames& frames);

    QString html(const QString& title, const std::stop_token& stop);

private:
    /// "p2-s7" for step 7 of puzzle 2, "p2-s7-3" for a scene inside it, and "p2-end".
    QString idOf(int index) const;
    bool holdsKeyStep(int first, int last) const;
    QString listEntry(const Outline::Row& row) const;
    QString startArticle();
    QString sceneArticle(int index, double startSecond);
    QString classesOf(int index, const Beats& beats) const;
    QString briefParagraph(int index) const;
    QString pictures(int index, const Explanation& words, const Beats& beats);
    QString frame(const BoardPicture& picture, bool isStill);

    const Position& m_position;
    const Storyboard& m_storyboard;
    Pace m_pace;
    SvgFrames& m_frames;
    Outline m_outline;
    QString m_id;
};

} // namespace crosshatch::internal
