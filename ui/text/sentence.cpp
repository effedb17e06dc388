#include "ui/text/sentence.h"

#include "ui/text/phrases.h"

#include <algorithm>
#include <array>
#include <utility>

namespace crosshatch::internal {
namespace {

Ink inkNamed(QStringView name)
{
    static constexpr std::array names{u"plain", u"focus", u"witness", u"base",
                                      u"cover", u"extra", u"placed",  u"removed"};
    const auto* found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? Ink::Plain : static_cast<Ink>(found - names.begin());
}

/// An unknown slot stays visible, so that a broken translation is noticed.
void appendSlot(QStringView name, std::initializer_list<Sentence::Slot> values, Ink ink,
                std::vector<Sentence::Run>& runs)
{
    const auto* slot = std::ranges::find_if(
        values, [name](const Sentence::Slot& each) { return name == QLatin1String(each.name); });
    if (slot == values.end()) {
        runs.push_back({u'{' + name.toString() + u'}', ink});
        return;
    }
    for (const Sentence::Run& run : slot->runs)
        runs.push_back({run.text, run.ink == Ink::Plain ? ink : run.ink, run.subject});
}

bool isWrittenWithoutSpaces(QChar character)
{
    constexpr char16_t firstCjkCharacter = 0x3000;
    return character.unicode() >= firstCjkCharacter;
}

} // namespace

Sentence::Slot::Slot(const char* slotName, const QString& text)
    : name(slotName)
    , runs{{text}}
{
}

Sentence::Slot::Slot(const char* slotName, const Phrase& phrase)
    : name(slotName)
    , runs(phrase.runs())
{
}

Sentence::Sentence(const QString& pattern, std::initializer_list<Slot> values)
{
    for (Run& run : fillIn(pattern, values)) {
        // A cell's short name, such as r1c2, stays as it is.
        if (atSentenceStart() && run.text.size() > 1 && run.text[1].isLetter())
            run.text[0] = run.text[0].toUpper();
        append(run);
    }
}

std::vector<Sentence::Run> Sentence::fillIn(const QString& pattern,
                                            std::initializer_list<Slot> values)
{
    std::vector<Run> runs;
    Ink ink = Ink::Plain;
    QStringView rest = pattern;
    const auto takeUntil = [&rest](QStringView ends) {
        const auto* end = std::find_first_of(rest.begin(), rest.end(), ends.begin(), ends.end());
        const QStringView taken(rest.begin(), end);
        rest = rest.sliced(taken.size());
        return taken;
    };
    while (!rest.isEmpty()) {
        const QChar first = rest.front();
        if (first == u'{') {
            appendSlot(takeUntil(u"}").sliced(1), values, ink, runs);
        } else if (first == u'[') {
            ink = inkNamed(takeUntil(u":").sliced(1));
        } else if (first == u']') {
            ink = Ink::Plain;
        } else {
            runs.push_back({takeUntil(u"{[]").toString(), ink});
            continue;
        }
        rest = rest.mid(1);
    }
    return runs;
}

Sentence& Sentence::operator+=(const Sentence& next)
{
    if (!isEmpty() && !next.isEmpty() && !isWrittenWithoutSpaces(m_runs.back().text.back()))
        append({QStringLiteral(" ")});
    for (const Run& run : next.m_runs)
        append(run);
    return *this;
}

QString Sentence::text() const
{
    QString text;
    for (const Run& run : m_runs)
        text += run.text;
    return text;
}

Subject Sentence::subject() const
{
    Subject all;
    for (const Run& run : m_runs) {
        all.cells |= run.subject.cells;
        all.houses |= run.subject.houses;
        all.digits |= run.subject.digits;
    }
    return all;
}

int Sentence::wordCount() const
{
    int halfWords = 0;
    bool inWord = false;
    for (QChar character : text()) {
        const bool unspaced = isWrittenWithoutSpaces(character);
        const bool wasInWord = std::exchange(inWord, !unspaced && !character.isSpace());
        if (inWord && !wasInWord)
            halfWords += 2;
        else if (unspaced && character.isLetterOrNumber())
            ++halfWords;
    }
    return (halfWords + 1) / 2;
}

void Sentence::append(const Run& run)
{
    if (run.text.isEmpty())
        return;
    if (!isEmpty() && m_runs.back().ink == run.ink && m_runs.back().subject == run.subject)
        m_runs.back().text += run.text;
    else
        m_runs.push_back(run);
}

bool Sentence::atSentenceStart() const
{
    return isEmpty() || m_runs.back().text.endsWith(u". ") || m_runs.back().text.endsWith(u"? ");
}

} // namespace crosshatch::internal
