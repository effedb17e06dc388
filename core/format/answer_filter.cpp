#include "core/format/answer_filter.h"

#include "core/exact/solver.h"
#include "core/format/solutions.h"
#include "core/format/titles.h"
#include "core/format/vocabulary.h"

namespace crosshatch::internal {
namespace {

constexpr std::size_t mostRecentPuzzles = 128;
/// Records come late while a table is open, so its headings have to wait.
constexpr std::size_t mostWaitingHeadings = 4096;
/// Room for an empty line, column numbers and a rule between a heading and its grid.
constexpr LineNumber headingReach = 4;
/// A heading comes first on its line. What follows 81 cells is a note.
constexpr std::size_t longestHeading = 60;
/// Enough to give the row, column and digit of each clue.
constexpr std::size_t fewestDigitsOfListedClues = std::size_t{3} * fewestCluesOfAnyPuzzle;

/// The puzzle may have a slip or two in it.
bool isMeantToSolve(const Grid& solution, const Grid& puzzle)
{
    constexpr int cluesPerSlip = 8;
    int slips = 0;
    for (Cell cell : puzzle.filledCells())
        slips += puzzle[cell] == solution[cell] ? 0 : 1;
    return puzzle != solution && puzzle != Grid()
           && slips <= puzzle.filledCells().size() / cluesPerSlip;
}

} // namespace

void AnswerFilter::noteLine(std::string_view text, LineNumber line)
{
    const std::string_view start = text.substr(0, longestHeading);
    if (!std::ranges::any_of(start, isLetter) || !vocabulary::mentionsSolution(start)
        || isSudoCueHeader(text, "D"))
        return;
    if (m_headings.size() == mostWaitingHeadings)
        m_headings.pop_front();
    m_headings.push_back({line, vocabulary::mentionsSeveralSolutions(start)});
}

void AnswerFilter::noteProse(std::string_view text)
{
    static constexpr Characters delimiters(",;\t\"");
    m_unreadDigits += std::ranges::count_if(text, valueOfCell);
    if (!delimiters.hasAnyOf(text) || !vocabulary::mentionsSolution(text))
        return;
    while (!text.empty())
        m_hasAnswerColumn |=
            vocabulary::namesPuzzle(spaceCharacters.trim(delimiters.takeToken(text)));
}

void AnswerFilter::add(const Record& record)
{
    const bool isAnswer = takeHeading(record);
    if (!isFullGrid(record)) {
        if (m_held && record.position()
            && isMeantToSolve(m_held->position()->clues, record.position()->clues))
            m_held.reset();
        m_hasOnlyFullGrids = false;
        pass(record);
        return;
    }
    // One heading may stand over many solutions. A list of bare lines is left as it is.
    const bool mayBeAnswer = isAnswer || (m_isAfterAnswer && record.layout != Layout::BareLine);
    const bool isInAnswerColumn = m_hasAnswerColumn && record.layout == Layout::AnnotatedLine;
    if ((isAnswer && m_isAfterError)
        || (mayBeAnswer && solvesRecentPuzzle(record.position()->clues))) {
        m_isAfterError = false;
        m_isAfterAnswer = true;
    } else if (isInAnswerColumn || (isAnswer && m_recent.size() < mostRecentPuzzles)) {
        release();
        m_hasOnlyFullGrids &= !isInAnswerColumn && m_unreadDigits < fewestDigitsOfListedClues;
        m_held = record;
    } else {
        pass(record);
    }
}

void AnswerFilter::addRun(SdmRun run)
{
    while (run.size() > 0 && (m_held || isHeaded(run.firstLine))) {
        Record record = run.record(0);
        record.cellOffsets.resize(Cell::count);
        std::iota(record.cellOffsets.begin(), record.cellOffsets.end(), record.span.begin);
        add(record);
        run.bytes.remove_prefix(run.stride);
        run.offset += run.stride;
        ++run.firstLine;
    }
    if (run.size() == 0)
        return;
    m_hasOnlyFullGrids =
        m_hasOnlyFullGrids && run.bytes.find_first_of("0.") == std::string_view::npos;
    for (std::size_t index = run.size() - std::min(run.size(), mostRecentPuzzles);
         index < run.size(); ++index)
        remember(run.grid(index));
    m_headings.clear();
    m_unreadDigits = 0;
    m_isAfterError = m_isAfterAnswer = false;
    m_sink.addRun(run);
}

void AnswerFilter::release()
{
    if (!m_held)
        return;
    if (!m_hasOnlyFullGrids) {
        m_held->content = ParseError{.kind = ParseError::Kind::SolutionOnly, .line = m_held->line};
        m_held->cellOffsets.clear();
    }
    m_sink.add(*m_held);
    m_held.reset();
}

bool AnswerFilter::isHeaded(LineNumber line) const
{
    return !m_headings.empty() && line - m_headings.back().line <= headingReach;
}

/// A heading belongs to the first record at or below it.
bool AnswerFilter::takeHeading(const Record& record)
{
    std::optional<Heading> heading;
    for (; !m_headings.empty() && m_headings.front().line <= record.line; m_headings.pop_front())
        heading = m_headings.front();
    return heading && record.line - heading->line <= headingReach
           && !(heading->isPlural && record.layout == Layout::BareLine);
}

bool AnswerFilter::solvesRecentPuzzle(const Grid& grid) const
{
    return std::any_of(m_recent.rbegin(), m_recent.rend(),
                       [&](const Grid& puzzle) { return isMeantToSolve(grid, puzzle); });
}

void AnswerFilter::remember(const Grid& puzzle)
{
    if (m_recent.size() == mostRecentPuzzles)
        m_recent.pop_front();
    m_recent.push_back(puzzle);
}

void AnswerFilter::pass(const Record& record)
{
    release();
    if (record.position())
        remember(record.position()->clues);
    m_unreadDigits = 0;
    m_isAfterError = record.error() != nullptr;
    m_isAfterAnswer = false;
    m_sink.add(record);
}

} // namespace crosshatch::internal
