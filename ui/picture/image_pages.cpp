#include "ui/picture/image_pages.h"

#include "ui/picture/picture_reader.h"

#include <QPainter>

#include <cmath>

namespace crosshatch::internal {
namespace {

double pixelsIn(QSize size)
{
    return static_cast<double>(size.width()) * size.height();
}

/// Qt fills the missing part of a JPEG file with grey, and reports nothing.
bool isCutShortJpeg(const QByteArray& bytes)
{
    // The markers for the start of a scan and the end of a picture. Thumbnails have their own.
    const qsizetype lastEnd = bytes.lastIndexOf("\xff\xd9");
    return lastEnd < 0 || (lastEnd < bytes.size() / 4 && bytes.indexOf("\xff\xda", lastEnd) >= 0);
}

} // namespace

ImagePages::ImagePages(const QByteArray& bytes, PictureKind kind)
    : m_kind(kind)
{
    // Qt's own limit would refuse pictures that are within ours. It counts in MiB.
    QImageReader::setAllocationLimit(static_cast<int>(maxPicturePixels * 8 >> 20) + 1);
    m_file.setData(bytes);
    m_reader.setDevice(&m_file);
    m_reader.setAutoTransform(true);
    // Qt counts from where the file stands, so this comes before any other reading.
    if (kind == PictureKind::Tiff)
        m_count = std::max(1, m_reader.imageCount());
    m_isSound = !m_reader.size().isEmpty() && !(kind == PictureKind::Jpeg && isCutShortJpeg(bytes));
}

qint64 ImagePages::pixelsOf(int page)
{
    if (m_count > 1)
        m_reader.jumpToImage(page);
    return static_cast<qint64>(pixelsIn(m_reader.size()));
}

QImage ImagePages::page(int page)
{
    if (m_count > 1)
        m_reader.jumpToImage(page);
    if (m_kind == PictureKind::Jpeg) {
        // The decoder makes a half, a quarter or an eighth in far less time and memory.
        QSize size = m_reader.size();
        while (pixelsIn(size) > pixelsOfAPage)
            size = {(size.width() + 1) / 2, (size.height() + 1) / 2};
        m_reader.setScaledSize(size);
    }
    return m_reader.read();
}

QImage flattened(QImage picture)
{
    if (const double excess = pixelsIn(picture.size()) / pixelsOfAPage; excess > 1)
        picture = picture.scaled((picture.size() / std::sqrt(excess)).expandedTo({1, 1}),
                                 Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(1);
    if (picture.hasAlphaChannel()) {
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(picture.rect(), Qt::white);
    }
    return std::move(picture).convertToFormat(QImage::Format_RGB888);
}

} // namespace crosshatch::internal
