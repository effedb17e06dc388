#pragma once

#include <QString>

#include <initializer_list>
#include <vector>

namespace crosshatch::internal {

/// A colour shared by a step's words and its picture.
enum class Ink : std::uint8_t { Plain, Focus, Witness, Base, Cover, Extra, Set, Placed, Removed };

/// Plain text in coloured runs. It holds no markup, so it serves window, screen reader, paper and
/// command line alike.
class Sentence {
public:
    struct Run {
        QString text;
        Ink ink = Ink::Plain;

        bool operator==(const Run&) const = default;
    };

    struct Slot {
        const char* name;
        QString text;
    };

    Sentence() = default;

    /// Fills in a translated pattern. `{name}` is a slot, whose text is taken literally, and
    /// `[ink:words]` colours the words, where `ink` is an Ink in lower case:
    /// "Where can {digit} go [focus:{inHouse}]?". A slot that starts a sentence is capitalised.
    explicit Sentence(const QString& pattern, std::initializer_list<Slot> values = {});

    /// Adds another sentence, after a space where the script uses spaces.
    Sentence& operator+=(const Sentence& next);

    bool isEmpty() const { return m_runs.empty(); }
    const std::vector<Run>& runs() const { return m_runs; }
    QString text() const;

    bool operator==(const Sentence&) const = default;

private:
    void append(QStringView text, Ink ink);
    bool atSentenceStart() const;

    std::vector<Run> m_runs;
};

} // namespace crosshatch::internal
