#include "ui/text/sentence.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace crosshatch::internal {
namespace {

Ink inkNamed(QStringView name)
{
    static constexpr std::array names{u"plain", u"focus", u"witness", u"base",   u"cover",
                                      u"extra", u"set",   u"placed",  u"removed"};
    const auto* found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? Ink::Plain : static_cast<Ink>(found - names.begin());
}

/// An unknown slot stays visible, so that a broken translation is noticed.
QString slotText(QStringView name, std::initializer_list<Sentence::Slot> values)
{
    for (const Sentence::Slot& slot : values)
        if (name == QLatin1String(slot.name))
            return slot.text;
    return u'{' + name.toString() + u'}';
}

/// Leaves a cell's short name, such as r1c2, as it is.
QString capitalised(QString text)
{
    if (text.size() > 1 && text[1].isLetter())
        text[0] = text[0].toUpper();
    return text;
}

} // namespace

Sentence::Sentence(const QString& pattern, std::initializer_list<Slot> values)
{
    static const QRegularExpression token(QStringLiteral(R"(\{([\w.]+)\}|\[(\w+):|\])"));
    Ink ink = Ink::Plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : token.globalMatch(pattern)) {
        append(QStringView(pattern).mid(done, match.capturedStart() - done), ink);
        done = match.capturedEnd();
        if (!match.hasCaptured(1)) {
            ink = inkNamed(match.capturedView(2));
            continue;
        }
        const QString text = slotText(match.capturedView(1), values);
        append(atSentenceStart() ? capitalised(text) : text, ink);
    }
    append(QStringView(pattern).mid(done), ink);
}

Sentence& Sentence::operator+=(const Sentence& next)
{
    constexpr char16_t firstCjkCharacter = 0x3000;
    if (!isEmpty() && !next.isEmpty() && m_runs.back().text.back().unicode() < firstCjkCharacter)
        append(u" ", Ink::Plain);
    for (const Run& run : next.m_runs)
        append(run.text, run.ink);
    return *this;
}

QString Sentence::text() const
{
    QString text;
    for (const Run& run : m_runs)
        text += run.text;
    return text;
}

void Sentence::append(QStringView text, Ink ink)
{
    if (text.isEmpty())
        return;
    if (isEmpty() || m_runs.back().ink != ink)
        m_runs.push_back({{}, ink});
    m_runs.back().text += text;
}

bool Sentence::atSentenceStart() const
{
    return isEmpty() || m_runs.back().text.endsWith(u". ") || m_runs.back().text.endsWith(u"? ");
}

} // namespace crosshatch::internal
