#include "ui/paint/web/web_page.h"

#include "core/path/puzzle_outcome.h"
#include "ui/model/playback/chosen_paths.h"
#include "ui/paint/web/web_section.h"
#include "ui/text/chapter_text.h"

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
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"window", theme.window},          {"paper", theme.paper},
        {"line", theme.cellLine},          {"quiet", theme.quiet},
        {"accent", theme.ink(Ink::Focus)}, {"lit", theme.tint(Ink::Focus)},
        {"single", theme.edge()},          {"harder", theme.vivid(Ink::Witness)},
        {"key", theme.ink(Ink::Extra)}};
    QString css;
    for (const auto& [name, colour] : colours)
        css += QStringLiteral("--%1:%2;").arg(name, colour.name());
    for (int ink = 0; ink < inkCount; ++ink)
        css += QStringLiteral("--ink%1:%2;").arg(ink).arg(theme.inks[ink].name());
    return css;
}

} // namespace

std::string WebPage::next(const NumberedPuzzle& puzzle, const std::stop_token& stop)
{
    const QString title =
        puzzle.title.isEmpty() ? tr("Puzzle %1").arg(puzzle.number) : puzzle.title;
    const Board board = puzzleBoard(puzzle.position);
    const Storyboard storyboard(board, walkOn(board, puzzle.chosenSteps, m_options, stop),
                                m_options);
    const QString html = std::exchange(m_hasBegun, true) ? QString() : head(title);
    return (html + WebSection(puzzle, storyboard, m_pace, m_frames).html(title, stop))
        .toStdString();
}

std::string WebPage::end() const
{
    if (!m_hasBegun)
        return {};
    QString script;
    for (const char* name : {"scenes.js", "player.js", "stage.js", "chapters.js", "timeline.js",
                             "address.js", "keys.js", "controls.js"})
        script += pageResource(name);
    return labelled("foot.html").replace("{script}", script).toStdString();
}

QString WebPage::head(const QString& title)
{
    QString css = themedVariables(variablesOf(Theme::light()), variablesOf(Theme::dark()));
    for (int ink = 0; ink < inkCount; ++ink)
        css += QStringLiteral(".ink%1{color:var(--ink%1)}").arg(ink);
    for (const char* name : {"list.css", "controls.css", "player.css"})
        css += u'\n' + pageResource(name);
    // The user's title goes in last, so that nothing in it is taken for a slot.
    return labelled("head.html").replace("{style}", css).replace("{title}", title.toHtmlEscaped());
}

QString WebPage::labelled(const char* name)
{
    const std::initializer_list<std::pair<const char*, QString>> labels{
        //: The code of this translation's language, such as "de".
        {"{language}", tr("en")},
        {"{puzzle}", tr("Puzzle")},
        {"{keyStep}", ChapterText::keyStepLabel()},
        {"{chapters}", tr("Chapters")},
        {"{allSteps}", tr("All steps")},
        {"{theme}", tr("Light or dark")},
        {"{back}", tr("Back")},
        {"{play}", tr("Play")},
        {"{pause}", tr("Pause")},
        {"{forward}", tr("Forward")},
        {"{step}", tr("Step")},
        {"{speed}", tr("Speed")},
        {"{watch}", tr("Watch the Steps")},
        {"{keys}", tr("Space plays and pauses. The Right and Left keys take one step at a time.")}};
    QString html = pageResource(name);
    for (const auto& [slot, label] : labels)
        html.replace(slot, label.toHtmlEscaped());
    return html;
}

} // namespace crosshatch::internal
