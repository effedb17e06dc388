#include "ui/io/json_reader.h"

#include "core/format/cell_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace crosshatch::internal {
namespace {

/// A batch ends between top-level values if it can, since text can take over only from there.
constexpr std::size_t batchBytesAtTop = std::size_t{1} << 16;
constexpr std::size_t batchBytes = maxLineBytes;
constexpr std::size_t maxBatchBytes = 16 * maxLineBytes;
constexpr std::size_t keyNumberLength = 8;

std::string keyNumber(int number)
{
    const std::string digits = std::to_string(number);
    return std::string(keyNumberLength - digits.size(), '0') + digits;
}

Field fieldOfNumber(double number)
{
    if (std::abs(number) < 1e9 && number == std::trunc(number))
        return Field::ofNumber(static_cast<int>(number));
    return {.kind = Field::Kind::Word, .word = QString::number(number).toStdU32String()};
}

} // namespace

JsonReader::JsonReader(RecordSink& sink, TextReader& text, int markBytes)
    : DocumentReader(sink)
    , m_text(text)
    , m_values(sink)
    , m_markBytes(markBytes)
{
    m_values.open('[', 1);
    startBatch();
}

void JsonReader::feed(std::string_view bytes)
{
    while (!bytes.empty() && !m_isText && !hasGivenUp()) {
        const char character = bytes.front();
        bytes.remove_prefix(1);
        m_raw += character;
        if (m_rawOffset + m_raw.size() > m_markBytes && !scan(character))
            reject();
        else if (m_open.size() > maxNesting + 1)
            giveUp({.kind = ParseError::Kind::NestedTooDeep, .line = m_line, .detail = maxNesting});
        else if (m_raw.size() > maxBatchBytes)
            giveUp({.kind = ParseError::Kind::DocumentTooLarge,
                    .line = m_line,
                    .detail = maxBatchBytes >> 20});
    }
    if (m_isText)
        m_text.feed(bytes);
    if (m_text.hasGivenUp())
        stop();
}

bool JsonReader::scan(char character)
{
    if (m_isInString) {
        m_isInString = m_isEscaped || character != '"';
        m_isEscaped = !m_isEscaped && character == '\\';
        m_batch += character;
        return character != '\n' && character != '\r';
    }
    // A longer number is a puzzle without quotes, whose digits Qt would round away.
    constexpr int longestNumber = 30;
    m_digitsInRow = digitCharacters.has(character) ? m_digitsInRow + 1 : 0;
    m_line += character == '\r' || (character == '\n' && !m_isAfterCr) ? 1 : 0;
    m_isAfterCr = character == '\r';
    static constexpr Characters space(" \t\r\n");
    if (!space.has(character))
        return m_digitsInRow <= longestNumber && scanStructure(character);
    if (m_batch.back() != ' ')
        m_batch += ' ';
    return character != '\n' || m_open.size() > 1 || m_raw.size() < batchBytesAtTop || parseBatch();
}

bool JsonReader::scanStructure(char character)
{
    static constexpr Characters others(":+-.0123456789Eeatruflsn");
    const bool isAtTop = m_open.size() == 1;
    const char previous = std::exchange(m_previous, character);
    const bool opens = character == '[' || character == '{';
    if (isAtTop && !opens)
        return false;
    if (opens) {
        if (isAtTop && previous != '[')
            m_batch += ',';
        m_open += character;
        m_lines.push_back(m_line);
    } else if (character == ']' || character == '}') {
        m_open.pop_back();
    } else if (character == ',') {
        if (m_raw.size() >= batchBytes)
            return parseBatch();
        m_lastComma = m_batch.size();
        m_openAtLastComma = m_open;
    } else if (character == '"') {
        m_isInString = true;
        if (m_open.back() == '{' && previous != ':') {
            m_batch += '"' + keyNumber(++m_keys);
            return true;
        }
        m_lines.push_back(m_line);
    } else if (!others.has(character)) {
        return false;
    }
    m_batch += character;
    return true;
}

void JsonReader::startBatch()
{
    m_rawOffset += m_raw.size();
    m_rawLine = m_line;
    m_raw.clear();
    m_batch.clear();
    for (char bracket : m_open) {
        if (m_batch.ends_with('{'))
            m_batch += '"' + keyNumber(0) + "\":";
        m_batch += bracket;
    }
    m_previous = m_open.back();
    m_reopened = m_open.size();
    m_keys = 0;
    m_lastComma = 0;
    m_lines.clear();
}

bool JsonReader::parseBatch()
{
    QByteArray closed = QByteArray::fromStdString(m_batch);
    std::transform(m_open.rbegin(), m_open.rend(), std::back_inserter(closed),
                   [](char bracket) { return bracket == '[' ? ']' : '}'; });
    const QJsonDocument document = QJsonDocument::fromJson(closed);
    if (document.isNull())
        return false;
    m_nextLine = 0;
    m_opensToSkip = m_reopened;
    walk(document.array());
    m_pendingCloses -= m_open.size();
    closePending();
    startBatch();
    return true;
}

/// Text takes over if the batch started outside all brackets. Otherwise what is sound is kept.
void JsonReader::reject()
{
    if (m_reopened > 1) {
        finish();
        return;
    }
    m_values.finish();
    m_isText = true;
    if (m_rawOffset > 0)
        m_text.startAt(Encoding::Utf8, m_rawLine, m_rawOffset);
    m_text.feed(m_raw);
}

void JsonReader::pause()
{
    if (!m_isText && m_open.size() == 1 && m_raw.ends_with('\n') && m_raw.size() > Cell::count
        && !parseBatch())
        reject();
    if (m_isText)
        m_text.pause();
    else if (m_open.size() == 1)
        m_values.flush();
}

void JsonReader::finish()
{
    if (!m_isText && m_open.size() == 1 && parseBatch()) {
        m_values.close();
        m_values.finish();
        return;
    }
    // With its brackets closed it is source code. With some open it may be JSON that is cut off.
    if (!m_isText && m_reopened == 1 && m_open.size() == 1)
        reject();
    if (!m_isText) {
        const bool mayBeText = m_reopened == 1;
        const LineNumber firstLine = m_rawLine;
        m_batch.resize(m_lastComma);
        m_open = m_openAtLastComma;
        const bool isKept = m_lastComma > 0 && parseBatch();
        if (isKept || !mayBeText) {
            m_values.flush();
            giveUp({.kind = ParseError::Kind::DamagedJson, .line = isKept ? m_line : firstLine});
            return;
        }
        reject();
    }
    m_text.finish();
}

LineNumber JsonReader::nextLine()
{
    return m_lines[m_nextLine++];
}

void JsonReader::closePending()
{
    for (; m_pendingCloses > 0; --m_pendingCloses)
        m_values.close();
}

/// Brackets are closed late, as those that end the batch are not closed in the input.
void JsonReader::walk(const QJsonValue& value)
{
    closePending();
    const LineNumber line = m_nextLine > 0 ? m_lines[m_nextLine - 1] : m_rawLine;
    if ((value.isArray() || value.isObject()) && m_opensToSkip > 0)
        --m_opensToSkip;
    else if (value.isArray() || value.isObject())
        m_values.open(value.isArray() ? '[' : '{', nextLine());

    if (value.isArray()) {
        const QJsonArray items = value.toArray();
        for (const auto& item : items)
            walk(item);
        ++m_pendingCloses;
    } else if (value.isObject()) {
        const QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            closePending();
            const std::string key = member.key().mid(keyNumberLength).toStdString();
            if (key.size() == Cell::count) // A map from puzzles to their solutions or ratings.
                addString(key, line);
            else if (m_opensToSkip == 0)
                m_values.setKey(key);
            walk(member.value());
        }
        ++m_pendingCloses;
    } else if (value.isString()) {
        addString(value.toString().toStdString(), nextLine());
    } else if (value.isBool()) {
        m_values.addBoolean(value.toBool());
    } else {
        m_values.addField(value.isNull() ? Field() : fieldOfNumber(value.toDouble()), line);
    }
}

void JsonReader::addString(std::string_view text, LineNumber line)
{
    const RawLine raw{.bytes = text, .number = line};
    const TidyLine tidy(raw);
    m_values.addString(tidy, tidy.text());
}

} // namespace crosshatch::internal
