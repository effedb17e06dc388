#pragma once

#include "core/board/values.h"

#include <QString>

#include <initializer_list>
#include <vector>

namespace crosshatch::internal {

class Phrase;

/// A colour shared by a step's words and its picture. Almost locked sets take the last five in
/// turn.
enum class Ink : std::uint8_t {
    Plain,
    Focus,
    Witness,
    Base,
    Cover,
    Extra,
    Placed,
    Removed,
    SetA,
    SetB,
    SetC,
    SetD,
    SetE,
};
inline constexpr int inkCount = static_cast<int>(Ink::SetE) + 1;

/// What some words name on the board.
struct Subject {
    CellSet cells;
    HouseSet houses;
    DigitSet digits;

    bool isEmpty() const { return *this == Subject(); }
    bool operator==(const Subject&) const = default;
};

/// Plain text in coloured runs. It holds no markup, so it serves window, screen reader, paper and
/// command line alike.
class Sentence {
public:
    /// The name of each cell, house, digit and set is a run of its own.
    struct Run {
        QString text;
        Ink ink = Ink::Plain;
        Subject subject;

        bool operator==(const Run&) const = default;
    };

    struct Slot {
        Slot(const char* slotName, const QString& text);
        Slot(const char* slotName, const Phrase& phrase);

        const char* name;
        std::vector<Run> runs;
    };

    Sentence() = default;

    /// Fills in a translated pattern. `{name}` is a slot, whose text is taken literally, and
    /// `[ink:words]` colours the words, where `ink` is an Ink in lower case:
    /// "Where can {digit} go [focus:{inHouse}]?". A slot that starts a sentence is capitalised.
    explicit Sentence(const QString& pattern, std::initializer_list<Slot> values = {});

    /// The same without capitals, for a part of a sentence.
    static std::vector<Run> fillIn(const QString& pattern, std::initializer_list<Slot> values);

    /// Adds another sentence, after a space where the script uses spaces.
    Sentence& operator+=(const Sentence& next);

    bool isEmpty() const { return m_runs.empty(); }
    const std::vector<Run>& runs() const { return m_runs; }
    QString text() const;
    /// All that its runs name.
    Subject subject() const;
    /// A measure of reading time. Japanese has no spaces, so two characters count as a word.
    int wordCount() const;

    bool operator==(const Sentence&) const = default;

private:
    void append(const Run& run);
    bool atSentenceStart() const;

    std::vector<Run> m_runs;
};

} // namespace crosshatch::internal
