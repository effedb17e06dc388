#include "ui/model/files/block_cutter.h"

#include <utility>

namespace crosshatch::internal {

BlockCutter::BlockCutter(bool keepsText, ReadSummary& summary, std::function<bool()> goesOn)
    : m_keepsProblems(keepsText)
    , m_keepsText(keepsText)
    , m_summary(summary)
    , m_goesOn(std::move(goesOn))
{
}

void BlockCutter::addBytes(std::string_view bytes)
{
    if (m_keepsText)
        m_uncut += bytes;
}

void BlockCutter::dropText()
{
    m_keepsText = false;
    m_block.hasEmbeddedPuzzles = true;
    m_uncut = m_uncut.substr(0, m_block.itemsEnd());
}

void BlockCutter::add(const Record& record)
{
    m_block.hasEmbeddedPuzzles |= !record.standsAlone();
    if (record.position()) {
        // A title above a puzzle belongs to it, and goes wherever it goes.
        m_block.addPuzzle(record, reach({record.span.begin - record.titleBytes, record.span.end}));
        ++m_summary.puzzles;
    } else if (record.error()->endsReading()) {
        m_summary.failure = describeProblem(*record.error());
    } else {
        if (m_keepsProblems)
            m_block.addProblem(*record.error(), reach(record.span));
        if (m_summary.problems++ == 0)
            m_summary.firstProblem = *record.error();
    }
}

void BlockCutter::addRun(const SdmRun& run)
{
    for (std::size_t index = 0, count = run.size(); index < count; ++index) {
        const std::uint64_t begin = run.offset + index * run.stride;
        m_block.addPuzzle(PackedGrid::ofSdm(run.cells(index)), reach({begin, begin + run.stride}));
    }
    m_summary.puzzles += static_cast<int>(run.size());
}

void BlockCutter::close(const TextStyle& style)
{
    if (m_uncut.size() > m_block.itemsEnd())
        m_block.addText(m_uncut.size());
    const auto endsIn = [&](LineEnd lineEnd) {
        return m_uncut.ends_with(encode("\n", {style.encoding, lineEnd}));
    };
    m_block.endsMidLine = !m_uncut.empty() && !endsIn(LineEnd::Lf) && !endsIn(LineEnd::Cr);
}

SharedBlock BlockCutter::cut()
{
    if (m_block.items.empty())
        return nullptr;
    // A copy has no spare capacity, and the original's serves the next block.
    Block block = m_block;
    block.text = std::string(m_uncut, 0, block.itemsEnd());
    m_uncut.erase(0, block.itemsEnd());
    m_cutBytes += block.itemsEnd();
    m_block.items.clear();
    m_block.clues.clear();
    m_block.errors.clear();
    m_block.games.clear();
    m_block.titles.clear();
    m_block.titleEnds.clear();
    return share(std::move(block));
}

std::size_t BlockCutter::reach(const ByteSpan& span)
{
    if (!m_keepsText || span.empty())
        return m_block.itemsEnd();
    if (span.begin - m_cutBytes > m_block.itemsEnd())
        m_block.addText(span.begin - m_cutBytes);
    return span.end - m_cutBytes;
}

} // namespace crosshatch::internal
