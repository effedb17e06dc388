#pragma once

#include "core/answer/fault.h"
#include "ui/text/sentence.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Tells a learner which part of an answer fails, and why.
class FaultSentences {
    Q_DECLARE_TR_FUNCTIONS(FaultSentences)

public:
    static Sentence of(const Fault& fault);

private:
    /// What comes before the reason: the link that fails, or that the digit is right all the same.
    static Sentence preface(const Fault& fault);
};

} // namespace crosshatch::internal
