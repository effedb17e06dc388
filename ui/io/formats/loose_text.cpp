#include "ui/io/formats/loose_text.h"

#include "core/sdm/puzzle_words.h"
#include "ui/io/formats/format_table.h"
#include "ui/io/source/decoding.h"

#include <QScopedValueRollback>

namespace crosshatch::internal {

void readLooseText(InputFile& file)
{
    LooseText text(file.source, file);
    text.readLines(file.style);
    text.finish();
}

std::vector<Record> recordsInLooseText(std::string_view utf8)
{
    // A string may hold a table whose cell holds a string, but not without end.
    constexpr int deepest = 3;
    thread_local int depth = 0;
    if (depth == deepest)
        return {};
    const QScopedValueRollback deeper(depth, depth + 1);
    ByteSource source(utf8);
    AllRecords records;
    TextStyle style;
    LooseText text(source, records);
    text.readLines(style);
    text.finish();
    return std::move(records.found);
}

std::optional<std::string_view> textBeforeMarkup(const Head& head, WordList tags)
{
    for (std::size_t at = 0; (at = head.text.find('<', at)) != std::string_view::npos; ++at) {
        const auto isHere = [&](std::string_view tag) {
            return isOneOf(head.text.substr(at, tag.size()), {tag});
        };
        if (std::ranges::none_of(tags, isHere))
            continue;
        // Its line starts with a tag, though the root of XML may follow anything but a hash.
        const std::string_view before = head.text.substr(0, at);
        const std::string_view line =
            spaceCharacters.trim(before.substr(before.find_last_of("\r\n") + 1));
        const bool isMarkup =
            line.empty() || line.starts_with('<') || (tags.size() == 1 && !mentions(line, {"#"}));
        return isMarkup && recordsInLooseText(before).empty() ? std::optional(before)
                                                              : std::nullopt;
    }
    return std::nullopt;
}

LooseText::LooseText(ByteSource& source, RecordSink& sink)
    : m_source(source)
    , m_titles(sink)
    , m_games(m_answers,
              [this] {
                  m_tree.flush();
                  m_table.rows().end();
              })
    , m_table(m_games, m_titles, recordsInLooseText)
    , m_tree(source, m_answers, recordsInLooseText, [this](const Record& record) {
        endTable();
        m_games.add(record);
    })
{
    source.onPause = std::bind_front(&LooseText::pause, this);
}

void LooseText::readLines(TextStyle& style, LineNumber firstLine,
                          const std::function<bool(const TextLine&)>& take)
{
    for (LineReader lines(m_source, style, firstLine); lines.next();) {
        if (const SdmRun run = take || m_games.isInSection() ? SdmRun() : lines.takeRun();
            run.size() > 0) {
            settle();
            m_games.addRun(run);
            continue;
        }
        const std::string utf8 = decoded(lines.line(), style);
        const bool hasNul = utf8.find('\0') != std::string::npos;
        if (hasNul)
            settle();
        // After some puzzles a NUL is damage to one line, as a crash leaves it.
        if (hasNul && !m_answers.hasPuzzle())
            m_source.giveUp({.kind = ParseError::Kind::NotText});
        else if (lines.isTooLong())
            readLongLine(lines, style);
        else if (const TextLine line(utf8, lines.takeLine()); !take || !take(line))
            addLine(line);
    }
}

/// Minified code may have a whole collection on one line. It is read in parts that end at a comma.
void LooseText::readLongLine(LineReader& lines, TextStyle& style)
{
    static constexpr Characters valueEnds("\"'])}");
    std::string_view part = lines.line().substr(0, maxLineBytes);
    while (part.size() > 1 && (!part.ends_with(',') || !valueEnds.has(part[part.size() - 2])))
        part.remove_suffix(1);
    const std::uint64_t findsBefore = m_tree.finds();
    if (unitBytes(style.encoding) == 1)
        readCode(TextLine(decoded(part, style), {lines.number()}), m_tree);
    if (m_tree.finds() != findsBefore)
        m_source.consume(std::min(part.size(), m_source.bytes().size()));
    else if (!m_source.hasStopped())
        addRecords({lines.takeLongLine()});
    else
        m_source.skipToEnd();
}

/// What a line says of itself comes before any guess. Then comes code, since a bracket or a key
/// changes what the cells within it mean.
void LooseText::addLine(const TextLine& line)
{
    if (const std::size_t nul = line.text().find('\0'); nul != std::string_view::npos) {
        addRecords({recordAt(line.extent, line.strayError(line.text()[nul]), Layout::BareLine)});
        return;
    }
    addRecords(m_leftovers.noteColumn(m_tree.depth() == 0 ? line.trimmed() : "", line.extent.line));
    m_answers.noteLine(line.trimmed(), line.extent.line);
    if (isOneOf(line.trimmed(), {"[puzzle]"})) {
        settle();
        return m_titles.noteGap(line.extent.line);
    }
    if (readComment(line) || m_games.takeSection(line))
        return;
    if (!cellsBeforeComment(line.text()).empty() && readList(line))
        return;
    const bool isCode = readCode(line, m_tree);
    std::optional<GridRow> looseRow = m_tree.takeLooseRow();
    if (!isCode)
        guess(line, delimitedRow(line));
    else
        addGridRow(std::move(looseRow), line);
}

void LooseText::addRow(const TableRow& row)
{
    std::string joined;
    for (const std::string& cell : row.cells)
        joined.append(joined.empty() || cell.empty() ? "" : "\t").append(cell);
    std::ranges::replace(joined, '\n', ' ');
    const TextLine line(joined, row.extent);
    std::optional<GridRow> fields = gridRowOf(row);
    // In a list with a header, a word such as "solution" is mere text.
    if (!m_table.hasHeader() || fields)
        m_answers.noteLine(line.trimmed(), row.extent.line);
    m_tree.flush();
    if (m_table.addListRow(row)
        || ((!fields || fields->cellCount() == 0) && m_table.takeHeader(row)))
        return;
    // A cell may hold a line of any text.
    if (!fields || (fields->cellCount() == 0 && mentions(joined, {"[", "{", "---", "==="})))
        return addLine(line);
    guess(line, std::move(fields));
}

/// The first attempt that fits decides, so the stricter come first.
void LooseText::guess(const TextLine& line, std::optional<GridRow> fields)
{
    const std::string_view text = line.text();
    if (m_games.takeMove(line))
        return;
    // Delimiters and frames show where the empty cells are. With no digit they would pass for
    // rules.
    const bool isWide = fields && fields->size() >= 9;
    if (isWide && !fields->hasRemark) {
        addGridRow(std::move(fields), line);
        return;
    }
    if (addGridRow(framedRow(text), line) || readRule(line))
        return;
    // A group of candidates is too short for a puzzle, and a whole puzzle too long for a cell.
    if (addGridRow(candidateRow(text), line) || readList(line))
        return;
    // Fields with a label or a slip among them, unless one of them holds a whole row.
    if (isWide && (fields->cellCount() > 0 || joinedCells(text).size() != 9)
        && addGridRow(fields, line))
        return;
    if (!isDateOrCount(line.trimmed(), line.extent.line)) {
        // Spaces are blanks before they are mere separators.
        if (addGridRow(sparseRow(text), line))
            return;
        // Markup is taken off before its brackets count as a frame.
        if (addGridRow(rowWithinMarkup(text), line) || addGridRow(plainRow(line), line))
            return;
    }
    // These fit only loosely: eight fields, or cells after words.
    if (!addGridRow(std::move(fields), line) && !addGridRow(labelledRow(text), line))
        passOver(line);
}

bool LooseText::readComment(const TextLine& line)
{
    const std::string_view text = line.trimmed();
    if (!isComment(text))
        return false;
    const char delimiter =
        text.size() > Cell::count && !m_games.isInSection() ? delimiterOfList(text) : '\0';
    if (delimiter != 0)
        m_tree.flush();
    if ((delimiter != 0 && m_table.addListRow(splitRow(line, delimiter)))
        || addRecords(puzzlesInComment(line, line.extent)))
        return true;
    if (isSudoCueHeader(text, "D"))
        m_games.endSection();
    m_titles.noteComment(line, line.extent);
    return true;
}

bool LooseText::readRule(const TextLine& line)
{
    const std::string_view text = line.trimmed();
    if (!isRuleLine(text))
        return false;
    if (text.empty() && line.text().size() >= 9 && addGridRow(sparseRow(line.text()), line))
        return true;
    if (text.empty())
        m_table.rows().addEmptyLine(line.extent);
    else if (text == "---------" || (mentions(text, {"- - -"}) && joinedCells(text).size() == 9))
        addGridRow(GridRow{.fields = std::vector(9, Field::ofCell('-')), .isDashes = true}, line);
    m_games.noteRule(line);
    m_titles.noteGap(line.extent.line, text.empty());
    return true;
}

bool LooseText::readList(const TextLine& line)
{
    const std::string_view cells = cellsBeforeComment(line.text());
    const std::string_view word = puzzleWordIn(line.text());
    const bool hasWord = cells.empty() && !line.trimmed().starts_with(':') && !word.empty()
                         && word != line.trimmed();
    if (const char delimiter = hasWord ? delimiterOfList(line.text()) : '\0') {
        m_tree.flush();
        if (m_table.addListRow(splitRow(line, delimiter)))
            return true;
    }
    std::vector<Record> records =
        puzzlesAmongWords(line, cells.empty() ? line.text() : cells, line.extent);
    if (records.size() == 1 && records[0].position() && records[0].layout == Layout::AnnotatedLine)
        records[0].title = cells.empty()
                               ? titleBeside(line)
                               : asTitle(line.original(line.text().substr(Cell::count + 2)));
    return addRecords(records);
}

bool LooseText::addGridRow(std::optional<GridRow> row, const TextLine& line)
{
    if (!row || !m_table.rows().takes(*row))
        return false;
    if (row->cellCount() == 0 && row->hasRemark
        && m_table.takeHeader(splitRow(line, delimiterOfList(line.text()))))
        return true;
    const int blanks = row->count(Field::Kind::Blank);
    if (blanks > 0 && blanks < row->cellCount() && std::ranges::count(line.text(), '-') == blanks)
        m_table.rows().noteDashBlanks();
    m_tree.flush();
    row->extent = line.extent;
    m_table.addGridRow(std::move(*row));
    return true;
}

/// A header, a title or prose, unless the last checks find a grid in it.
void LooseText::passOver(const TextLine& line)
{
    if (const std::optional<ParseError> error = unreadPuzzleIn(line, line.text())) {
        addRecords({recordAt(line.extent, *error, Layout::AnnotatedLine)});
        return;
    }
    endTable();
    const char delimiter = delimiterOfList(line.text());
    if (delimiter == 0 || !m_table.takeHeader(splitRow(line, delimiter)))
        m_titles.noteProse(line, line.extent, line.isHeading);
    m_answers.noteUnreadDigits(std::ranges::count_if(line.text(), valueOfCell));
    addRecords(m_leftovers.noteUnread(line.text(), line.extent.line));
}

bool LooseText::addRecords(const std::vector<Record>& records)
{
    if (!records.empty())
        settle();
    for (const Record& record : records)
        m_games.add(record);
    return !records.empty();
}

void LooseText::endTable()
{
    m_games.endSection();
    m_table.rows().end();
    m_games.release();
}

/// Passes on all that is waiting, since what comes next is no part of it.
void LooseText::settle()
{
    m_tree.flush();
    endTable();
    for (const Record& record : m_leftovers.noteColumn({}, 0))
        m_games.add(record);
}

void LooseText::pause(Pause pause)
{
    if (pause == Pause::Long) {
        m_games.pause();
        if (m_tree.depth() == 0)
            m_tree.flush();
        m_answers.release();
    }
    // A program that sends a puzzle at a time is answered at once.
    if (pause == Pause::Long || !m_titles.hasSeenHeading())
        m_titles.release();
}

void LooseText::finish()
{
    m_tree.finish();
    settle();
    m_games.finish();
    m_answers.release();
    m_titles.release();
    m_source.onPause = {};
}

} // namespace crosshatch::internal
