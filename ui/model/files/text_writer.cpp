#include "ui/model/files/text_writer.h"

#include "ui/io/puzzle_reader.h"
#include "ui/model/collection/piece_text.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

/// Compares the puzzles that a reader finds with a collection's.
class ReadBackCheck final : public RecordSink {
public:
    explicit ReadBackCheck(const Collection& collection)
        : m_collection(collection)
    {
        skipStandIns();
    }

    void add(const Record& record) override
    {
        const Position* position = record.position();
        if (position == nullptr)
            return;
        if (*position == Position{position->clues})
            compareClues(PackedGrid::of(position->clues));
        else if (const std::optional<PieceView> puzzle = takeNext())
            m_agrees = m_agrees && puzzle->position() == *position;
    }

    void addRun(const SdmRun& run) override
    {
        for (std::size_t index = 0; index < run.size(); ++index)
            compareClues(PackedGrid::ofSdm(run.cells(index)));
    }

    bool foundAll() const { return m_agrees && m_next == m_collection.puzzleCount(); }
    bool missedProgress() const { return m_missedProgress; }

private:
    /// A record of clues alone may leave a puzzle's progress out, but does not misstate it.
    void compareClues(const PackedGrid& found)
    {
        if (const std::optional<PieceView> puzzle = takeNext()) {
            m_agrees = m_agrees && puzzle->clues() == found;
            m_missedProgress = m_missedProgress || puzzle->hasProgress();
        }
    }

    std::optional<PieceView> takeNext()
    {
        if (m_next == m_collection.puzzleCount()) {
            m_agrees = false;
            return std::nullopt;
        }
        const PieceView puzzle = m_collection.puzzle(m_next++);
        skipStandIns();
        return puzzle;
    }

    void skipStandIns()
    {
        while (m_next < m_collection.puzzleCount() && m_collection.puzzle(m_next).isStandIn())
            ++m_next;
    }

    const Collection& m_collection;
    int m_next = 0;
    bool m_agrees = true;
    bool m_missedProgress = false;
};

/// The first puzzle that came with text, even if it has since been edited or removed.
std::optional<PieceView> firstPuzzleRead(const Collection& collection)
{
    for (const Collection::StoredBlock& stored : collection.blocks())
        for (std::size_t index = 0; index < stored.block->pieces.size(); ++index)
            if (const PieceView piece(*stored.block, index);
                stored.block->pieces[index].kind == PieceKind::Puzzle && !piece.text().empty())
                return piece;
    return std::nullopt;
}

/// Sets out puzzles that were never in the file as `pattern` is, or else as its name asks.
PuzzleWriter writerLike(const std::optional<PieceView>& pattern, const TextStyle& style,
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
    return std::ranges::any_of(collection.order(), [&](PieceId id) {
        const PieceView piece = collection.piece(id);
        if (id.kind() == PieceKind::Puzzle)
            return carriesRemark(piece, collection.style());
        return id.kind() == PieceKind::Problem
               || std::ranges::any_of(readableText(piece, collection.style(), maxLineBytes),
                                      [](QChar each) { return each.isLetterOrNumber(); });
    });
}

WriteResult writeText(const Collection& collection, const WriteRequest& request)
{
    ReadBackCheck check(collection);
    PuzzleReader reader(check);
    ChunkedOutput output(request, &reader);
    const std::optional<PieceView> pattern = firstPuzzleRead(collection);
    const bool hasColumns = pattern && fillsOneOfColumns(*pattern, collection.style());
    PuzzleWriter newPuzzles = writerLike(pattern, collection.style(), formatNamedBy(request.path));
    bool leavesColumnEmpty = false;
    bool isMidLine = false;
    for (int place = 0; output.continuesAt(place, collection.endPlace()); ++place) {
        const PieceView piece = collection.piece(collection.order()[place]);
        if (piece.isStandIn())
            continue;
        if (std::exchange(isMidLine, piece.endsMidLine()))
            output.add(encode("\n", collection.style()));
        if (piece.text().empty() && collection.order()[place].kind() == PieceKind::Puzzle) {
            output.add(encode(newPuzzles.next(piece.position()), collection.style()));
            leavesColumnEmpty = hasColumns;
        } else {
            output.add(piece.text());
        }
    }
    output.flush();
    reader.finish();
    const bool losesProgress = request.needsProgress && check.missedProgress();
    WriteResult result =
        output.finish(std::nullopt, check.foundAll() && !leavesColumnEmpty && !losesProgress);
    result.lacksProgress = check.missedProgress();
    return result;
}

} // namespace crosshatch::internal
