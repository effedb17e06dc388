#pragma once

#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the techniques that give cells two colours.
class ColouringSentences {
    Q_DECLARE_TR_FUNCTIONS(ColouringSentences)

public:
    static Explanation simpleColouring(const Step& step);
    static Explanation remotePair(const Step& step);

private:
    static Sentence wrongColour(CellSet colour);
};

} // namespace crosshatch::internal
