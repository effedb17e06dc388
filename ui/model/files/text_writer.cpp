#include "ui/model/files/text_writer.h"

#include "ui/io/puzzle_reader.h"
#include "ui/model/collection/item_text.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Compares the puzzles that a reader finds with a collection's.
class ReadBackCheck final : public RecordSink {
public:
    explicit ReadBackCheck(const Collection& collection)
        : m_collection(collection)
    {
        skipPlaceholders();
    }

    void add(const Record& record) override
    {
        const Position* position = record.position();
        if (position == nullptr)
            return;
        if (*position == Position{position->clues})
            compareClues(PackedGrid::of(position->clues));
        else if (const std::optional<ItemView> puzzle = takeNext())
            m_agrees = m_agrees && puzzle->position() == *position;
    }

    void addRun(const SdmRun& run) override
    {
        for (std::size_t index = 0; index < run.size(); ++index)
            compareClues(PackedGrid::ofSdm(run.cells(index)));
    }

    bool foundAll() const { return m_agrees && m_next == m_collection.puzzleCount(); }
    bool missedGames() const { return m_missedGames; }

private:
    /// A record of clues alone may leave a puzzle's progress out, but does not misstate it.
    void compareClues(const PackedGrid& found)
    {
        if (const std::optional<ItemView> puzzle = takeNext()) {
            m_agrees = m_agrees && puzzle->clues() == found;
            m_missedGames = m_missedGames || puzzle->hasGame();
        }
    }

    std::optional<ItemView> takeNext()
    {
        if (m_next == m_collection.puzzleCount()) {
            m_agrees = false;
            return std::nullopt;
        }
        const ItemView puzzle = m_collection.puzzle(m_next++);
        skipPlaceholders();
        return puzzle;
    }

    void skipPlaceholders()
    {
        while (m_next < m_collection.puzzleCount() && m_collection.puzzle(m_next).isPlaceholder())
            ++m_next;
    }

    const Collection& m_collection;
    int m_next = 0;
    bool m_agrees = true;
    bool m_missedGames = false;
};

/// The first puzzle that came with text, even if it has since been edited or removed.
std::optional<ItemView> firstPuzzleRead(const Collection& collection)
{
    for (const Collection::StoredBlock& stored : collection.blocks())
        for (std::size_t index = 0; index < stored.block->items.size(); ++index)
            if (const ItemView item(*stored.block, index);
                stored.block->items[index].kind == ItemKind::Puzzle && !item.text().empty())
                return item;
    return std::nullopt;
}

/// Sets out puzzles that were never in the file as `pattern` is, or else as its name asks.
PuzzleWriter writerLike(const std::optional<ItemView>& pattern, const TextStyle& style,
                        std::optional<Format> named)
{
    const QString text = pattern ? readableText(*pattern, style, maxLineBytes) : QString();
    Format format = named.value_or(Format::Sdm);
    if (format == Format::Sdm && text.contains(u'\n'))
        format = text.contains(u'|') ? Format::Ss : Format::Sdk;
    return PuzzleWriter::continuing(format, text.contains("[Puzzle]", Qt::CaseInsensitive));
}

} // namespace

bool holdsOtherText(const Collection& collection)
{
    return std::ranges::any_of(collection.order(), [&](ItemId id) {
        const ItemView item = collection.item(id);
        if (id.kind() == ItemKind::Puzzle)
            return hasComment(item, collection.style());
        return id.kind() == ItemKind::Problem
               || std::ranges::any_of(readableText(item, collection.style(), maxLineBytes),
                                      [](QChar each) { return each.isLetterOrNumber(); });
    });
}

WriteResult writeText(const Collection& collection, const WriteRequest& request)
{
    ReadBackCheck check(collection);
    PuzzleReader reader(check);
    ChunkedOutput output(request, &reader);
    const std::optional<ItemView> pattern = firstPuzzleRead(collection);
    const bool hasColumns = pattern && fillsOneOfColumns(*pattern, collection.style());
    PuzzleWriter newPuzzles = writerLike(pattern, collection.style(), formatNamedBy(request.path));
    bool leavesColumnEmpty = false;
    bool isMidLine = false;
    for (int place = 0; output.continuesAt(place, collection.endPlace()); ++place) {
        const ItemView item = collection.item(collection.order()[place]);
        if (item.isPlaceholder())
            continue;
        if (std::exchange(isMidLine, item.endsMidLine()))
            output.add(encode("\n", collection.style()));
        if (item.text().empty() && collection.order()[place].kind() == ItemKind::Puzzle) {
            output.add(encode(newPuzzles.next(item.position()), collection.style()));
            leavesColumnEmpty = hasColumns;
        } else {
            output.add(item.text());
        }
    }
    output.flush();
    reader.finish();
    const bool losesGames = request.needsGames && check.missedGames();
    WriteResult result =
        output.finish(std::nullopt, check.foundAll() && !leavesColumnEmpty && !losesGames);
    result.lacksGames = check.missedGames();
    return result;
}

} // namespace crosshatch::internal
