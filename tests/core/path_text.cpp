#include "tests/core/path_text.h"

#include "core/catalogue/catalogue.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

QByteArray changeText(Candidate candidate, bool isPlaced)
{
    return " r" + QByteArray::number(candidate.cell.row() + 1) + 'c'
           + QByteArray::number(candidate.cell.column() + 1) + (isPlaced ? '=' : '-')
           + QByteArray::number(candidate.digit.value());
}

} // namespace

QByteArrayList linesOfPath(std::span<const Step> steps)
{
    QByteArrayList lines;
    for (const Step& step : steps) {
        QByteArray line = QByteArray().append(techniqueId(step.technique));
        if (step.placed)
            line += changeText(*step.placed, true);
        for (Candidate candidate : step.removed)
            line += changeText(candidate, false);
        lines << line;
        for (const Branch& branch : step.branches) {
            lines << "  if" + changeText(branch.assumed, branch.holds);
            for (const QByteArray& inner : linesOfPath(branch.steps))
                lines << "  " + inner;
        }
    }
    return lines;
}

QByteArray firstDifference(const QByteArrayList& expected, const QByteArrayList& found)
{
    if (expected == found)
        return {};
    const qsizetype index = std::ranges::mismatch(expected, found).in1 - expected.begin();
    const QByteArrayList& longer = expected.size() > found.size() ? expected : found;
    const auto isOutsideNets = [](const QByteArray& line) { return !line.startsWith(' '); };
    const qsizetype step = std::ranges::count_if(longer.first(index + 1), isOutsideNets);
    return "step " + QByteArray::number(step) + "\n   expected: " + expected.value(index, "the end")
           + "\n   found:    " + found.value(index, "the end");
}

} // namespace crosshatch::internal
