#include "ui/paint/web/web_page.h"

#include "core/path/puzzle_outcome.h"
#include "ui/model/playback/beats.h"
#include "ui/model/playback/chosen_paths.h"

#include <QFile>

#include <utility>

namespace crosshatch::internal {
namespace {

QString pageResource(const char* name)
{
    QFile file(QStringLiteral(":/web/") + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString variablesOf(const Theme& theme)
{
    QString css = QStringLiteral("--window:%1;--paper:%2;--line:%3;--quiet:%4;--lit:%5;")
                      .arg(theme.window.name(), theme.paper.name(), theme.cellLine.name(),
                           theme.quiet.name(), theme.tint(Ink::Focus).name());
    for (int ink = 0; ink < inkCount; ++ink)
        css += QStringLiteral("--ink%1:%2;").arg(ink).arg(theme.inks[ink].name());
    return css;
}

QString htmlOf(const Sentence& sentence)
{
    QString html;
    const std::vector<Sentence::Run>& runs = sentence.runs();
    for (auto run = runs.begin(); run != runs.end();) {
        const Ink ink = run->ink;
        QString words;
        for (; run != runs.end() && run->ink == ink; ++run)
            words += run->text.toHtmlEscaped();
        html += ink == Ink::Plain
                    ? words
                    : QStringLiteral("<b class=ink%1>").arg(static_cast<int>(ink)) + words + "</b>";
    }
    return html;
}

} // namespace

std::string WebPage::next(const NumberedPuzzle& puzzle, const std::stop_token& stop)
{
    const QString title =
        puzzle.title.isEmpty() ? tr("Puzzle %1").arg(puzzle.number) : puzzle.title;
    const Board board = puzzleBoard(puzzle.position);
    const Storyboard storyboard(board, walkOn(board, puzzle.chosenSteps, m_options, stop),
                                m_options);
    const Position start{puzzle.position.clues};
    const Position shown =
        candidatesCount(puzzle.position) ? Position{start.clues, {}, puzzle.position.notes} : start;

    QString html = std::exchange(m_hasBegun, true) ? QString() : head(title);
    html += "<section><h2 dir=auto>" + title.toHtmlEscaped() + "</h2><ol>\n<li>"
            + frame({BoardState::of(shown)}, 0, true) + "<div><h3>"
            + tr("The puzzle").toHtmlEscaped() + "</h3><p data-seconds=2><code>"
            + QString::fromStdString(start.clues.toSdm()) + "</code></p></div></li>\n";
    for (int index = 0; index <= storyboard.endScene() && !stop.stop_requested(); ++index)
        html += sceneItem(start, storyboard, index);
    return (html + "</ol>" + m_frames.takeDefinitions() + "</section>\n").toStdString();
}

std::string WebPage::end() const
{
    if (!m_hasBegun)
        return {};
    return ("</main>\n" + controls() + "<script>\n" + pageResource("player.js")
            + "</script>\n</body>\n</html>\n")
        .toStdString();
}

QString WebPage::head(const QString& title)
{
    QString css = themedVariables(variablesOf(Theme::light()), variablesOf(Theme::dark()));
    for (int ink = 0; ink < inkCount; ++ink)
        css += QStringLiteral(".ink%1{color:var(--ink%1)}").arg(ink);
    //: The code of this translation's language, such as "de".
    return pageResource("head.html")
        .arg(tr("en").toHtmlEscaped(), title.toHtmlEscaped(),
             css + u'\n' + pageResource("page.css"));
}

QString WebPage::controls()
{
    QStringList labels{tr("Puzzle"), tr("Back"),      tr("Play"),
                       tr("Pause"),  tr("Forward"),   tr("Step"),
                       tr("Speed"),  tr("All steps"), tr("Light or dark")};
    for (QString& label : labels)
        label = label.toHtmlEscaped();
    return pageResource("controls.html")
        .arg(labels[0], labels[1], labels[2], labels[3], labels[4], labels[5], labels[6], labels[7],
             labels[8]);
}

/// A picture for the question, for each link of a chain, and for the conclusion. Each is shown from
/// its beat on. Without the script, only the stills are shown.
QString WebPage::sceneItem(const Position& start, const Storyboard& storyboard, int index)
{
    const Scene& scene = storyboard.scene(index);
    const Explanation words = storyboard.explanation(index);
    const Beats beats(scene, words);
    const bool isEnding = index == storyboard.endScene();
    // The lines of a net can be thousands, and get one picture each.
    const bool buildsUp = !isEnding && scene.assumptions.empty() && scene.branch == nullptr;
    const auto frameAt = [&](int beat, int firstBeat, bool isStill) {
        return frame({BoardState::of(start, scene, false), &scene, beats.stillOf(beat)}, firstBeat,
                     isStill);
    };

    QString html = beats.goesBeatByBeat() ? "<li class=chain>" : "<li>";
    if (buildsUp)
        html += frameAt(0, 0, false);
    for (int beat = 1;
         beat < beats.last() && (beats.goesBeatByBeat() || (buildsUp && beats.last() > 2));
         ++beat) {
        const std::optional<int> inCase = words.reasons[beat - 1].inCase;
        const bool endsCase =
            inCase && (beat + 1 == beats.last() || words.reasons[beat].inCase != inCase);
        html += frameAt(beat, beat, endsCase);
    }
    html += frameAt(beats.last(), buildsUp ? beats.last() : 0, true);

    html += "<div>";
    if (!isEnding)
        html += "<small>"
                + tr("Step %1 of %2").arg(scene.number).arg(storyboard.stepCount()).toHtmlEscaped()
                + "</small>";
    html += "<h3>" + words.title.toHtmlEscaped() + "</h3>";
    for (int beat = 0; const Sentence& paragraph : words.paragraphs())
        html += QStringLiteral("<p data-seconds=%1>").arg(beats.seconds(beat++), 0, 'f', 1)
                + htmlOf(paragraph) + "</p>";
    return html + "</div></li>\n";
}

QString WebPage::frame(const BoardPicture& picture, int firstBeat, bool isStill)
{
    return QStringLiteral("<svg viewBox=\"0 0 %1 %1\" aria-hidden=true data-beat=%2%3>")
               .arg(SvgFrames::side)
               .arg(firstBeat)
               .arg(isStill ? " class=still" : "")
           + m_frames.add(picture) + "</svg>";
}

} // namespace crosshatch::internal
