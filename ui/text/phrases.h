#pragma once

#include "ui/text/step_parts.h"

#include <QCoreApplication>
#include <QStringList>

namespace crosshatch::internal {

/// The name of something on the board, to fill a slot of a sentence. It keeps what it names.
/// A language may change a name with its place in the sentence, so each such place has a function.
class Phrase {
    Q_DECLARE_TR_FUNCTIONS(Phrase)

public:
    /// "a, b and c"
    static QString allOf(const QStringList& items);
    /// "a, b or c"
    static QString oneOf(const QStringList& items);

    static Phrase digit(Digit digit);
    /// "1, 4 and 7"
    static Phrase digits(DigitSet digits);
    /// The same as a subject or an object, where a language may want articles.
    static Phrase theDigits(DigitSet digits);
    /// "1, 4 or 7"
    static Phrase anyDigit(DigitSet digits);

    /// "r1c2"
    static Phrase cell(Cell cell);
    /// "row 1, column 2"
    static Phrase cellInFull(Cell cell);
    /// "r1c2, r1c3 and r4c2"
    static Phrase cells(CellSet cells);
    /// "row 1, column 2; row 1, column 3 and row 4, column 2"
    static Phrase cellsInFull(CellSet cells);
    /// "r1c2, r1c3 or r4c2". Never under a negation.
    static Phrase anyCell(CellSet cells);
    /// "not in r1c2, r1c3 or r4c2"
    static Phrase notInCells(CellSet cells);

    /// "row 2", "the top-left box", as a subject.
    static Phrase house(House house);
    /// "row 2 and column 5"
    static Phrase houses(HouseSet houses);
    /// "in row 2", "in the top-left box"
    static Phrase inHouse(House house);
    /// "in rows 2 and 3 and in column 2"
    static Phrase inHouses(HouseSet houses);

    /// The set's letter, in the set's ink.
    static Phrase set(const LetteredSet& set);

    /// "4 in r1c2 and r1c3, and 7 in r5c5"
    static Phrase candidates(const std::vector<Candidate>& candidates);
    /// "r1c2 = 4" or "r1c2, r1c3 ≠ 4": what a step changes, for a list.
    static QString effect(const Step& step);

    /// "4:05", or "1:04:05".
    static QString clock(int seconds);

    explicit Phrase(const QString& text, const Subject& subject = {});
    /// Fills in a translated pattern, as a Sentence does.
    static Phrase of(const QString& pattern, std::initializer_list<Sentence::Slot> values);
    /// "a, b and c"
    static Phrase listOf(const std::vector<Phrase>& items);
    /// "a and b, and c" or "a; b, c and d; and e", for items that hold lists of their own.
    static Phrase listOfLists(const std::vector<Phrase>& items);

    Phrase inked(Ink ink) const;

    const std::vector<Sentence::Run>& runs() const { return m_runs; }
    QString text() const;
    operator QString() const { return text(); } // NOLINT(google-explicit-constructor)

private:
    explicit Phrase(std::vector<Sentence::Run> runs);

    /// Takes the untranslated patterns for two items and for more, where {list} is all but the
    /// last.
    //: Between the items of a list
    static Phrase joined(const std::vector<Phrase>& items, const char* ofTwo, const char* ofMore,
                         const QString& separator = tr(", "));
    /// "a and b", joined as in a list of `wholeLength` items. Japanese joins only a pair by a word.
    static Phrase partOfList(const std::vector<Phrase>& items, int wholeLength);
    static Phrase alternatives(const std::vector<Phrase>& items);
    static Phrase inParallelLines(HouseSet lines, int houseCount);

    std::vector<Sentence::Run> m_runs;
};

} // namespace crosshatch::internal
