#include "ui/text/transcript.h"

#include "ui/text/net_sentences.h"
#include "ui/text/notation.h"

namespace crosshatch::internal {

QString Transcript::line(const Explanation& explanation)
{
    return titled(explanation.title, explanation.paragraph().text());
}

QString Transcript::numbered(int number, const Step& step, const Board& board,
                             std::span<const Step> earlier, Style style)
{
    return lines(step, board, QString::number(number) + '.', {step, board, number, earlier, style});
}

QString Transcript::path(std::span<const Step> steps, Board board, Style style)
{
    QString text;
    for (int index = 0; index < std::ssize(steps); ++index) {
        text += numbered(index + 1, steps[index], board, steps.first(index), style);
        applyStep(steps[index], board);
    }
    return text;
}

QString Transcript::titled(const QString& title, const QString& text)
{
    //: %1 is a title such as "Naked single", and %2 the sentences under it.
    return tr("%1: %2").arg(title, text) + '\n';
}

QString Transcript::lines(const Step& step, const Board& board, const QString& label,
                          const Outermost& outermost)
{
    const Explanation words = &step == &outermost.step
                                  ? explain(step, board, outermost.earlier)
                                  : explainLine(step, outermost.step, outermost.board,
                                                outermost.number, outermost.earlier);
    QString text = label + ' ';
    text += outermost.style == Style::Words
                ? line(words)
                : titled(words.title, eurekaNotation(step, board).value_or(eurekaEffect(step)));

    const QString indent(4 * label.count('.'), ' ');
    int number = 0;
    for (const Branch& branch : step.branches) {
        text += indent + NetSentences::assumption(branch).opening.text() + '\n';
        Board supposed = board;
        applyAssumption(branch, supposed);
        for (const Step& inner : branch.steps) {
            text +=
                indent + lines(inner, supposed, label + QString::number(++number) + '.', outermost);
            applyStep(inner, supposed);
        }
    }
    return text;
}

} // namespace crosshatch::internal
