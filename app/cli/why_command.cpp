#include "app/cli/subcommands.h"
#include "app/cli/walk_answers.h"

#include <QRegularExpression>

namespace crosshatch::internal {

Usage WhyCommand::usage()
{
    return {
        .summary = tr("Explain how to get one cell, or why a digit cannot go in it."),
        .details = tr("The answer is the shortest reasoning from each position, entries and "
                      "candidates included. It places the cell's digit or, if you name a false "
                      "one, removes that."),
        .example = "r4c2=5 position.sdx",
        .options = {{"json", tr("Print one JSON object a position, with each step's evidence.")}},
        .operand = "CELL[=DIGIT]",
        .reasonsFromMarks = true,
    };
}

void WhyCommand::run(Invocation& invocation)
{
    const QRegularExpression form(R"(^\s*r([1-9])c([1-9])(?:\s*=\s*([1-9]))?\s*$)",
                                  QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(invocation.operand());
    if (!match.hasMatch())
        throw CommandError{
            tr("'%1' is not a cell such as r4c2, or a cell and a digit such as r4c2=5.")
                .arg(invocation.operand()),
            true};
    const auto indexAt = [&match](int part) { return match.captured(part).toInt() - 1; };
    Question question{Cell::at(indexAt(1), indexAt(2))};
    if (match.capturedLength(3) > 0)
        question.digit = Digit(indexAt(3));
    answerWithSteps(invocation, {.aim = question});
}

} // namespace crosshatch::internal
