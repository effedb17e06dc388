#include "ui/paint/web/web_section.h"

#include "core/path/puzzle_outcome.h"
#include "ui/model/playback/step_list_model.h"
#include "ui/text/chapter_text.h"
#include "ui/text/outcome_sentences.h"
#include "ui/text/phrases.h"

namespace crosshatch::internal {
namespace {

QString textElement(const char* tag, const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<%1>%2</%1>").arg(tag, text.toHtmlEscaped());
}

QString secondsText(double seconds)
{
    return QString::number(seconds, 'f', 2);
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

/// The reasons are set apart, so that they can scroll between the opening and the conclusion.
QString htmlOf(const Explanation& words)
{
    const auto paragraph = [](const Sentence& sentence, const char* tag = "<p>") {
        return sentence.isEmpty() ? QString() : tag + htmlOf(sentence) + "</p>";
    };
    QString reasons;
    for (const Reason& reason : words.reasons)
        reasons += paragraph(reason.sentence);
    return paragraph(words.opening)
           + (reasons.isEmpty() ? reasons : "<div class=reasons>" + reasons + "</div>")
           + paragraph(words.conclusion, "<p class=conclusion>");
}

QString wordsHeader(const QString& id, const QString& title, const QString& remark)
{
    return QStringLiteral("<hgroup><h4><a href=#%1>%2</a></h4>%3</hgroup>")
        .arg(id, title.toHtmlEscaped(), textElement("small", remark));
}

} // namespace

WebSection::WebSection(const NumberedPuzzle& puzzle, const Storyboard& storyboard, const Pace& pace,
                       SvgFrames& frames)
    : m_position(puzzle.position)
    , m_storyboard(storyboard)
    , m_pace(pace)
    , m_frames(frames)
    , m_outline(storyboard)
    , m_id(u'p' + QString::number(puzzle.number))
{
}

QString WebSection::html(const QString& title, const std::stop_token& stop)
{
    const std::vector<double> starts = timetableOf(m_storyboard, m_pace, stop);
    if (stop.stop_requested())
        return {};
    QString list;
    QString articles = startArticle();
    for (int row : m_outline[Outline::root].children) {
        const Outline::Row& chapter = m_outline[row];
        list += listEntry(chapter);
        articles += textElement("h3", StepListModel::titleOf(m_storyboard, m_outline, chapter));
        for (int index = chapter.first; index <= chapter.last && !stop.stop_requested(); ++index)
            articles += sceneArticle(index, starts[index]);
    }
    const int ending = m_storyboard.endScene();
    list += "<a href=#" + idOf(ending) + u'>'
            + textElement("span", m_storyboard.explanation(ending).title) + "</a>";
    articles += sceneArticle(ending, starts.back());
    return "<section><h2 dir=auto>" + title.toHtmlEscaped() + "</h2>\n<nav>" + list + "</nav>\n"
           + articles + m_frames.takeDefinitions() + "</section>\n";
}

QString WebSection::idOf(int index) const
{
    if (index == m_storyboard.endScene())
        return m_id + "-end";
    const int step = m_storyboard.scene(index).stepIndex;
    const int part = index - m_storyboard.sceneOfStep(step);
    return m_id + QStringLiteral("-s%1").arg(step + 1)
           + (part > 0 ? QStringLiteral("-%1").arg(part) : QString());
}

bool WebSection::holdsKeyStep(int first, int last) const
{
    const std::optional<int> key = m_storyboard.keyStep();
    return key && first <= m_storyboard.sceneOfStep(*key) && m_storyboard.sceneOfStep(*key) <= last;
}

QString WebSection::listEntry(const Outline::Row& row) const
{
    const QString title = textElement("span", StepListModel::titleOf(m_storyboard, m_outline, row));
    const bool isKey = holdsKeyStep(row.first, row.last);
    const QString label = title + textElement("mark", isKey ? ChapterText::keyStepLabel() : "");
    const Step* step = m_storyboard.scene(row.first).step;
    QString link = "<a href=#" + idOf(row.first) + u'>' + label
                   + textElement("small", step != nullptr ? Phrase::effect(*step) : "") + "</a>";
    if (row.children.empty())
        return link;

    QString html = "<details><summary>" + label;
    if (row.kind == Outline::Kind::Chapter)
        html += textElement("small", ChapterText::remark(m_storyboard.chapters()[row.place]));
    html += "</summary>";
    // A summary only folds, so the assumption of a net within a net needs a link as well.
    if (m_outline[row.children.front()].first != row.first)
        html += link;
    for (int child : row.children)
        html += listEntry(m_outline[child]);
    return html + "</details>";
}

QString WebSection::startArticle()
{
    const Grid& clues = m_position.clues;
    const Position shown =
        candidatesCount(m_position) ? Position{clues, {}, m_position.notes} : Position{clues};
    const QString verdict = OutcomeSentences::verdict(clues, m_storyboard.walk().outcome.verdict);
    return "<article id=" + m_id + " data-start=0 data-beats=0>"
           + frame({BoardState::of(shown)}, true) + "<div>"
           + wordsHeader(m_id, tr("The puzzle"), verdict) + "<code>"
           + QString::fromStdString(clues.toSdm()) + "</code></div></article>\n";
}

QString WebSection::sceneArticle(int index, double startSecond)
{
    const Scene& scene = m_storyboard.scene(index);
    const Explanation words = m_storyboard.explanation(index, m_pace.atRest());
    const Beats beats(scene, words);
    QStringList seconds;
    for (int beat = 0; beat <= beats.last(); ++beat)
        seconds << secondsText(beats.seconds(beat));
    const QString place = index == m_storyboard.endScene()
                              ? QString()
                              : tr("Step %1 of %2").arg(scene.number).arg(m_storyboard.stepCount());
    return QStringLiteral("<article id=%1 class=\"%2\" data-start=%3 data-beats=\"%4\">")
               .arg(idOf(index), classesOf(index, beats), secondsText(startSecond),
                    seconds.join(u' '))
           + pictures(index, words, beats) + "<div>" + wordsHeader(idOf(index), words.title, place)
           + htmlOf(words) + briefParagraph(index) + "</div></article>\n";
}

QString WebSection::classesOf(int index, const Beats& beats) const
{
    const Scene& scene = m_storyboard.scene(index);
    QStringList classes;
    if (holdsKeyStep(index, index))
        classes << "key";
    else if (scene.parent < 0 && scene.opens != nullptr)
        classes << (isSingle(scene.opens->technique) ? "single" : "harder");
    if (beats.goesBeatByBeat())
        classes << "chain";
    return classes.join(u' ');
}

/// What is said while the page plays, if that is less. It lasts for the rays, and then the digit.
QString WebSection::briefParagraph(int index) const
{
    const Scene& scene = m_storyboard.scene(index);
    if (m_pace.whilePlaying(scene) == m_pace.atRest())
        return {};
    const Explanation words = m_storyboard.explanation(index, m_pace.whilePlaying(scene));
    const Beats beats(scene, words);
    return QStringLiteral("<p class=brief data-beats=\"%1 %2\">%3</p>")
        .arg(secondsText(beats.secondsToSettle(0)),
             secondsText(beats.secondsInAll() - beats.secondsToSettle(0)), htmlOf(words.opening));
}

/// A picture for each beat. Paper and the list of all steps show only the stills: the conclusion,
/// and the end of each case.
QString WebSection::pictures(int index, const Explanation& words, const Beats& beats)
{
    const Scene& scene = m_storyboard.scene(index);
    // The lines of a net can be thousands, and get one picture each.
    const bool buildsUp = beats.goesBeatByBeat()
                          || (index != m_storyboard.endScene() && scene.assumptions.empty()
                              && scene.branch == nullptr);
    const auto caseAt = [&](int beat) {
        return beat > 0 && beat < beats.last() ? words.reasons[beat - 1].inCase : std::nullopt;
    };
    const BoardState state = BoardState::of(Position{m_position.clues}, scene, false);
    QString html;
    for (int beat = buildsUp ? 0 : beats.last(); beat <= beats.last(); ++beat) {
        const bool endsCase = caseAt(beat) && caseAt(beat) != caseAt(beat + 1);
        html += frame({state, &scene, beats.stillOf(beat)}, endsCase || beat == beats.last());
    }
    return html;
}

QString WebSection::frame(const BoardPicture& picture, bool isStill)
{
    return QStringLiteral("<svg viewBox=\"0 0 %1 %1\" aria-hidden=true%2>")
               .arg(SvgFrames::side)
               .arg(isStill ? " class=still" : "")
           + m_frames.add(picture) + "</svg>";
}

} // namespace crosshatch::internal
