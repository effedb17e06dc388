#pragma once

#include "ui/text/explanation.h"
#include "ui/text/glossary.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words the exotic patterns other than the exocet. Each reason belongs to a stage of the marks.
class ExoticSentences {
    Q_DECLARE_TR_FUNCTIONS(ExoticSentences)

public:
    static Explanation fish(const Step& step, Glossary& terms);
    static Explanation deathBlossom(const Step& step, Glossary& terms);
    static Explanation fireworks(const Step& step);
    static Explanation multiSectorSet(const Step& step);
    /// `shownIn` is the number of the step that has given the reason already, if any has.
    static Explanation tridagon(const Step& step, const QString& shownIn);

private:
    static Sentence fins(const Step& step, Glossary& terms);
    static Sentence guardians(const Step& step, bool definesTerm);
};

} // namespace crosshatch::internal
