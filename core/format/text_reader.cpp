#include "core/format/text_reader.h"

#include "core/format/cell_text.h"
#include "core/format/line_recognisers.h"

namespace crosshatch::internal {
namespace {

bool isHeading(std::string_view text, std::string_view lowerCaseHeading)
{
    return std::equal(text.begin(), text.end(), lowerCaseHeading.begin(), lowerCaseHeading.end(),
                      [](char given, char wanted) {
                          const bool isCapital = given >= 'A' && given <= 'Z';
                          return (isCapital ? given - 'A' + 'a' : given) == wanted;
                      });
}

bool isCommentLine(std::string_view text)
{
    return text.starts_with('#') || text.starts_with("//");
}

} // namespace

void TextReader::pause()
{
    if (m_section == Section::Puzzle)
        m_grid.release();
}

void TextReader::finish()
{
    m_splitter.finish();
    endGrid();
    if (!m_foundRecord)
        add({.content = ParseError{.kind = ParseError::Kind::NoPuzzle}});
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
    m_sink.add(record);
}

void TextReader::addLines(const SdmRun& run)
{
    if (m_section != Section::Puzzle) {
        for (std::size_t index = 0; index < run.size(); ++index) {
            const Record record = run.record(index);
            addLine({.bytes = run.cells(index), .number = record.line, .span = record.span});
        }
        return;
    }
    endGrid();
    m_foundRecord = m_foundPuzzle = true;
    m_sink.addRun(run);
}

void TextReader::addLine(const RawLine& raw)
{
    const TidyLine line(raw);
    m_foundLatin1 |= line.isLatin1() && raw.length == RawLine::Length::Fits;
    if (!refuse(line) && !isCommentLine(line.trimmed()) && !readSection(line))
        recognise(line);
}

bool TextReader::refuse(const TidyLine& line)
{
    using Kind = ParseError::Kind;
    const RawLine& raw = line.raw();
    const std::size_t nul = line.text().find('\0');
    if (nul == std::string_view::npos && raw.length == RawLine::Length::Fits)
        return false;
    endGrid();
    // After some puzzles a NUL is damage to one line, as a crash leaves it, and not a picture.
    if (nul != std::string_view::npos && !m_foundPuzzle) {
        add({.content = ParseError{.kind = Kind::NotText},
             .span = {raw.span.begin, raw.span.begin}});
        m_splitter.stop();
    } else if (raw.length == RawLine::Length::Fits) {
        add(recordOfLine(raw, strayCharacterError(line, line.text()[nul])));
    } else {
        const bool endless = raw.length == RawLine::Length::Endless;
        add(recordOfLine(raw, {.kind = endless ? Kind::EndlessLine : Kind::LineTooLong}));
    }
    return true;
}

bool TextReader::readSection(const TidyLine& line)
{
    static constexpr std::array<std::string_view, 4> headings{"[puzzle]", "[state]",
                                                              "[pencilmarks]", "[colours]"};
    const std::string_view text = line.trimmed();
    const auto* heading = std::find_if(headings.begin(), headings.end(),
                                       [text](auto known) { return isHeading(text, known); });
    if (heading != headings.end()) {
        m_section = static_cast<Section>(heading - headings.begin());
        m_sectionRow = 0;
        m_grid.endGrid();
        if (m_section == Section::Puzzle)
            m_grid.release();
        m_grid.continueHeld(line.raw());
        return true;
    }
    if (m_section == Section::Puzzle)
        return false;
    if (text.empty() || m_sectionRow == 9)
        return true;
    Position* position = m_grid.continueHeld(line.raw());
    if (position && m_section == Section::State)
        readStateRow(text, m_sectionRow, *position);
    else if (position && m_section == Section::PencilMarks)
        readPencilMarksRow(text, m_sectionRow, *position);
    ++m_sectionRow;
    return true;
}

/// The first recogniser that fits decides, so their order matters.
void TextReader::recognise(const TidyLine& line)
{
    const std::optional<GridRow> fields = spreadsheetRow(line.text());
    if (fields && fields->length == 9) {
        m_grid.addRow(*fields, line.raw());
        return;
    }
    if (readFrame(line) || readWords(line) || readJoinedCells(line))
        return;
    if (fields)
        m_grid.addRow(*fields, line.raw()); // A column too few or too many.
    else
        endGrid(); // A title, or prose.
}

bool TextReader::readWords(const TidyLine& line)
{
    if (const std::optional<Record> library = libraryRecord(line))
        addOneLine(*library);
    else if (const std::optional<GridRow> candidates = candidateRow(line.text()))
        m_grid.addRow(*candidates, line.raw());
    else if (const std::optional<Record> record = oneLineRecord(line))
        addOneLine(*record);
    else if (const std::optional<SavedMove> move = SavedMove::fromText(line.trimmed()))
        m_grid.addMove(*move, line.raw());
    else
        return false;
    return true;
}

bool TextReader::readFrame(const TidyLine& line)
{
    const std::string_view text = line.trimmed();
    if (text.empty())
        m_grid.addEmptyLine();
    else if (text == "---------")
        m_grid.addRow({.isDashes = true}, line.raw());
    return isRuleLine(text);
}

bool TextReader::readJoinedCells(const TidyLine& line)
{
    constexpr std::size_t shortestBadRow = 7;
    constexpr std::size_t longestBadRow = 40;
    const std::string_view text = line.trimmed();
    const std::string cells = joinedCells(text);
    const bool fits = cells.size() == 9 || cells.size() == Cell::count;
    const bool isDamaged = cells.size() >= shortestBadRow && digitCharacters.hasAnyOf(cells);
    if ((!fits && !isDamaged) || isDateOrCount(text, line.raw().number))
        return false;
    if (cells.size() > longestBadRow) {
        addOneLine(joinedRecord(line, cells));
        return true;
    }
    if (text.size() == 9 && text.find('-') != std::string_view::npos)
        m_grid.noteDashBlanks();
    m_grid.addRow(GridRow::ofCells(cells), line.raw());
    return true;
}

void TextReader::endGrid()
{
    m_grid.endGrid();
    m_grid.release();
}

void TextReader::addOneLine(const Record& record)
{
    endGrid();
    add(record);
}

} // namespace crosshatch::internal
