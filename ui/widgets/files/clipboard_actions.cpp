#include "ui/widgets/files/clipboard_actions.h"

#include "core/format/writer.h"
#include "ui/model/files/stored_games.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace crosshatch::internal {
namespace {

/// More would hold up the program that pastes them, and this one while it hands them over.
constexpr int maxCopiedPuzzles = 100'000;

void putOnClipboard(const std::string& text)
{
    // With its line end, a single line would run as a command if pasted into a terminal.
    const QString lines = QString::fromStdString(text);
    QGuiApplication::clipboard()->setText(lines.count(u'\n') == 1 ? lines.trimmed() : lines);
}

} // namespace

ClipboardActions::ClipboardActions(Workbench& bench, Selection selection, const Actions& actions,
                                   NoticeBar& notices, QObject* parent)
    : QObject(parent)
    , m_bench(bench)
    , m_selection(std::move(selection))
    , m_notices(notices)
    , m_pasting(bench.document(), notices)
{
    const auto copies = [this](const QAction* action, Format format) {
        onTrigger(action, this, [this, format] { copy(format); });
    };
    copies(actions.copy, Format::Sdm);
    copies(actions.copyAsSdm, Format::Sdm);
    copies(actions.copyAsSdk, Format::Sdk);
    copies(actions.copyAsSs, Format::Ss);
    copies(actions.copyAsPencilMarks, Format::PencilMarks);
    copies(actions.copyAsSudokuWiki, Format::SudokuWiki);
    copies(actions.copyAsSudokuExchange, Format::SudokuExchange);
    onTrigger(actions.copyPosition, this, [this] {
        m_copying.cancel();
        putOnClipboard(sdmText({Board(m_bench.shownPosition()).grid()}));
    });
    onTrigger(actions.paste, this, &ClipboardActions::paste);
}

void ClipboardActions::copy(Format format)
{
    m_copying.cancel();
    if (const PuzzleIndices selected = m_selection(); selected.empty())
        putOnClipboard(PuzzleWriter(format).next(m_bench.shownPosition()));
    else if (selected.size() <= maxCopiedPuzzles)
        copySeveral(selected, format);
    else
        m_notices.warn(tr("At most %L1 puzzles can be copied at once. Export takes any number.")
                           .arg(maxCopiedPuzzles));
}

void ClipboardActions::copySeveral(const PuzzleIndices& indices, Format format)
{
    m_copying.start([this, indices, format, collection = m_bench.document().collection(),
                     games = StoredGames(m_bench.game().allGames())](const Job& job) {
        PuzzleWriter writer(format);
        std::string text;
        for (auto next = indices.begin();
             next != indices.end() && !job.stopToken().stop_requested(); ++next)
            text += writer.next(games.positionOf(collection.puzzle(*next)));
        job.post([this, text = std::move(text), count = static_cast<int>(indices.size())] {
            putOnClipboard(text);
            m_notices.inform(tr("%Ln puzzle(s) copied.", nullptr, count));
        });
    });
}

void ClipboardActions::paste()
{
    const QMimeData nothing;
    const QMimeData* offered = QGuiApplication::clipboard()->mimeData();
    const QMimeData& content = offered ? *offered : nothing;
    if (const QStringList paths = filesIn(content); !paths.empty())
        m_pasting.append(paths);
    else if (!m_pasting.paste(content))
        m_notices.warn(tr("There is no text or picture on the clipboard to paste."));
}

} // namespace crosshatch::internal
