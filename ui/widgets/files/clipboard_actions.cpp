#include "ui/widgets/files/clipboard_actions.h"

#include "ui/io/formats/writers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace crosshatch::internal {
namespace {

/// More would hold up the program that pastes them, and this one while it hands them over.
constexpr int maxCopiedPuzzles = 100'000;

/// Other programs get `text`. If that leaves out titles, Crosshatch pastes `titled` instead.
void putOnClipboard(const std::string& text, const std::string& titled = {})
{
    // With its line end, a single line would run as a command if pasted into a terminal.
    const QString lines = QString::fromStdString(text);
    auto* content = new QMimeData;
    content->setText(lines.count(u'\n') == 1 ? lines.trimmed() : lines);
    if (!titled.empty() && titled != text)
        content->setData(titledListMimeType, QByteArray::fromStdString(titled));
    QGuiApplication::clipboard()->setMimeData(content);
}

class CopiedText {
public:
    /// Other programs take the digits of a title above a lone grid for cells, so it has none.
    CopiedText(Format format, std::size_t count)
        : m_writer(format)
        , m_showsTitles(count > 1)
        , m_needsTitledList(format == Format::Sdm)
    {
    }

    void add(const Position& position, std::string_view title)
    {
        m_text += m_writer.next(position, m_showsTitles ? title : "");
        if (m_needsTitledList)
            m_titled += PuzzleWriter(Format::TitledList).next(position, title);
    }

    void offer() const { putOnClipboard(m_text, m_titled); }

private:
    PuzzleWriter m_writer;
    bool m_showsTitles;
    bool m_needsTitledList;
    std::string m_text;
    std::string m_titled;
};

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
    if (const PuzzleIndices selected = m_selection(); selected.empty()) {
        CopiedText text(format, 1);
        text.add(m_bench.shownPosition(), m_bench.document().title().toStdString());
        text.offer();
    } else if (selected.size() <= maxCopiedPuzzles) {
        copySeveral(selected, format);
    } else {
        m_notices.warn(tr("At most %L1 puzzles can be copied at once. Export takes any number.")
                           .arg(maxCopiedPuzzles));
    }
}

void ClipboardActions::copySeveral(const PuzzleIndices& indices, Format format)
{
    m_copying.start([this, indices, format, collection = m_bench.document().collection(),
                     games = m_bench.games().snapshot(GameLinks::Use::Show)](const Job& job) {
        CopiedText text(format, indices.size());
        for (auto next = indices.begin();
             next != indices.end() && !job.stopToken().stop_requested(); ++next)
            text.add(games.positionOf(collection.puzzle(*next)), collection.puzzle(*next).title());
        job.post([this, text = std::move(text), count = static_cast<int>(indices.size())] {
            text.offer();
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
