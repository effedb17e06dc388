#pragma once

#include "ui/paint/pages/booklet.h"

#include <QImage>
#include <QPageLayout>
#include <QPagedPaintDevice>

namespace crosshatch::internal {

/// Letter where lengths are in inches, and otherwise A4.
QPageLayout defaultPageLayout();

/// The printable area, in the dots of a Page.
QSizeF printableDots(const QPageLayout& layout);

using PercentListener = std::function<void(int)>;

/// All the pages for a printer are held in memory at once.
inline constexpr int maxPrintedPages = 20'000;

enum class PrintResult : std::uint8_t { HandedOver, Stopped, TooManyPages, Failed };

/// In black and white. Once a page is begun, Qt submits the job whatever happens next. So every
/// page is laid out first, and `stop` is heeded only until `onSending` returns. Qt does not pass
/// on a print server's answer, so HandedOver does not mean that the job was accepted.
PrintResult printBooklet(const Booklet& booklet, QPagedPaintDevice& printer,
                         const std::stop_token& stop, const PercentListener& progress,
                         const std::function<void()>& onSending);

/// Streams the PDF to `write`, which returns false to end it.
bool writeBookletPdf(const Booklet& booklet, const QPageLayout& layout,
                     const std::function<bool(std::string_view)>& write,
                     const std::stop_token& stop = {}, const PercentListener& progress = {});

QImage imageOfPage(const Page& page, const Theme& theme);
QByteArray svgOfPage(const Page& page, const Theme& theme);

} // namespace crosshatch::internal
