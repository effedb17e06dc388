#pragma once

#include "ui/model/document/document.h"
#include "ui/model/game/game_links.h"
#include "ui/model/listing/row_model.h"
#include "ui/model/listing/summary_cache.h"
#include "ui/model/listing/title_index.h"

#include <QTimer>

namespace crosshatch::internal {

/// A document's puzzles as a sorted and filtered table: their number, SummaryTables' columns, and
/// their title.
class CollectionModel : public RowModel {
    Q_OBJECT

public:
    /// Whether the cell tells of something wrong with its puzzle.
    static constexpr int warningRole = Qt::UserRole;
    /// A Progress, as an int.
    static constexpr int progressRole = Qt::UserRole + 1;

    enum Column : std::uint8_t { Number, Clues, LevelColumn, Minutes, SeRating, Hardest, Title };

    explicit CollectionModel(Document& document, QObject* parent = nullptr);

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& cell, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Puzzles that tie stay in the file's order. The file itself is not changed.
    void sort(int column, Qt::SortOrder order) override;
    /// An index into SummaryTables::filters().
    void setFilter(int filter);
    int filter() const { return m_filter; }
    /// Shows only the puzzles whose title holds the words of `text`.
    void setSearch(const QString& text);
    /// Whether there is a search, and it lists some puzzle.
    bool findsTitles() const { return !m_search.isEmpty() && rowCount() > 0; }
    bool isFiltered() const { return m_filter != 0 || !m_search.isEmpty(); }
    bool isSorted() const { return m_sortColumn != Number || m_sortOrder != Qt::AscendingOrder; }
    /// How many puzzles each of SummaryTables::filters() accepts.
    std::vector<int> tally() const;
    /// While held, new verdicts and ratings fill in the rows but do not move them.
    void holdRows(bool holds);
    /// Whether every puzzle is shown, in the file's order.
    bool isPlain() const { return !isFiltered() && !isSorted(); }

    int puzzleAt(int row) const { return m_rows ? (*m_rows)[row] : row; }
    PuzzleIndices shownPuzzles() const;
    /// Nothing if the filter hides it.
    std::optional<int> rowOf(int puzzle) const;
    /// Shows what has been read so far without waiting for the next refresh.
    void showAllRead();

    /// Has the first column tell how far the user has come with each puzzle.
    void showProgress(GameLinks& games);
    SummaryCache& summaries() { return m_summaries; }
    /// Has the summaries of these rows worked out before others.
    void prefer(int firstRow, int lastRow);

signals:
    /// Both frame a change in which puzzle a row shows.
    void aboutToArrange();
    void arranged();
    /// The rows are now those of the latest search.
    void searched();
    /// Unlike SummaryCache::advanced(), it comes only a few times a second.
    void refreshed();

private:
    QVariant numberData(int puzzle, int role) const;
    const PuzzleSummary& summaryAt(int puzzle) const;
    std::optional<PuzzleIndices> arrangement() const;
    void arrange(std::optional<PuzzleIndices> rows);
    void reorder(std::optional<PuzzleIndices> rows);
    void askAboutTitles();
    void restart();
    void refreshSoon();
    void refresh();

    Document& m_document;
    GameLinks* m_games = nullptr;
    SummaryCache m_summaries;
    int m_sortColumn = 0;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    int m_filter = 0;
    QString m_search;
    bool m_awaitsSearch = false;
    TitleIndex m_titles;
    bool m_holdsRows = false;
    /// The puzzle in each row, unless the table is plain.
    std::optional<PuzzleIndices> m_rows;
    QTimer m_refreshDelay;
};

} // namespace crosshatch::internal
