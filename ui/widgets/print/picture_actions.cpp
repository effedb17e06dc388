#include "ui/widgets/print/picture_actions.h"

#include "ui/io/atomic_file.h"
#include "ui/paint/pages/page_output.h"
#include "ui/text/net_sentences.h"
#include "ui/widgets/print/puzzle_file_guard.h"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMimeData>

namespace crosshatch::internal {

PictureActions::PictureActions(const Document& document, const BoardModel& board,
                               Playback& playback, const Actions& actions, NoticeBar& notices,
                               QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_board(board)
    , m_playback(playback)
    , m_notices(notices)
    , m_window(window)
{
    onTrigger(actions.copyPicture, this, &PictureActions::copy);
}

void PictureActions::save(const QString& path)
{
    if (const QString reason = reasonToSpare(path, m_document); !reason.isEmpty()) {
        m_notices.warn(reason);
        return;
    }
    const auto warnOf = [&](const QString& cause) {
        m_notices.warn(tr("%1 could not be saved. %2").arg(QFileInfo(path).fileName(), cause));
    };
    const Theme theme = Theme::of(m_window->palette());
    QBuffer content;
    if (path.endsWith(".svg", Qt::CaseInsensitive))
        content.setData(svgOfPage(page(), theme));
    else if (path.endsWith(".png", Qt::CaseInsensitive))
        imageOfPage(page(), theme).save(&content, "png");
    else
        return warnOf(tr("A picture's name must end in .png or .svg."));

    AtomicFile file(path);
    file.write({content.data().constData(), static_cast<std::size_t>(content.data().size())});
    if (!file.commit())
        warnOf(file.cause());
}

Page PictureActions::page() const
{
    const QString title = m_document.title();
    if (m_playback.stage() != Playback::Stage::Step)
        return pageOfPicture({m_board.state(), m_playback.scene()}, {title});
    // Away from the window, nothing else says that a step holds only under an assumption.
    const Storyboard& storyboard = *m_playback.storyboard();
    const Scene& scene = storyboard.scene(m_playback.sceneIndex());
    Explanation caption =
        storyboard.explanation(m_playback.sceneIndex(), m_playback.manner().pace.atRest());
    if (!title.isEmpty())
        caption.title.prepend(title + " · ");
    Sentence opening;
    for (const Branch* branch : scene.assumptions)
        opening += NetSentences::assumption(*branch).opening;
    caption.opening = opening += caption.opening;
    return pageOfPicture({m_board.state(), &scene}, caption);
}

/// Both forms are offered, and the program that pastes takes the one it likes.
void PictureActions::copy()
{
    const Theme theme = Theme::of(m_window->palette());
    auto* content = new QMimeData;
    content->setImageData(imageOfPage(page(), theme));
    content->setData("image/svg+xml", svgOfPage(page(), theme));
    QGuiApplication::clipboard()->setMimeData(content);
}

void PictureActions::askAndSave()
{
    m_playback.pause();
    const QString svgFilter = tr("SVG drawings (*.svg)");
    QFileDialog chooser(m_window, tr("Save Picture"), "sudoku");
    chooser.setNameFilters({tr("PNG pictures (*.png)"), svgFilter});
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix("png");
    connect(&chooser, &QFileDialog::filterSelected, this, [&](const QString& filter) {
        chooser.setDefaultSuffix(filter == svgFilter ? "svg" : "png");
    });
    if (chooser.exec() == QDialog::Accepted)
        save(chooser.selectedFiles().constFirst());
}

} // namespace crosshatch::internal
