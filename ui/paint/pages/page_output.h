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

/// In black and white. False if it was stopped, or the device failed.
bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device,
                  const std::stop_token& stop = {}, const PercentListener& progress = {});

/// Streams the PDF to `write`, which returns false to end it.
bool writeBookletPdf(const Booklet& booklet, const QPageLayout& layout,
                     const std::function<bool(std::string_view)>& write,
                     const std::stop_token& stop = {}, const PercentListener& progress = {});

QImage imageOfPage(const Page& page, const Theme& theme);
QByteArray svgOfPage(const Page& page, const Theme& theme);

} // namespace crosshatch::internal
