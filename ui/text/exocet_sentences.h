#pragma once

#include "core/techniques/exotic/exocet.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words an exocet: why its targets repeat its base, and then each rule that follows.
class ExocetSentences {
    Q_DECLARE_TR_FUNCTIONS(ExocetSentences)

public:
    /// `shownIn` is the number of the step that has given the reason already, if any has.
    static Explanation explain(const Step& step, const Board& board, const QString& shownIn);

private:
    static std::vector<Sentence> proof(std::span<const Exocet> exocets);
    static Sentence consequence(const ExocetRule& rule, const Exocet& exocet, const Board& board);
    static Sentence lackOfPartner(Digit digit, Cell cell, const Exocet& exocet, const Board& board);
    static Sentence mirrorConsequence(const ExocetRule& rule, const Exocet& exocet);
};

} // namespace crosshatch::internal
