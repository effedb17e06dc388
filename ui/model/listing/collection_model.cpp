#include "ui/model/listing/collection_model.h"

#include "ui/model/collection/item_text.h"

#include <QLocale>

#include <algorithm>
#include <numeric>

namespace crosshatch::internal {

CollectionModel::CollectionModel(Document& document, QObject* parent)
    : RowModel(parent)
    , m_document(document)
{
    m_refreshDelay.setSingleShot(true);
    connect(&m_refreshDelay, &QTimer::timeout, this, &CollectionModel::refresh);
    connect(&m_summaries, &SummaryCache::advanced, this, &CollectionModel::refreshSoon);
    connect(&document, &Document::replaced, this, &CollectionModel::restart);
    connect(&document, &Document::rearranged, this, [this] {
        m_summaries.catchUp(m_document.collection());
        askAboutTitles();
        arrange(arrangement());
    });
    const auto takeOnNewItems = [this] {
        m_summaries.catchUp(m_document.collection());
        askAboutTitles();
        refreshSoon();
    };
    connect(&m_titles, &TitleIndex::answered, this, [this] {
        if (std::optional<PuzzleIndices> rows = arrangement(); rows != m_rows)
            arrange(std::move(rows));
        if (std::exchange(m_awaitsSearch, false))
            emit searched();
    });
    connect(&document, &Document::retitled, this, takeOnNewItems);
    connect(&document, &Document::extended, this, takeOnNewItems);
    connect(&document, &Document::puzzleEdited, this, takeOnNewItems);
    restart();
}

int CollectionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Title + 1;
}

QVariant CollectionModel::data(const QModelIndex& cell, int role) const
{
    const qsizetype shown = m_rows ? std::ssize(*m_rows) : m_document.collection().puzzleCount();
    if (!cell.isValid() || cell.row() >= shown)
        return {};
    const int puzzle = puzzleAt(cell.row());
    if (cell.column() == Number)
        return numberData(puzzle, role);
    if (cell.column() == Title) {
        const QString title = titleOf(m_document.collection().puzzle(puzzle));
        // A tool tip is taken for markup if it looks like it.
        if (role == Qt::ToolTipRole && !title.isEmpty())
            return "<p>" + title.toHtmlEscaped() + "</p>";
        return role == Qt::DisplayRole ? title : QVariant();
    }
    const SummaryTables::Column& column = SummaryTables::columns()[cell.column() - 1];
    if (column.inFull && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
        return column.inFull(summaryAt(puzzle));
    if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
        return column.text(summaryAt(puzzle));
    if (role == warningRole)
        return column.isWarning && column.isWarning(summaryAt(puzzle));
    return {};
}

QVariant CollectionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0
        || section >= columnCount())
        return {};
    if (section == Title)
        return tr("Title");
    //: Short for the number of a puzzle in its collection.
    return section == 0 ? tr("No.")
                        : SummaryTables::tr(SummaryTables::columns()[section - 1].title);
}

void CollectionModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = std::max(column, 0);
    m_sortOrder = order;
    m_summaries.putAfterLevels(m_sortColumn == SeRating ? Measure::SeRating : Measure::Minutes);
    askAboutTitles();
    arrange(arrangement());
}

void CollectionModel::setFilter(int filter)
{
    m_filter = filter;
    arrange(arrangement());
}

void CollectionModel::holdRows(bool holds)
{
    if (std::exchange(m_holdsRows, holds) && !holds)
        refreshSoon();
}

void CollectionModel::setSearch(const QString& text)
{
    if (std::exchange(m_search, text) == text)
        return;
    m_awaitsSearch = !text.isEmpty();
    askAboutTitles();
    if (text.isEmpty())
        arrange(arrangement());
}

std::vector<int> CollectionModel::tally() const
{
    // No filter looks at more than these, so each is asked once for each kind of puzzle.
    const auto kindOf = [](const PuzzleSummary& summary) {
        const int fault =
            summary.isEmpty() || !summary.verdict ? 0 : 1 + static_cast<int>(*summary.verdict);
        return summary.isRated ? levelCount * (1 + static_cast<int>(summary.hardest))
                                     + static_cast<int>(summary.level)
                               : fault;
    };
    std::vector<std::pair<PuzzleSummary, int>> kinds(std::size_t{levelCount}
                                                     * (1 + techniqueCount));
    for (int puzzle = 0; puzzle < m_document.collection().puzzleCount(); ++puzzle) {
        const PuzzleSummary& summary = summaryAt(puzzle);
        auto& kind = kinds[kindOf(summary)];
        kind = {summary, kind.second + 1};
    }
    std::vector<int> counts;
    for (const SummaryTables::Filter& filter : SummaryTables::filters()) {
        int& total = counts.emplace_back();
        for (const auto& [summary, count] : kinds)
            total += !filter.accepts || filter.accepts(summary) ? count : 0;
    }
    return counts;
}

PuzzleIndices CollectionModel::shownPuzzles() const
{
    return m_rows ? *m_rows : m_document.collection().allPuzzles();
}

std::optional<int> CollectionModel::rowOf(int puzzle) const
{
    const int row =
        m_rows ? static_cast<int>(std::ranges::find(*m_rows, puzzle) - m_rows->begin()) : puzzle;
    return row < rowCount() ? std::optional(row) : std::nullopt;
}

void CollectionModel::showAllRead()
{
    if (m_refreshDelay.isActive())
        refresh();
}

void CollectionModel::prefer(int firstRow, int lastRow)
{
    std::vector<ItemId> ids;
    for (int row = firstRow; row <= lastRow; ++row)
        ids.push_back(m_document.collection().puzzlePlacement(puzzleAt(row)).id);
    std::for_each(ids.rbegin(), ids.rend(), [this](ItemId id) { m_summaries.prefer(id); });
    m_summaries.preferRatings(ids);
}

void CollectionModel::showProgress(GameLinks& games)
{
    m_games = &games;
    connect(&games.store(), &ProgressStore::changed, this, &CollectionModel::refreshSoon);
}

QVariant CollectionModel::numberData(int puzzle, int role) const
{
    if (role == Qt::DisplayRole)
        return QLocale().toString(puzzle + 1);
    const bool isInWords = role == Qt::ToolTipRole || role == Qt::AccessibleDescriptionRole;
    if (m_games == nullptr || (role != progressRole && !isInWords))
        return {};
    const Progress progress = m_games->progressAt(puzzle);
    if (!isInWords)
        return static_cast<int>(progress);
    if (progress == Progress::None)
        return {};
    return progress == Progress::Started ? tr("You have started this puzzle")
                                         : tr("You have solved this puzzle");
}

const PuzzleSummary& CollectionModel::summaryAt(int puzzle) const
{
    return m_summaries.summaryOf(m_document.collection().puzzlePlacement(puzzle).id);
}

/// A counting sort: a few milliseconds for a million puzzles, so it needs no thread.
std::optional<PuzzleIndices> CollectionModel::arrangement() const
{
    if (isPlain())
        return std::nullopt;
    const auto accepts = SummaryTables::filters()[m_filter].accepts;
    const auto sortKey = m_sortColumn == Number || m_sortColumn == Title
                             ? nullptr
                             : SummaryTables::columns()[m_sortColumn - 1].sortKey;
    const bool descends = m_sortOrder == Qt::DescendingOrder;

    constexpr int hidden = SummaryTables::keyCount;
    std::vector<std::uint16_t> keys(m_document.collection().puzzleCount());
    std::array<int, SummaryTables::keyCount + 1> starts{};
    for (int puzzle = 0; std::uint16_t & key : keys) {
        const ItemId id = m_document.collection().puzzlePlacement(puzzle++).id;
        const PuzzleSummary& summary = m_summaries.summaryOf(id);
        const bool isHidden = (accepts && !accepts(summary)) || !m_titles.matches(id);
        const int rank = sortKey ? sortKey(summary) : 0;
        // What is not known comes last in either order.
        const int place =
            descends && rank != PuzzleSummary::unknown ? PuzzleSummary::unknown - 1 - rank : rank;
        key = static_cast<std::uint16_t>(isHidden ? hidden : place);
        ++starts[key];
    }
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0);

    PuzzleIndices rows(starts[hidden]);
    for (int puzzle = 0; puzzle < std::ssize(keys); ++puzzle)
        if (keys[puzzle] != hidden)
            rows[starts[keys[puzzle]]++] = puzzle;
    if (m_sortColumn == Title)
        m_titles.sort(rows, m_document.collection(), m_sortOrder);
    else if (descends && !sortKey)
        std::ranges::reverse(rows);
    return rows;
}

void CollectionModel::arrange(std::optional<PuzzleIndices> rows)
{
    emit aboutToArrange();
    const int count = rows ? static_cast<int>(rows->size()) : m_document.collection().puzzleCount();
    if (count == rowCount() && rows != m_rows)
        reorder(std::move(rows));
    else
        m_rows = std::move(rows);
    showRows(count);
    emit arranged();
    emit refreshed();
}

/// Tells views and screen readers that the same number of rows stand in another order.
void CollectionModel::reorder(std::optional<PuzzleIndices> rows)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    PuzzleIndices puzzles;
    for (const QModelIndex& cell : before)
        puzzles.push_back(puzzleAt(cell.row()));
    m_rows = std::move(rows);
    for (qsizetype at = 0; at < before.size(); ++at) {
        const std::optional<int> row = rowOf(puzzles[at]);
        changePersistentIndex(before[at], row ? index(*row, before[at].column()) : QModelIndex());
    }
    emit layoutChanged({}, VerticalSortHint);
}

void CollectionModel::askAboutTitles()
{
    m_titles.ask(m_document.collection(), {m_search, m_sortColumn == Title});
}

void CollectionModel::restart()
{
    m_titles.clear();
    m_search.clear();
    m_summaries.clear();
    m_summaries.catchUp(m_document.collection());
    m_sortColumn = m_filter = 0;
    m_sortOrder = Qt::AscendingOrder;
    arrange(std::nullopt);
}

void CollectionModel::refreshSoon()
{
    // Rows that change places are harder to follow than cells that fill in.
    const int delay = isPlain() || m_summaries.isComplete() ? 100 : 1000;
    if (!m_refreshDelay.isActive() || m_refreshDelay.remainingTime() > delay)
        m_refreshDelay.start(delay);
}

void CollectionModel::refresh()
{
    m_refreshDelay.stop();
    if (!m_holdsRows) {
        if (std::optional<PuzzleIndices> rows = arrangement(); rows != m_rows) {
            arrange(std::move(rows));
            return;
        }
    }
    showRows(m_rows ? rowCount() : m_document.collection().puzzleCount());
    emit refreshed();
}

} // namespace crosshatch::internal
