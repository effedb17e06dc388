#pragma once

#include "core/step/step.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Steps as plain lines of text.
class StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)

public:
    /// The title and the paragraph, on one line.
    static QString line(const Explanation& explanation);

    /// A numbered line, and below it the step's branches, indented and numbered within it.
    /// `board` and `earlier` are as for explain().
    static QString numbered(int number, const Step& step, const Board& board,
                            std::span<const Step> earlier = {});

private:
    static QString branches(const Step& step, const Board& board, const QString& label, int depth);
};

} // namespace crosshatch::internal
