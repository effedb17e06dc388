#include "core/format/nested_values.h"

#include "core/exact/solver.h"
#include "core/format/line_recognisers.h"
#include "core/format/row_recognisers.h"
#include "core/format/solutions.h"
#include "core/format/string_value.h"
#include "core/format/titles.h"
#include "core/format/vocabulary.h"

namespace crosshatch::internal {
namespace {

constexpr std::size_t mostWaitingRows = 9 * 4096;
constexpr std::size_t mostWaitingRecords = 64;

/// Whether a member's record only says where the regions are, or which cells are clues.
bool isMap(const Record& record)
{
    return record.position()
           && (isMapOfRegions(record.position()->clues) || isMask(record.position()->clues));
}

bool isJigsawMap(const Record& record)
{
    return record.position() && isMapOfRegions(record.position()->clues)
           && !isMapOfBoxes(record.position()->clues);
}

} // namespace

void NestedValues::setKey(std::string_view key)
{
    m_key = key.substr(0, Bracket::mostListed);
    innermost().hasKeys = true;
}

/// The key of the value at hand. `isSet` says whether that value is true, or has content.
std::string NestedValues::takeKey(bool isSet)
{
    if (isSet && vocabulary::namesVariantRule(m_key))
        innermost().isVariant = true;
    return std::exchange(m_key, {});
}

void NestedValues::open(char bracket, LineNumber line, std::string_view name)
{
    m_open.push_back(
        {.opener = bracket, .line = line, .key = takeKey(false), .name = std::string(name)});
}

void NestedValues::close()
{
    if (depth() > 0)
        closeInnermost(false);
}

bool NestedValues::isInProse() const
{
    const auto withWords =
        std::ranges::count_if(m_open, [](const Bracket& each) { return each.wordCount > 0; });
    return 2 * withWords >= std::ssize(m_open) - 1;
}

void NestedValues::addField(Field field, LineNumber line)
{
    Bracket& bracket = innermost();
    if (field.kind == Field::Kind::Empty)
        field.kind = Field::Kind::Blank;
    bracket.valueCount += field.number >= 0 ? 1 : 0;
    const std::string key = takeKey(false);
    if (depth() == 0)
        return;
    if (key.empty() || bracket.isNextIndex(key))
        bracket.addPlainValue(std::move(field), line);
    else if (const std::optional<CellObject> named = CellObject::named(key, field))
        addPlacedCell(*named);
    else
        bracket.cell.set(key, field);
}

void NestedValues::addPlacedCell(const CellObject& cell)
{
    if (innermost().placedCells.size() < Bracket::mostListed)
        innermost().placedCells.push_back(cell);
}

void NestedValues::addBoolean(bool value)
{
    Bracket& bracket = innermost();
    bracket.cell.set(takeKey(value), value);
    bracket.hasTrue = bracket.hasTrue || value;
    ++bracket.valueCount;
}

void NestedValues::breakRow()
{
    innermost().isAfterBreak = true;
}

void NestedValues::addString(const TidyLine& line, std::string_view text)
{
    if (vocabulary::declaresVariant(m_key, text))
        innermost().isVariant = true;
    if (vocabulary::namesTitle(m_key) && innermost().title.empty())
        innermost().title = asTitle(line.original(text));
    if (addLineOfText(text))
        return;
    std::vector<Record> records = recordsInString(line, text);
    if (completesPuzzle(text, records.size(), line.raw().number))
        return;
    if (!m_key.empty() && records.size() == 1 && isMap(records.front())) {
        innermost().isVariant |= isJigsawMap(records.front());
        innermost().hasUnread |= isMask(records.front().position()->clues);
        m_key.clear();
        return;
    }
    const std::string key = records.empty() ? std::string() : m_key;
    for (Record& record : records)
        addRecord(std::move(record), key);
    if (!records.empty() || addRowOfString(line, text))
        return;
    innermost().hasUnread |= mayEncodePuzzle(text);
    addField(Field::ofText(line, text), line.raw().number);
}

/// Items that end in a line end are read together, when their list closes.
bool NestedValues::addLineOfText(std::string_view text)
{
    Bracket& bracket = innermost();
    const bool isOneLine = text.find('\n') + 1 == text.size() && !text.empty();
    if (depth() == 0 || !m_key.empty() || (!isOneLine && !bracket.text.ends_with('\n')))
        return false;
    bracket.text += text;
    if (bracket.text.size() > maxLineBytes || !isOneLine)
        readText();
    return true;
}

void NestedValues::readText()
{
    if (innermost().text.empty())
        return;
    for (Record& record : recordsInInnerText(std::exchange(innermost().text, {}), innermost().line))
        addRecord(std::move(record));
}

/// Code wraps a long string by cutting it into several. `errors` is how many this one gives alone.
bool NestedValues::completesPuzzle(std::string_view text, std::size_t errors, LineNumber line)
{
    Bracket& bracket = innermost();
    const bool isPiece = text.size() > longestDamagedRow && text.size() < Cell::count
                         && cellCharacters.hasAllOf(text);
    if (!isPiece || !m_key.empty() || bracket.pieces.size() + text.size() > Cell::count) {
        bracket.pieces.clear();
        bracket.pieceErrors = 0;
    }
    if (!isPiece)
        return false;
    bracket.pieces += text;
    if (bracket.pieces.size() < Cell::count) {
        bracket.pieceErrors += errors;
        return false;
    }
    for (; bracket.pieceErrors > 0 && !bracket.found.empty() && bracket.found.back().error();
         --bracket.pieceErrors) {
        line = bracket.found.back().line;
        bracket.found.pop_back();
    }
    bracket.pieceErrors = 0;
    addRecord(
        embeddedRecord(Position{.clues = gridOfCells(std::exchange(bracket.pieces, {}))}, line));
    return true;
}

bool NestedValues::addRowOfString(const TidyLine& line, std::string_view text)
{
    if (text.size() < shortestDamagedRow || isRuleLine(text))
        return false;
    if (text.ends_with("\\n"))
        text.remove_suffix(2);
    GridRow row = joinedRow(line, text);
    // Under a key, anything but nine cells is more likely an id or a date than a damaged row.
    const bool isRow = m_key.empty()
                           ? row.size() >= shortestDamagedRow && row.size() <= longestDamagedRow
                           : row.size() == 9 && !vocabulary::namesSerialNumber(m_key);
    if (!isRow || isDateOrCount(text, 0))
        return false;
    row.line = line.raw().number;
    addRow(std::move(row));
    return true;
}

void NestedValues::addRow(GridRow row)
{
    m_key.clear();
    m_finds += row.size() >= shortestDamagedRow ? 1 : 0;
    row.isEmbedded = true;
    innermost().rows.push_back(std::move(row));
    if (innermost().rows.size() == mostWaitingRows && depth() > 0)
        innermost().readRows(false);
}

void NestedValues::addRecord(Record record, std::string_view key)
{
    m_key.clear();
    ++m_finds;
    record.layout = Layout::Embedded;
    const auto listsSolutions = [](const Bracket& bracket) {
        return vocabulary::mentionsSeveralSolutions(bracket.key);
    };
    const bool isFull = isFullGrid(record);
    if (isFull
        && (vocabulary::mentionsSeveralSolutions(key)
            || std::ranges::any_of(m_open, listsSolutions))) {
        if (!m_hasOtherRecord)
            m_listedSolutions.push_back(record.position()->clues);
        return;
    }
    Bracket& bracket = innermost();
    if (isFull && depth() > 0 && vocabulary::mentionsSolution(key)
        && bracket.answers.size() < mostWaitingRecords) {
        bracket.answers.push_back(std::move(record));
        return;
    }
    m_hasOtherRecord = true;
    bracket.hasPuzzle = bracket.hasPuzzle || !isFull;
    bracket.found.push_back(std::move(record));
    if (bracket.found.size() >= mostWaitingRecords)
        passOn(2);
}

/// The last few records stay, so that they can still be paired with what follows.
void NestedValues::passOn(std::size_t kept)
{
    for (Bracket& bracket : m_open) {
        dropSolutions(bracket.found, Kinship::Listed);
        const std::size_t staying =
            &bracket == &innermost() ? std::min(kept, bracket.found.size()) : 0;
        const auto end = bracket.found.end() - static_cast<std::ptrdiff_t>(staying);
        std::for_each(bracket.found.begin(), end,
                      [this](const Record& record) { m_sink.add(record); });
        bracket.found.erase(bracket.found.begin(), end);
    }
}

void NestedValues::flush()
{
    passOn(0);
}

void NestedValues::closeAll()
{
    while (depth() > 0)
        closeInnermost(true);
}

void NestedValues::finish()
{
    closeAll();
    flush();
    if (!m_hasOtherRecord && !m_listedSolutions.empty() && innermost().hasUnread)
        m_sink.add(embeddedRecord(ParseError{.kind = ParseError::Kind::SolutionOnly}, 1));
    else if (!m_hasOtherRecord)
        for (const Grid& grid : m_listedSolutions)
            m_sink.add(embeddedRecord(Position{.clues = grid}, 1));
    m_listedSolutions = {};
}

/// Works out what the bracket holds, and then hands that to the one around it.
void NestedValues::closeInnermost(bool isCutOff)
{
    m_key.clear();
    readText();
    Bracket closed = std::move(innermost());
    m_open.pop_back();

    closed.readFlatList(isCutOff);
    if (!isCutOff && closed.wrapsRows(depth() == 0))
        for (GridRow& row : std::exchange(closed.rows, {}))
            addRow(std::move(row));
    const bool wasEmpty = closed.isEmpty();
    closed.readRows(isCutOff);
    closed.interpretFound();
    takeRules(closed, wasEmpty);
    settleAnswers(closed);
    describeToOuter(closed);

    if (closed.found.empty())
        addAsValue(closed, wasEmpty);
    for (Record& record : closed.found)
        addRecord(std::move(record), closed.key);
}

/// A member may say which rules hold, or which cells are clues. Then it is no puzzle itself.
void NestedValues::takeRules(Bracket& closed, bool wasEmpty)
{
    if (closed.key.empty())
        return;
    const bool holdsMap = closed.found.size() == 1 && isMap(closed.found.front());
    if (holdsMap ? isJigsawMap(closed.found.front())
                 : !wasEmpty && vocabulary::namesVariantParts(closed.key))
        innermost().isVariant = depth() > 0;
    if (holdsMap)
        closed.found.clear();
}

/// An answer gives way to any puzzle beside it. If what was beside it went unread, it is reported.
void NestedValues::settleAnswers(Bracket& closed)
{
    std::vector<Record> answers = std::exchange(closed.answers, {});
    if (closed.hasPuzzle)
        return;
    for (Record& answer : answers) {
        // Its puzzle may yet be in another member of the outer object.
        if (!closed.key.empty() && depth() > 0 && innermost().answers.size() < mostWaitingRecords)
            innermost().answers.push_back(std::move(answer));
        else if (closed.hasUnread)
            closed.found.push_back(
                embeddedRecord(ParseError{.kind = ParseError::Kind::SolutionOnly}, answer.line));
        else
            closed.found.push_back(std::move(answer));
    }
}

void NestedValues::describeToOuter(const Bracket& closed)
{
    Bracket& outer = innermost();
    const bool isUnreadList =
        closed.found.empty() && !closed.hasPuzzle && closed.valueCount >= fewestCluesOfAnyPuzzle;
    outer.hasUnread |= !closed.key.empty() && (closed.hasUnread || isUnreadList);
    m_open.front().hasUnread |= closed.hasUnread;
    outer.valueCount += closed.found.empty() ? closed.valueCount : 0;
    outer.holdsVector |= closed.name == "c";
    outer.holdsMatrix |= vocabulary::makesMatrix(closed.name);
    outer.holdsNumberedRows |=
        closed.hasKeys && closed.fieldCount == 9 && numberWithin(closed.key, 0, 9);
    outer.hasLists |=
        closed.found.size() > 1 || (closed.found.empty() && !outer.hasKeys && closed.hasKeys);
    outer.cell.set(closed.key, closed.fields);
}

/// A bracket without a record may be a cell or a row.
void NestedValues::addAsValue(Bracket& closed, bool wasEmpty)
{
    const std::optional<Field> cell = closed.cell.field();
    if (cell && closed.key.empty()) {
        if (closed.cell.hasPlace())
            addPlacedCell(closed.cell);
        addField(*cell, closed.line);
    } else if (closed.opener == '{' && wasEmpty && closed.key.empty()) {
        addField({}, closed.line);
    } else if (closed.opener == '(' && closed.fields.size() == 1) { // As in `Some(5)`.
        addField(closed.fields.front(), closed.line);
    } else if (closed.isRow()) {
        addRow({.fields = std::move(closed.fields), .line = closed.rowStarts.front().second});
    }
}

} // namespace crosshatch::internal
