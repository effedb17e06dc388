#include "ui/widgets/collection/puzzle_table.h"

#include "ui/paint/icons.h"
#include "ui/paint/theme.h"
#include "ui/text/rating_names.h"
#include "ui/widgets/look/look.h"

#include <QEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace crosshatch::internal {
namespace {

constexpr int progressMarkSize = 14;
constexpr int sortArrowRoom = 12;

void drawCellText(QPainter& painter, const QRect& cell, const QString& text, const QColor& colour,
                  Qt::TextElideMode elision = Qt::ElideRight)
{
    const QRect room =
        QStyle::visualRect(painter.layoutDirection(), cell, cell.adjusted(textPadding, 0, 0, 0));
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignLeading | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, elision, room.width()));
}

class PuzzleCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override
    {
        if (const auto progress =
                static_cast<Progress>(cell.data(CollectionModel::progressRole).toInt());
            progress != Progress::None)
            symbolIcon(progress == Progress::Started ? "pencil" : "finished", QPalette::Link)
                .paint(painter,
                       QStyle::alignedRect(option.direction, Qt::AlignTrailing | Qt::AlignVCenter,
                                           {progressMarkSize, progressMarkSize}, option.rect));
        const bool warns = cell.data(CollectionModel::warningRole).toBool();
        // The titles of one file often differ only at their end.
        drawCellText(*painter, option.rect, cell.data().toString(),
                     warns ? Theme::of(option.palette).ink(Ink::Removed)
                           : option.palette.color(QPalette::Text),
                     cell.column() == CollectionModel::Title ? Qt::ElideMiddle : Qt::ElideRight);
    }
};

} // namespace

PuzzleTable::PuzzleTable(Document& document, CollectionModel& model, QWidget* parent)
    : RowTable(1, parent)
    , m_document(document)
    , m_model(model)
{
    setObjectName("puzzles");
    setAccessibleName(tr("Puzzles"));

    setItemDelegate(new PuzzleCellDelegate(this));
    setModel(&model);
    setSelectionMode(ExtendedSelection);

    QHeaderView* header = horizontalHeader();
    setVoice(header, Voice::Caption);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setSectionResizeMode(QHeaderView::Fixed);
    // A stretched section never gets narrower than it started.
    header->setDefaultSectionSize(header->minimumSectionSize());
    header->setSortIndicator(0, Qt::AscendingOrder);
    header->moveSection(CollectionModel::Title, 1);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, auto order) {
        m_model.sort(column, order);
        scrollToTop();
    });
    connect(&document, &Document::replaced, this, [header] {
        const QSignalBlocker alreadySorted(header);
        header->setSortIndicator(0, Qt::AscendingOrder);
    });
    connect(&model, &CollectionModel::aboutToArrange, this, [this] {
        m_following = true;
        m_wasInView = viewport()->rect().intersects(visualRect(currentIndex()));
        selectionModel()->clear();
    });
    connect(&model, &CollectionModel::arranged, this, [this] {
        m_following = false;
        horizontalHeader()->setSortIndicatorShown(m_model.isSorted());
        followDocument(m_wasInView);
    });
    connect(&model, &CollectionModel::refreshed, this, &PuzzleTable::fitColumns);
    connect(&document, &Document::currentPuzzleChanged, this, [this] {
        if (m_leading)
            return;
        m_model.showAllRead();
        followDocument(true);
    });
    followDocument(true);
}

PuzzleIndices PuzzleTable::selectedPuzzles() const
{
    PuzzleIndices puzzles = selectedRows();
    for (int& puzzle : puzzles)
        puzzle = m_model.puzzleAt(puzzle);
    if (puzzles.empty() && m_model.rowOf(m_document.currentIndex()))
        puzzles.push_back(m_document.currentIndex());
    return puzzles;
}

void PuzzleTable::selectRows(int first, int count)
{
    selectionModel()->select(
        {m_model.index(first, 0), m_model.index(first + count - 1, m_model.columnCount() - 1)},
        QItemSelectionModel::ClearAndSelect);
}

void PuzzleTable::step(int distance)
{
    m_model.showAllRead();
    if (m_model.rowCount() == 0)
        return;
    const int row = currentIndex().isValid() ? currentIndex().row() + distance : 0;
    m_document.setCurrentIndex(m_model.puzzleAt(std::clamp(row, 0, m_model.rowCount() - 1)));
}

void PuzzleTable::showSeRatings(bool shows)
{
    m_model.summaries().setWantsSeRatings(shows);
    if (!shows && horizontalHeader()->sortIndicatorSection() == CollectionModel::SeRating)
        horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    fitColumns();
}

void PuzzleTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    RowTable::selectionChanged(selected, deselected);
    m_model.holdRows(hasSeveralSelected());
}

void PuzzleTable::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    const int key = isPlain ? event->key() : Qt::Key_unknown;
    const bool isDigit = !event->text().isEmpty() && event->text().front().isDigit();
    if (key == Qt::Key_Delete)
        emit removalWanted();
    else if (key == Qt::Key_Space)
        emit playWanted();
    else if (isDigit || key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Return
             || key == Qt::Key_Enter)
        emit keyPassedOn(event);
    else
        RowTable::keyPressEvent(event);
}

void PuzzleTable::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    RowTable::currentChanged(current, previous);
    viewport()->update();
    if (m_following || !current.isValid())
        return;
    const QScopedValueRollback leading(m_leading, true);
    m_document.setCurrentIndex(m_model.puzzleAt(current.row()));
}

void PuzzleTable::focusInEvent(QFocusEvent* event)
{
    // If the filter hides the current puzzle Qt picks the first row, which the user has not.
    const QScopedValueRollback following(m_following, true);
    const bool hadRow = currentIndex().isValid();
    RowTable::focusInEvent(event);
    if (!hadRow)
        selectionModel()->clearCurrentIndex();
}

void PuzzleTable::paintEvent(QPaintEvent* event)
{
    RowTable::paintEvent(event);
    if (m_model.rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(Theme::of(palette()).quiet);
        painter.drawText(viewport()->rect().adjusted(textPadding, 2 * textPadding, -textPadding, 0),
                         Qt::AlignHCenter | Qt::TextWordWrap,
                         m_model.filter() == 0 || m_model.summaries().hasAllLevels()
                             ? tr("No puzzle matches the filter.")
                             : tr("None so far. The puzzles are still being rated."));
        return;
    }
    const int lastRow = rowAt(viewport()->height() - 1);
    m_model.prefer(std::max(rowAt(0), 0), lastRow < 0 ? m_model.rowCount() - 1 : lastRow);
}

void PuzzleTable::resizeEvent(QResizeEvent* event)
{
    RowTable::resizeEvent(event);
    fitColumns();
}

void PuzzleTable::changeEvent(QEvent* event)
{
    RowTable::changeEvent(event);
    if (event->type() == QEvent::FontChange && model())
        fitColumns();
}

bool PuzzleTable::hasSeveralSelected() const
{
    const QItemSelection ranges = selectionModel()->selection();
    return ranges.size() > 1 || (ranges.size() == 1 && ranges.front().height() > 1);
}

void PuzzleTable::followDocument(bool scrolls)
{
    const QScopedValueRollback following(m_following, true);
    const std::optional<int> row = m_model.rowOf(m_document.currentIndex());
    const QModelIndex cell = row ? m_model.index(*row, 0) : QModelIndex();
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::ClearAndSelect
                                                | QItemSelectionModel::Rows);
    setAutoScroll(true);
    if (scrolls)
        scrollTo(cell);
}

int PuzzleTable::widthFor(int column, const QStringList& texts) const
{
    const QString title = m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    int widest = horizontalHeader()->fontMetrics().horizontalAdvance(title) + sortArrowRoom;
    const int markRoom = column == CollectionModel::Number ? progressMarkSize : 0;
    for (const QString& text : texts)
        widest = std::max(widest, fontMetrics().horizontalAdvance(text) + markRoom + 2);
    return textPadding + widest;
}

void PuzzleTable::fitColumns()
{
    QStringList levels;
    for (const PuzzleSummary& summary :
         {PuzzleSummary{.clueCount = 1, .verdict = Verdict::None},
          PuzzleSummary{.clueCount = 1, .verdict = Verdict::Multiple},
          PuzzleSummary{.clueCount = 1, .isRated = true, .level = Level::Extreme}})
        levels << SummaryTables::columns()[1].text(summary);
    const int letter = fontMetrics().averageCharWidth();
    const bool hasTitles = m_document.collection().hasTitles();
    const int titleWidth = hasTitles ? 16 * letter : 0;

    // Columns get their room in the order of their worth, and a title's comes before most.
    int room = viewport()->width();
    const auto offer = [&](int column, const QStringList& texts, std::optional<int> mustLeave) {
        const int width = widthFor(column, texts);
        const bool fits = !mustLeave || room - width >= *mustLeave;
        setColumnHidden(column, !fits);
        setColumnWidth(column, width);
        room -= fits ? width : 0;
        return fits;
    };
    offer(CollectionModel::Number, {QLocale().toString(m_document.collection().puzzleCount())}, {});
    const bool showsSe = m_model.summaries().wantsSeRatings();
    if (showsSe)
        offer(CollectionModel::SeRating, {RatingNames::briefSeRating(100)}, {});
    else
        hideColumn(CollectionModel::SeRating);
    offer(CollectionModel::LevelColumn, levels,
          hasTitles || showsSe ? std::optional(titleWidth) : std::nullopt);
    // Its last letters may reach into the room of the sort arrow.
    offer(CollectionModel::Minutes, {RatingNames::briefTime(20, Level::Hard)},
          titleWidth - sortArrowRoom);
    const bool showsClues = offer(CollectionModel::Clues, {}, titleWidth * 3 / 2);
    const bool showsHardest =
        showsClues && room >= titleWidth * 3 / 2 + (hasTitles ? 14 : 8) * letter;
    setColumnHidden(CollectionModel::Hardest, !showsHardest);
    setColumnHidden(CollectionModel::Title, !hasTitles);
    setColumnWidth(CollectionModel::Title,
                   showsHardest ? std::max(titleWidth, room / 2) : std::max(room, 8 * letter));
}

} // namespace crosshatch::internal
