#pragma once

#include "core/repair/diagnosis.h"
#include "ui/text/explanation.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// Words what is wrong with an entry, and how to mend it.
class RepairSentences {
    Q_DECLARE_TR_FUNCTIONS(RepairSentences)

public:
    /// The colours that the board shares with these sentences.
    static constexpr Ink suspectInk = Ink::Witness;
    static constexpr Ink undecidedInk = Ink::Extra;

    /// "r3c4" for the command line, and "row 3, column 4" for the window.
    enum class CellNames : bool { Short, InFull };

    /// The verdict as a title, then what is wrong, then where to look.
    static Explanation finding(const Diagnosis& diagnosis, CellNames names = CellNames::Short);
    /// "Change the 5 in r3c4 to 6."
    static Sentence instruction(const Repair& repair, const Grid& entry,
                                CellNames names = CellNames::Short);
    /// "Wrong digit"
    static QString cause(Slip slip);

private:
    static QString verdict(const Diagnosis& diagnosis);
    static Sentence symptom(const Diagnosis& diagnosis, CellNames names);
    static Sentence advice(const Diagnosis& diagnosis, CellNames names);
    static QString patternOf(const Repair& repair);
};

} // namespace crosshatch::internal
