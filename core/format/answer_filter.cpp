#include "core/format/answer_filter.h"

#include "core/exact/solver.h"
#include "core/format/solutions.h"
#include "core/format/titles.h"
#include "core/format/vocabulary.h"

#include <cstring>

namespace crosshatch::internal {
namespace {

/// Records come late while a table is open, so its headings have to wait.
constexpr std::size_t mostWaitingHeadings = 4096;
/// Room for an empty line, column numbers and a rule between a heading and its grid.
constexpr LineNumber headingReach = 4;
/// A heading comes first on its line. What follows 81 cells is a note.
constexpr std::size_t longestHeading = 60;
/// Enough to give the row, column and digit of each clue.
constexpr std::size_t fewestDigitsOfListedClues = std::size_t{3} * fewestCluesOfAnyPuzzle;

/// Both are lines of .sdm. The puzzle may have a slip or two in it.
bool isMeantToSolve(const char* solution, const char* puzzle)
{
    constexpr int cluesPerSlip = 8;
    std::uint8_t clues = 0;
    std::uint8_t slips = 0;
    const auto compare = [&](int cell) {
        const std::uint8_t isClue = puzzle[cell] > '0' ? 1 : 0;
        const std::uint8_t isSlip = puzzle[cell] == solution[cell] ? 0 : isClue;
        clues += isClue;
        slips += isSlip;
    };
    // A multiple of 16 bytes, so that the compiler vectorises it.
    for (int cell = 0; cell < Cell::count - 1; ++cell)
        compare(cell);
    compare(Cell::count - 1);
    return clues > 0 && (clues < Cell::count || slips > 0) && slips <= clues / cluesPerSlip;
}

std::string sdmOf(const Record& record)
{
    return record.position()->clues.toSdm();
}

} // namespace

void RecentPuzzles::add(std::string_view cells)
{
    if (m_puzzles.size() < capacity)
        m_puzzles.emplace_back();
    std::memcpy(m_puzzles[m_added++ % capacity].data(), cells.data(), Cell::count);
}

bool RecentPuzzles::hasOneSolvedBy(const std::string& solution)
{
    const std::size_t count = m_puzzles.size();
    for (std::size_t step = 1; step <= count; ++step) {
        std::size_t index = m_lastMatch + (step % 2 == 0 ? step / 2 : count - step / 2);
        index -= index >= count ? count : 0;
        if (isMeantToSolve(solution.data(), m_puzzles[index].data())) {
            m_lastMatch = index;
            return true;
        }
    }
    return false;
}

void AnswerFilter::noteLine(std::string_view text, LineNumber line)
{
    const std::string_view start = text.substr(0, longestHeading);
    Heading heading{line};
    if (isSudoCueHeader(text, "D"))
        heading.kind = Heading::Kind::Title;
    else if (!std::ranges::any_of(start, isLetter) || !vocabulary::mentionsSolution(start))
        return;
    else if (vocabulary::mentionsSeveralSolutions(start))
        heading.kind = Heading::Kind::Solutions;
    if (m_headings.size() == mostWaitingHeadings)
        m_headings.pop_front();
    m_headings.push_back(heading);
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
            && isMeantToSolve(sdmOf(*m_held).data(), sdmOf(record).data()))
            m_held.reset();
        m_hasOnlyFullGrids = false;
        pass(record);
        return;
    }
    // One heading may stand over many solutions. A list of bare lines is left as it is.
    const bool mayBeAnswer = isAnswer || (m_isAfterAnswer && record.layout != Layout::BareLine);
    const bool isInAnswerColumn = m_hasAnswerColumn && record.layout == Layout::AnnotatedLine;
    // With no match it may be a puzzle after all, unless its own was forgotten or damaged.
    const bool continuesAnswers =
        mayBeAnswer && !m_hasOnlyFullGrids && (m_isUnderPlural || m_recent.hasForgotten());
    if ((isAnswer && m_isAfterError) || (mayBeAnswer && m_recent.hasOneSolvedBy(sdmOf(record)))) {
        m_isAfterError = false;
        m_isAfterAnswer = true;
    } else if (isInAnswerColumn || isAnswer || continuesAnswers) {
        release();
        m_hasOnlyFullGrids &= !isInAnswerColumn && m_unreadDigits < fewestDigitsOfListedClues;
        m_held = record;
        m_isAfterAnswer = mayBeAnswer && !m_hasOnlyFullGrids;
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
    for (std::size_t index = 0, count = run.size(); index < count; ++index)
        m_recent.add(run.cells(index));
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
    if (!heading || record.line - heading->line > headingReach)
        return false;
    m_isUnderPlural = heading->kind == Heading::Kind::Solutions;
    m_isAfterAnswer = m_isAfterAnswer && heading->kind != Heading::Kind::Title;
    return heading->kind == Heading::Kind::Solution
           || (m_isUnderPlural && record.layout != Layout::BareLine);
}

void AnswerFilter::pass(const Record& record)
{
    release();
    if (record.position())
        m_recent.add(sdmOf(record));
    m_unreadDigits = 0;
    m_isAfterError = record.error() != nullptr;
    m_isAfterAnswer = false;
    m_sink.add(record);
}

} // namespace crosshatch::internal
