#include "ui/widgets/print/print_actions.h"

#include "ui/io/atomic_file.h"
#include "ui/widgets/print/print_dialog.h"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>

namespace crosshatch::internal {
namespace {

constexpr auto printTopic = "print";

} // namespace

PrintActions::PrintActions(const Document& document, const Playback& playback,
                           const Actions& actions, NoticeBar& notices, QWidget* window)
    : QObject(window)
    , m_document(document)
    , m_playback(playback)
    , m_notices(notices)
    , m_window(window)
{
    onTrigger(actions.print, this, &PrintActions::ask);
}

void PrintActions::savePdf(const Booklet& booklet, const QPageLayout& layout, const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    start(tr("Writing %1…").arg(name),
          [=](const std::stop_token& stop, const PercentListener& progress) {
              AtomicFile file(path);
              const auto write = [&file](std::string_view bytes) { return file.write(bytes); };
              if (writeBookletPdf(booklet, layout, write, stop, progress) && file.commit())
                  return Notice{tr("%1 was saved.").arg(name)};
              return Notice{tr("%1 could not be saved. %2").arg(name, file.cause()),
                            Notice::Tone::Warning};
          });
}

void PrintActions::ask()
{
    auto* dialog = new PrintDialog(m_document, m_playback.options(), m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog](int choice) {
        const Booklet booklet = dialog->booklet();
        const QPageLayout layout = dialog->pageLayout();
        dialog->deleteLater();
        if (choice == PrintDialog::ToPrinter)
            print(booklet, layout);
        if (choice != PrintDialog::ToPdf)
            return;
        QFileDialog chooser(m_window, tr("Save as PDF"),
                            QFileInfo(m_document.name()).completeBaseName() + ".pdf",
                            tr("PDF documents (*.pdf)"));
        chooser.setAcceptMode(QFileDialog::AcceptSave);
        chooser.setDefaultSuffix("pdf");
        if (chooser.exec() == QDialog::Accepted)
            savePdf(booklet, layout, chooser.selectedFiles().constFirst());
    });
    dialog->open();
}

void PrintActions::print(const Booklet& booklet, const QPageLayout& layout)
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(m_document.name());
    printer->setPageLayout(layout);
    QPrintDialog chooser(printer.get(), m_window);
    chooser.setOption(QPrintDialog::PrintPageRange, false);
    if (chooser.exec() != QDialog::Accepted)
        return;
    start(tr("Printing…"), [=](const std::stop_token& stop, const PercentListener& progress) {
        if (printBooklet(booklet, *printer, stop, progress))
            return Notice{tr("The pages were sent to the printer.")};
        return Notice{tr("The printer did not take the pages."), Notice::Tone::Warning};
    });
}

void PrintActions::start(const QString& text, const Work& work)
{
    m_notices.beginProgress(printTopic, text, [this] { m_jobs.cancel(); });
    m_jobs.start([this, work](const Job& job) {
        int shown = 0;
        const Notice result = work(job.stopToken(), [&](int percent) {
            if (std::exchange(shown, percent) != percent)
                job.post([this, percent] { m_notices.setProgress(printTopic, percent); });
        });
        job.post([this, result] {
            m_notices.dismiss(printTopic);
            m_notices.post(result);
        });
    });
}

} // namespace crosshatch::internal
