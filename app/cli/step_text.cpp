#include "app/cli/step_text.h"

#include "ui/text/phrases.h"

namespace crosshatch::internal {

QString StepText::line(const Explanation& explanation)
{
    //: %1 is a title such as "Naked single", and %2 the sentences under it.
    return tr("%1: %2").arg(explanation.title, explanation.paragraph().text()) + '\n';
}

QString StepText::numbered(int number, const Step& step, const Board& board,
                           std::span<const Step> earlier)
{
    const QString label = QString::number(number) + '.';
    return label + ' ' + line(explain(step, board, earlier)) + branches(step, board, label, 1);
}

QString StepText::branches(const Step& step, const Board& board, const QString& label, int depth)
{
    const QString indent(4 * depth, ' ');
    QString text;
    int number = 0;
    for (const Branch& branch : step.branches) {
        text += indent
                + (branch.holds ? tr("Suppose %1 is %2.") : tr("Suppose %1 is not %2."))
                      .arg(Phrase::cell(branch.assumed.cell), Phrase::digit(branch.assumed.digit))
                + '\n';
        Board supposed = board;
        applyAssumption(branch, supposed);
        for (const Step& inner : branch.steps) {
            const QString innerLabel = label + QString::number(++number) + '.';
            text += indent + innerLabel + ' ' + line(explain(inner, supposed))
                    + branches(inner, supposed, innerLabel, depth + 1);
            applyStep(inner, supposed);
        }
    }
    return text;
}

} // namespace crosshatch::internal
