#pragma once

#include "core/step/step.h"

#include <QCoreApplication>
#include <QStringList>

namespace crosshatch::internal {

/// The names of things on the board, to fill the slots of sentences.
class Phrase {
    Q_DECLARE_TR_FUNCTIONS(Phrase)

public:
    /// "a, b and c"
    static QString allOf(const QStringList& items);
    /// "a, b or c"
    static QString oneOf(const QStringList& items);

    static QString digit(Digit digit);
    /// "1, 4 and 7"
    static QString digits(DigitSet digits);
    /// "1, 4 or 7"
    static QString anyDigit(DigitSet digits);

    /// "r1c2"
    static QString cell(Cell cell);
    /// "row 1, column 2"
    static QString cellInFull(Cell cell);
    /// "r1c2, r1c3 and r4c2"
    static QString cells(CellSet cells);
    /// "r1c2, r1c3 or r4c2"
    static QString anyCell(CellSet cells);

    /// "row 2", "the top-left box". It must suit subject and object alike.
    static QString house(House house);
    /// "row 2 and column 5"
    static QString houses(HouseSet houses);
    /// "in row 2", "in the top-left box", with the case that the language wants.
    static QString inHouse(House house);
    /// "in row 2, row 3 and column 2"
    static QString inHouses(HouseSet houses);

    /// "4 in r1c2 and r1c3, and 7 in r5c5"
    static QString candidates(const std::vector<Candidate>& candidates);
    /// "r1c2 = 4" or "r1c2, r1c3 ≠ 4": what a step changes, for a list.
    static QString effect(const Step& step);
};

} // namespace crosshatch::internal
