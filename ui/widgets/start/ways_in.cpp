#include "ui/widgets/start/ways_in.h"

#include "ui/widgets/common/controls.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace crosshatch::internal {
namespace {

/// The menu has them all.
constexpr int mostFilesOnFirstScreen = 5;

class TintedRow : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        paintRow(painter, rect().adjusted(-1, -1, 1, 1), Theme::of(palette()), true, false);
    }
};

void addCaption(QBoxLayout* column, const QString& text)
{
    column->addSpacing(cardGap);
    QLabel* caption = labelOf(Voice::Caption, text);
    caption->setContentsMargins(0, 0, 0, controlGap / 2);
    column->addWidget(caption);
}

/// "Saturday" within the last week, and otherwise the date.
QString dayOf(const QDateTime& time)
{
    const QDate day = time.toLocalTime().date();
    const qint64 daysAgo = day.daysTo(QDate::currentDate());
    if (daysAgo == 0)
        return WaysIn::tr("Today");
    return daysAgo > 0 && daysAgo < 7 ? QLocale().standaloneDayName(day.dayOfWeek())
                                      : QLocale().toString(day, QLocale::ShortFormat);
}

} // namespace

WaysIn::WaysIn(const Actions& actions, UnfinishedGames& games, RecentFiles& recent, QWidget* parent)
    : QWidget(parent)
    , m_games(games)
    , m_recent(recent)
{
    QPushButton* example =
        wideButton("watchExample", tr("Watch an Example"), actions.examples.front());
    connect(example, &QPushButton::clicked, actions.play, &QAction::trigger);
    m_example = example;

    m_column->setContentsMargins({});
    //: Between the digit pad and the other ways to begin
    addCaption(m_column, tr("Or"));
    m_column->addLayout(rowOf({example, menuButton("newGame", actions.newGameMenu)}));
    m_column->addWidget(wideButton("takeCourse", actions.course->iconText(), actions.course));
    connect(&recent, &RecentFiles::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void WaysIn::refresh()
{
    // One of its buttons may be in the middle of its click.
    if (m_history != nullptr) {
        m_history->hide();
        m_history->deleteLater();
    }
    m_history = new QWidget;
    auto* rows = new QVBoxLayout(m_history);
    rows->setContentsMargins({});
    rows->setSpacing(0);

    const std::optional<StoredGame> game = m_games.latest();
    setEmphasis(m_example, game ? Emphasis::Plain : Emphasis::Primary);
    if (game) {
        addCaption(rows, tr("Carry on"));
        rows->addWidget(createGameRow(*game));
    }
    const QStringList paths = m_recent.paths().mid(0, mostFilesOnFirstScreen);
    if (!paths.empty())
        addCaption(rows, tr("Recent files"));
    for (const QString& path : paths)
        rows->addWidget(createFileRow(path));
    m_column->addWidget(m_history);
    m_history->show();
}

QWidget* WaysIn::createGameRow(const StoredGame& game)
{
    QPushButton* resume = wideButton("continue", tr("Continue"), Emphasis::Primary);
    resume->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const QString place = UnfinishedGames::placeOf(game);
    auto* name = new ElidedLabel(Voice::Heading, "unfinishedGame", Qt::ElideMiddle);
    name->setText(place.isEmpty() ? dayOf(game.lastMove) : place);
    QLabel* progress = labelOf(Voice::Remark, UnfinishedGames::progressOf(game), "cellsToGo");
    resume->setAccessibleDescription(name->text() + u'\n' + progress->text());
    connect(resume, &QPushButton::clicked, this, [this, id = game.id] { m_games.resume(id); });

    auto* row = new TintedRow;
    auto* layout = new QGridLayout(row);
    layout->setContentsMargins(textPadding, controlGap, textPadding, controlGap);
    layout->setVerticalSpacing(0);
    layout->addWidget(name, 0, 0);
    layout->addWidget(progress, 1, 0);
    layout->addWidget(resume, 0, 1, 2, 1);
    return row;
}

QWidget* WaysIn::createFileRow(const QString& path)
{
    auto* name = new ElidedLabel(Voice::Body, "", Qt::ElideMiddle);
    name->setText(QFileInfo(path).fileName());
    const int count = m_recent.puzzleCountOf(path);
    QLabel* size =
        labelOf(Voice::Remark, count > 0 ? tr("%Ln puzzle(s)", nullptr, count) : QString());
    size->setWordWrap(false);

    QPushButton* row = wideButton("recentFile", {}, Emphasis::Flat);
    row->setAccessibleName(name->text());
    row->setAccessibleDescription(size->text());
    row->setToolTip("<nobr>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</nobr>");
    row->setFixedHeight(lineHeight(fontMetrics()) + 2);
    row->setLayout(rowOf({name, size}));
    row->layout()->setContentsMargins(textPadding, 0, textPadding, 0);
    connect(row, &QPushButton::clicked, this, [this, path] { m_recent.choose(path); });
    return row;
}

} // namespace crosshatch::internal
