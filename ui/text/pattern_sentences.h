#pragma once

#include "ui/text/explanation.h"
#include "ui/text/glossary.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What the wording of all the patterns has in common.
class PatternSentences {
    Q_DECLARE_TR_FUNCTIONS(PatternSentences)

public:
    /// An argument under the name of its technique, whose reasons tell no links.
    static Explanation argument(const Step& step, Sentence opening,
                                const std::vector<Sentence>& reasons, Sentence conclusion);

    /// `summary`, and then what the step removes.
    static Sentence withRemovals(Sentence summary, const Step& step);

    /// Gives an almost locked set its letter, by which it is called from then on.
    static Sentence introduction(const LetteredSet& set, Glossary& terms);
    static Sentence meaningOfSeeing();

    /// That a cell which sees all of `cells` cannot be `digit`.
    static Sentence seesAll(CellSet cells, Digit digit);

    /// That what the step removes sees all of `ends`, one of which holds the digit of its first
    /// link.
    static Sentence eitherEndRulesOut(CellSet ends, const Step& step);
    /// That one of the cells of the extra marks holds their digit, and what follows.
    static Sentence oneHoldsExtra(const Step& step);
};

} // namespace crosshatch::internal
