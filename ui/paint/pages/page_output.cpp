#include "ui/paint/pages/page_output.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <algorithm>
#include <utility>

namespace crosshatch::internal {
namespace {

constexpr int dotsPerInch = 300;

/// Starts the painter with the first page.
bool printNextPage(QPainter& painter, QPagedPaintDevice& device, const Page& page)
{
    if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
        return false;
    paintPage(painter, page, QRectF(0, 0, device.width(), device.height()), Theme::blackAndWhite());
    return true;
}

void paintWholePage(QPaintDevice& device, const Page& page, const Theme& theme)
{
    QPainter painter(&device);
    const QRectF whole({}, page.size);
    painter.fillRect(whole, theme.paper);
    paintPage(painter, page, whole, theme);
}

} // namespace

QPageLayout defaultPageLayout()
{
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return {QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait,
            QMarginsF(16, 14, 16, 12), QPageLayout::Millimeter};
}

QSizeF printableDots(const QPageLayout& layout)
{
    return layout.paintRectPixels(dotsPerInch).size();
}

PrintResult printBooklet(const Booklet& booklet, QPagedPaintDevice& printer,
                         const std::stop_token& stop, const PercentListener& progress,
                         const std::function<void()>& onSending)
{
    std::vector<Page> pages;
    const auto keep = [&](Page page, int percent) {
        pages.push_back(std::move(page));
        progress(percent);
        return pages.size() <= maxPrintedPages;
    };
    const bool isWhole = booklet.layOut(printableDots(printer.pageLayout()), keep, stop);
    if (isWhole)
        onSending();
    if (stop.stop_requested())
        return PrintResult::Stopped;
    if (!isWhole)
        return PrintResult::TooManyPages;

    QPainter painter;
    const auto print = [&](const Page& page) { return printNextPage(painter, printer, page); };
    return std::ranges::all_of(pages, print) && painter.end() ? PrintResult::HandedOver
                                                              : PrintResult::Failed;
}

bool writeBookletPdf(const Booklet& booklet, const QPageLayout& layout,
                     const std::function<bool(std::string_view)>& write,
                     const std::stop_token& stop, const PercentListener& progress)
{
    // Gathers QPdfWriter's many tiny writes into one for each page.
    QBuffer pending;
    pending.open(QIODevice::WriteOnly);
    const auto drain = [&] {
        pending.seek(0);
        return write(std::exchange(pending.buffer(), {}).toStdString());
    };
    QPdfWriter writer(&pending);
    writer.setCreator("Crosshatch");
    writer.setResolution(dotsPerInch);
    writer.setPageLayout(layout);
    QPainter painter;
    const auto print = [&](const Page& page, int percent) {
        if (progress)
            progress(percent);
        return printNextPage(painter, writer, page) && drain();
    };
    return booklet.layOut(printableDots(writer.pageLayout()), print, stop) && painter.end()
           && drain();
}

QImage imageOfPage(const Page& page, const Theme& theme)
{
    QImage image(page.size.toSize(), QImage::Format_ARGB32_Premultiplied);
    paintWholePage(image, page, theme);
    return image;
}

QByteArray svgOfPage(const Page& page, const Theme& theme)
{
    QBuffer buffer;
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setTitle("Sudoku");
    svg.setDescription("Crosshatch");
    svg.setSize(page.size.toSize());
    svg.setViewBox(QRectF({}, page.size));
    paintWholePage(svg, page, theme);
    return buffer.data();
}

} // namespace crosshatch::internal
