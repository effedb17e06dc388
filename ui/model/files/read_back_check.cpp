#include "ui/model/files/read_back_check.h"

namespace crosshatch::internal {

ReadBackCheck::ReadBackCheck(const Collection& collection, const GameSnapshot& games)
    : m_collection(collection)
    , m_games(games)
    , m_expectsTitles(collection.hasTitles())
{
    skipPlaceholders();
}

void ReadBackCheck::add(const Record& record)
{
    m_agrees = m_agrees && record.standsAlone();
    const Position* found = record.position();
    if (found != nullptr)
        compareTitle(record.title);
    if (found == nullptr) {
        m_errorCount += record.error()->kind == ParseError::Kind::NoPuzzle ? 0 : 1;
    } else if (found->isBare()) {
        compareClues(PackedGrid::of(found->clues));
    } else if (const auto puzzle = takeNext(); puzzle && *found != m_games.positionOf(*puzzle)) {
        // The file may still hold the state from which the user has played on.
        m_agrees = m_agrees && *found == puzzle->position();
        m_games.leaveOut(*puzzle, m_gamesLeftOut);
    }
}

void ReadBackCheck::addRun(const SdmRun& run)
{
    for (std::size_t index = 0; index < run.size(); ++index) {
        compareTitle({});
        compareClues(PackedGrid::ofSdm(run.cells(index)));
    }
}

bool ReadBackCheck::hasPassed() const
{
    return m_agrees && m_next == m_collection.puzzleCount()
           && m_errorCount <= m_collection.problemCount();
}

void ReadBackCheck::compareTitle(const std::u32string& found)
{
    if (!m_expectsTitles || m_next == m_collection.puzzleCount())
        return;
    const ItemView puzzle = m_collection.puzzle(m_next);
    const std::string title = QString::fromStdU32String(found).toStdString();
    if (puzzle.title().empty() || title == puzzle.title())
        return;
    m_lacksTitles = true;
    // A title may be left out, but must not turn into another, as captions can when one is removed.
    m_agrees = m_agrees && (title.empty() || title == puzzle.titleInText());
}

void ReadBackCheck::compareClues(const PackedGrid& found)
{
    if (const std::optional<ItemView> puzzle = takeNext()) {
        m_agrees = m_agrees && puzzle->clues() == found;
        m_games.leaveOut(*puzzle, m_gamesLeftOut);
    }
}

std::optional<ItemView> ReadBackCheck::takeNext()
{
    if (m_next == m_collection.puzzleCount()) {
        m_agrees = false;
        return std::nullopt;
    }
    const ItemView puzzle = m_collection.puzzle(m_next++);
    skipPlaceholders();
    return puzzle;
}

void ReadBackCheck::skipPlaceholders()
{
    while (m_next < m_collection.puzzleCount() && m_collection.puzzle(m_next).isPlaceholder())
        ++m_next;
}

} // namespace crosshatch::internal
