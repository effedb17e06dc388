#include "core/format/text_reader.h"

#include "core/format/cell_text.h"
#include "core/format/line_recognisers.h"
#include "core/format/packed_strings.h"
#include "core/format/prose.h"
#include "core/format/row_recognisers.h"

namespace crosshatch::internal {

void TextReader::pause()
{
    if (!m_section && m_lastMove != m_lastLine)
        m_grid.release();
    if (m_code.values().depth() == 0)
        m_code.values().flush();
    m_answers.release();
    m_titles.release();
}

void TextReader::finish()
{
    m_splitter.finish();
    endColumn();
    if (!hasGivenUp())
        m_code.values().finish();
    endTable();
    if (const std::optional<Record> damage = m_doubtfulMove)
        add(*damage);
    if (!m_foundRecord)
        add({.content = ParseError{.kind = ParseError::Kind::NoPuzzle}});
    m_answers.release();
    m_titles.release();
}

TextStyle TextReader::style() const
{
    TextStyle found = m_splitter.style();
    if (m_foundLatin1)
        found.encoding = Encoding::Latin1;
    return found;
}

void TextReader::add(const Record& record)
{
    m_foundRecord = true;
    m_foundPuzzle |= record.position() != nullptr;
    m_lastGrid = record.layout == Layout::Rows ? std::optional(record.line) : std::nullopt;
    m_doubtfulMove.reset();
    m_answers.add(record);
}

void TextReader::Outlet::add(const Record& record)
{
    if (record.cellOffsets.empty() || sink.wantsCellOffsets()) {
        sink.add(record);
        return;
    }
    Record plain = record;
    plain.cellOffsets.clear();
    sink.add(plain);
}

void TextReader::EmbeddedSink::add(const Record& record)
{
    reader.endTable();
    Record placed = record;
    placed.span = {reader.m_reached, reader.m_reached};
    reader.add(placed);
}

void TextReader::addLines(const SdmRun& run)
{
    if (m_section) {
        for (std::size_t index = 0; index < run.size(); ++index) {
            const Record record = run.record(index);
            addLine({.bytes = run.cells(index), .number = record.line, .span = record.span});
        }
        return;
    }
    m_reached = run.offset;
    endColumn();
    settle();
    m_reached += run.bytes.size();
    m_foundRecord = m_foundPuzzle = true;
    m_lastGrid.reset();
    m_doubtfulMove.reset();
    m_answers.addRun(run);
}

/// Minified code may have a whole collection on one line. It is read in parts that end at a comma.
std::size_t TextReader::takeStart(const RawLine& start)
{
    static constexpr Characters valueEnds("\"'])}");
    RawLine part = start;
    while (!part.bytes.empty()
           && (!part.bytes.ends_with(',') || part.bytes.size() < 2
               || !valueEnds.has(part.bytes[part.bytes.size() - 2])))
        part.bytes.remove_suffix(1);
    if (part.bytes.empty() || isUtf16(start.encoding) || hasGivenUp())
        return 0;
    const std::uint64_t findsBefore = m_code.values().finds();
    m_reached = start.span.begin;
    endColumn();
    const bool isRead = readCode(TidyLine(part)) && m_code.values().finds() != findsBefore;
    return isRead ? part.bytes.size() : 0;
}

void TextReader::addLine(const RawLine& raw)
{
    const TidyLine line(raw);
    m_foundLatin1 |= line.isLatin1() && raw.length == RawLine::Length::Fits;
    m_reached = raw.span.begin;
    m_lastLine = raw.number;
    if (m_code.values().isInList() || !m_column.add(line.trimmed(), raw.number))
        endColumn();
    m_answers.noteLine(line.trimmed(), raw.number);
    // Such a line comes in a run unless a chunk ends in it, and so is never part of a list in code.
    const bool isSdm = raw.bytes.size() == Cell::count
                       && raw.bytes.find_first_not_of("0123456789.") == std::string_view::npos;
    if (!refuse(line) && !readComment(line) && !readSection(line) && !readCommentedPuzzle(line)
        && (isSdm || !readCode(line)))
        recognise(line);
    m_reached = raw.span.end;
}

bool TextReader::refuse(const TidyLine& line)
{
    using Kind = ParseError::Kind;
    const RawLine& raw = line.raw();
    const std::size_t nul = line.text().find('\0');
    if (nul == std::string_view::npos && raw.length == RawLine::Length::Fits)
        return false;
    settle();
    // After some puzzles a NUL is damage to one line, as a crash leaves it, and not a picture.
    if (nul != std::string_view::npos && !m_foundPuzzle) {
        constexpr std::size_t tarSignatureAt = 257;
        const bool isTar = raw.bytes.find("ustar") == tarSignatureAt;
        add({.content = isTar ? ParseError{.kind = Kind::UnreadableFile, .text = U".tar"}
                              : ParseError{.kind = Kind::NotText},
             .span = {raw.span.begin, raw.span.begin}});
        m_splitter.stop();
    } else if (raw.length == RawLine::Length::Fits) {
        add(recordOfLine(raw, strayCharacterError(line, line.text()[nul])));
    } else {
        const bool endless = raw.length == RawLine::Length::Endless;
        add(recordOfLine(raw, ParseError{.kind = endless ? Kind::EndlessLine : Kind::LineTooLong}));
    }
    return true;
}

bool TextReader::readSection(const TidyLine& line)
{
    if (isOneOf(line.trimmed(), {"[puzzle]"})) {
        m_code.values().flush();
        endTable();
        m_titles.noteGap(line.raw());
        return true;
    }
    if (std::optional<SdkSection> next = SdkSection::headedBy(line)) {
        endSection();
        m_code.values().flush();
        m_grid.endTable();
        m_section = std::move(next);
    } else if (m_section && !m_section->take(line)) {
        endTable();
    }
    return m_section.has_value();
}

bool TextReader::readComment(const TidyLine& line)
{
    const std::string_view text = line.trimmed();
    if (!text.starts_with('#') && !text.starts_with("//"))
        return false;
    if (const std::optional<Position> shared = unpackGnomeCode(text))
        return addRecords({recordOfLine(line.raw(), *shared, Layout::PackedLine)});
    if (const std::string_view heading = textOfHeading(text);
        heading.size() > Cell::count && addRecords(wordRecords(line, heading, Suspicion::Low)))
        return true;
    if (m_section && isSudoCueHeader(text, "D"))
        endSection();
    m_titles.noteComment(line);
    return true;
}

/// Whatever the comment holds, be it bars, commas or brackets, is only text.
bool TextReader::readCommentedPuzzle(const TidyLine& line)
{
    if (!isCommentedPuzzle(line))
        return false;
    std::vector<Record> records =
        wordRecords(line, line.text().substr(0, Cell::count), Suspicion::High);
    return addTitled(std::move(records), line);
}

bool TextReader::readCode(const TidyLine& line)
{
    const CodeReader::Result result = m_code.read(line);
    std::vector<GridRow> rows = m_code.values().takeLooseRows();
    if (result == CodeReader::Result::TooDeep) {
        addRecords({recordOfLine(
            line.raw(), ParseError{.kind = ParseError::Kind::NestedTooDeep, .detail = maxNesting},
            Layout::Embedded)});
        m_splitter.stop();
    } else if (result == CodeReader::Result::Taken && !rows.empty()) {
        // Several on a line stand side by side, or are a whole puzzle.
        GridRow joined{.isDoubtful = true, .mayBeTitle = true, .isEmbedded = true};
        for (const GridRow& row : rows)
            if (row.size() >= shortestDamagedRow)
                joined.fields.insert(joined.fields.end(), row.fields.begin(), row.fields.end());
        if (!joined.fields.empty())
            addRow(std::move(joined), line);
    }
    return result != CodeReader::Result::Declined;
}

/// The first recogniser that fits decides, so their order matters.
void TextReader::recognise(const TidyLine& line)
{
    if (readMove(line))
        return;
    std::optional<GridRow> fields = delimitedRow(line);
    const bool isClean = fields && fields->size() >= 9 && fields->count(Field::Kind::Word) == 0;
    if (addRow(isClean ? std::exchange(fields, std::nullopt) : framedRow(line), line)
        || readFrame(line) || readWords(line))
        return;
    // One field may hold a whole row.
    const bool hasCells =
        fields && (fields->cellCount() > 0 || joinedCells(line.text()).size() != 9);
    if ((hasCells && fields->size() >= 9 && addRow(fields, line)) || readSpacedRow(line)
        || addRow(m_grid.showsBlanks() ? std::nullopt : trimmedRow(line), line)
        || addRow(rowWithinMarkup(line), line) || readJoinedCells(line)
        || addRow(std::move(fields), line) || addRow(labelledRow(line), line))
        return;
    passOver(line);
}

/// A title or prose, unless the last check finds a grid in it.
void TextReader::passOver(const TidyLine& line)
{
    if (const std::optional<ParseError> error = unreadPuzzleIn(line, line.text())) {
        addRecords({recordOfLine(line.raw(), *error, Layout::AnnotatedLine)});
        return;
    }
    endTable();
    m_titles.noteProse(line);
    m_answers.noteProse(line.text());
    if (const std::optional<ParseError> error = m_unreadRows.add(line)) {
        m_code.values().flush();
        m_embedded.add(embeddedRecord(*error, error->line));
    }
}

void TextReader::endColumn()
{
    for (const Record& record : m_column.take()) {
        m_code.values().flush();
        m_embedded.add(record);
    }
}

bool TextReader::readWords(const TidyLine& line)
{
    if (const std::optional<Record> library = libraryRecord(line))
        return addRecords({*library});
    return addRow(candidateRow(line), line)
           || addTitled(wordRecords(line, line.text(), Suspicion::High), line);
}

/// A line that is nearly a move, or a move that is cut off from its grid, may be a title such as
/// `E001`. It is damage if it stands among moves, or if no record follows.
bool TextReader::readMove(const TidyLine& line)
{
    const RawLine& raw = line.raw();
    const std::optional<SavedMove> move = SavedMove::fromText(line.trimmed());
    const bool followsMove = m_lastMove + 1 == raw.number;
    if (!move && !SavedMove::mayBeMeantBy(line.trimmed(), followsMove))
        return false;
    m_code.values().flush();
    m_grid.endTable();
    if (!move || !m_grid.addMove(*move, raw)) {
        if (!followsMove)
            m_grid.release();
        if (!followsMove && !m_lastGrid)
            return move.has_value();
        const bool isAmongMoves =
            followsMove || (move && (m_doubtfulMove || m_lastMove > m_lastGrid));
        m_doubtfulMove = m_doubtfulMove.value_or(damagedProgress(raw.number, raw.span));
        m_doubtfulMove->span.end = raw.span.end;
        if (!isAmongMoves)
            return move.has_value();
        m_grid.addDamage(*m_doubtfulMove);
    }
    m_doubtfulMove.reset();
    m_lastMove = raw.number;
    return true;
}

bool TextReader::readFrame(const TidyLine& line)
{
    const std::string_view text = line.trimmed();
    if (text.empty() && line.text().size() >= 9 && !m_grid.showsBlanks() && readSpacedRow(line))
        return true;
    if (text.empty()) {
        m_grid.addEmptyLine(line.raw());
    } else if (isRuleLine(text)
               && (text == "---------" || text.find("- - -") != std::string_view::npos)) {
        GridRow dashes = joinedRow(line, text);
        dashes.isDashes = true;
        if (dashes.size() == 9)
            addRow(std::move(dashes), line);
    }
    if (isRuleLine(text))
        m_titles.noteGap(line.raw());
    return isRuleLine(text);
}

bool TextReader::readSpacedRow(const TidyLine& line)
{
    std::optional<GridRow> row = m_grid.showsBlanks() ? std::nullopt : spacedRow(line);
    if (!row || row->cellCount() >= 9 || isDateOrCount(line.trimmed(), line.raw().number))
        return false;
    return (row->cellCount() > 0 || row->size() == 9 || m_grid.isSpaced())
           && addRow(std::move(row), line);
}

bool TextReader::readJoinedCells(const TidyLine& line)
{
    const std::string_view text = withoutMargin(line.trimmed());
    GridRow row = joinedRow(line, text);
    if (row.size() != 9 && row.size() != Cell::count)
        if (std::optional<GridRow> words = wordsRow(line))
            row = std::move(*words);
    const bool isSideBySide =
        row.size() > 0 && row.size() % 9 == 0 && text.find(' ') != std::string_view::npos;
    const bool fits = row.size() == 9 || row.size() == Cell::count || isSideBySide;
    const bool isDamaged = row.size() >= shortestDamagedRow && digitCharacters.hasAnyOf(text);
    if ((!fits && !isDamaged) || isDateOrCount(text, line.raw().number))
        return false;
    return addRow(std::move(row), line);
}

bool TextReader::addRow(std::optional<GridRow> row, const TidyLine& line)
{
    if (!row)
        return false;
    if (std::vector<Record> records = recordsOfLongRow(line.raw(), *row); !records.empty()) {
        for (Record& record : records)
            record.layout = row->isEmbedded ? Layout::Embedded : record.layout;
        return addRecords(records);
    }
    if (row->count(Field::Kind::Digit) > 0 && row->count(Field::Kind::Blank) > 0
        && std::ranges::count(line.text(), '-') == row->count(Field::Kind::Blank))
        m_grid.noteDashBlanks();
    if (row->cellCount() == 0)
        m_titles.noteRow(line);
    else if (numbersColumns(*row))
        m_titles.noteGap(line.raw());
    m_code.values().flush();
    m_unreadRows.clear();
    m_grid.addRow(std::move(*row), line.raw());
    return true;
}

bool TextReader::addRecords(const std::vector<Record>& records)
{
    if (!records.empty())
        settle();
    for (const Record& record : records)
        add(record);
    return !records.empty();
}

bool TextReader::addTitled(std::vector<Record> records, const TidyLine& line)
{
    if (records.size() == 1 && records.front().position()
        && records.front().layout == Layout::AnnotatedLine)
        records.front().title = m_titles.titleOn(line);
    return addRecords(records);
}

void TextReader::endSection()
{
    if (const std::optional<SdkSection> section = std::exchange(m_section, std::nullopt))
        m_grid.addSection(*section);
}

void TextReader::endTable()
{
    endSection();
    m_grid.endTable();
    m_grid.release();
}

void TextReader::settle()
{
    m_code.values().flush();
    m_unreadRows.clear();
    endTable();
}

} // namespace crosshatch::internal
