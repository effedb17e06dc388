#include "ui/model/files/text_writer.h"

#include "core/format/record_text.h"
#include "ui/io/puzzle_reader.h"
#include "ui/model/collection/item_text.h"
#include "ui/model/files/file_structure.h"
#include "ui/model/files/read_back_check.h"

#include <QRegularExpression>

#include <algorithm>

namespace crosshatch::internal {
namespace {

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

bool hasHeading(const QString& text)
{
    return text.contains("[Puzzle]", Qt::CaseInsensitive);
}

/// Gives the text of each puzzle of a file in turn.
class PuzzleTexts {
public:
    PuzzleTexts(const Collection& collection, const WriteRequest& request)
        : m_style(collection.style())
        , m_games(request.games)
        , m_first(firstPuzzleRead(collection))
        , m_firstText(m_first ? readableText(*m_first, m_style) : QString())
        , m_format(formatNamedBy(request.path).value_or(Format::Sdm))
        , m_updatesGames(m_format == Format::Sdk && m_firstText.contains(u'\n'))
        , m_hasSections(hasHeading(m_firstText))
    {
        if (m_format == Format::Sdm && m_firstText.contains(u'\n'))
            m_format = m_firstText.contains(u'|') ? Format::Ss : Format::Sdk;
    }

    /// Nothing if the item's own text will do.
    std::optional<std::string> replacementFor(const ItemView& item, ItemKind kind)
    {
        // A grid's heading is not among the lines of its record, but in the text before them.
        const bool followsHeading = std::exchange(m_isAfterHeading, false);
        if (kind != ItemKind::Puzzle) {
            m_isAfterHeading = m_updatesGames && hasHeading(readableText(item, m_style));
            m_hasSections = m_hasSections || m_isAfterHeading;
            return std::nullopt;
        }
        if (item.text().empty())
            return textOfNew(item);
        return m_updatesGames ? textWithGame(item, followsHeading) : std::nullopt;
    }

    bool hasPutLineAmongFields() const
    {
        return m_hasAdded && m_first && isField(*m_first, m_style);
    }

private:
    /// Set out as the file's first puzzle is, or else as its name asks.
    std::string textOfNew(const ItemView& puzzle)
    {
        const Position position = m_games.positionOf(puzzle);
        m_hasAdded = true;
        m_hasSections = m_hasSections || position != Position{position.clues};
        return encode(PuzzleWriter::continuing(m_format, m_hasSections).next(position), m_style);
    }

    /// Brings the sections of an .sdk file up to date, and leaves all its other lines as they are.
    std::optional<std::string> textWithGame(const ItemView& puzzle, bool followsHeading)
    {
        static const QRegularExpression gameSection(
            R"(\n *\[(State|PencilMarks)\] *(\n+[^\n[]+){0,9})",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression firstRow(R"(^[-+|*._xX0-9 ]{9,}$)",
                                                 QRegularExpression::MultilineOption);
        const Position position = m_games.positionOf(puzzle);
        const std::string sections = sdkGameSections(position);
        const bool hasHeadings = puzzle.text().find('[') != std::string_view::npos;
        if (sections.empty() && !hasHeadings && !m_hasSections)
            return std::nullopt;

        QString text = readableText(puzzle, m_style);
        const std::optional<Record> filed = onlyPuzzleIn(puzzle.text(), m_style.encoding);
        const bool isUpToDate = filed && *filed->position() == position;
        const bool needsHeading =
            !followsHeading && !hasHeading(text) && (m_hasSections || !isUpToDate);
        m_hasSections = m_hasSections || !sections.empty();
        if (isUpToDate && !needsHeading)
            return std::nullopt;
        if (needsHeading)
            text.insert(std::max<qsizetype>(text.indexOf(firstRow), 0),
                        QString::fromUtf8(sdkPuzzleHeading));
        return storedText(text.remove(gameSection) + u'\n' + QString::fromStdString(sections),
                          m_style);
    }

    TextStyle m_style;
    const StoredGames& m_games;
    std::optional<ItemView> m_first;
    QString m_firstText;
    /// That of new puzzles.
    Format m_format;
    bool m_updatesGames;
    bool m_hasSections;
    bool m_hasAdded = false;
    bool m_isAfterHeading = false;
};

} // namespace

bool holdsOtherText(const Collection& collection)
{
    return std::ranges::any_of(collection.order(), [&](ItemId id) {
        const ItemView item = collection.item(id);
        if (id.kind() == ItemKind::Puzzle)
            return hasComment(item, collection.style());
        return id.kind() == ItemKind::Problem
               || std::ranges::any_of(readableText(item, collection.style()),
                                      [](QChar each) { return each.isLetterOrNumber(); });
    });
}

WriteResult writeText(const Collection& collection, const WriteRequest& request)
{
    if (hasEmbeddedPuzzles(collection))
        return refuseToWrite(request);

    ReadBackCheck check(collection, request.games);
    PuzzleReader reader(check);
    ChunkedOutput output(request, &reader);
    PuzzleTexts texts(collection, request);
    bool isMidLine = false;
    for (int place = 0; output.continuesAt(place, collection.endPlace()); ++place) {
        const ItemId id = collection.order()[place];
        const ItemView item = collection.item(id);
        if (item.isPlaceholder())
            continue;
        const auto replacement = texts.replacementFor(item, id.kind());
        if (std::exchange(isMidLine, item.endsMidLine() && !replacement))
            output.add(encode("\n", collection.style()));
        output.add(replacement ? *replacement : item.text());
    }
    output.flush();
    reader.finish();
    const GamesLeftOut& leftOut = check.gamesLeftOut();
    const bool losesGames = request.needsGames && (leftOut.fromDocument || leftOut.fromStore);
    WriteResult result = output.finish(
        std::nullopt, check.hasPassed() && !texts.hasPutLineAmongFields() && !losesGames);
    result.gamesLeftOut = leftOut;
    return result;
}

} // namespace crosshatch::internal
