#include "ui/picture/vision/pdf_pages.h"

#include <cmath>

namespace crosshatch::internal {

PdfPages::PdfPages(const QByteArray& bytes)
{
    m_file.setData(bytes);
    m_file.open(QBuffer::ReadOnly);
    m_document.load(&m_file);
}

Pages::Fault PdfPages::fault() const
{
    const QPdfDocument::Error error = m_document.error();
    if (error == QPdfDocument::Error::IncorrectPassword
        || error == QPdfDocument::Error::UnsupportedSecurityScheme)
        return Fault::Encrypted;
    return m_document.status() == QPdfDocument::Status::Ready && count() > 0 ? Fault::None
                                                                             : Fault::Damaged;
}

qint64 PdfPages::pixelsOf(int page)
{
    const QSize size = sizeOf(page);
    return qint64{size.width()} * size.height();
}

QImage PdfPages::page(int page)
{
    return m_document.render(page, sizeOf(page));
}

QSize PdfPages::sizeOf(int page) const
{
    // About 200 dots to the inch on A4, whatever size the page claims to be.
    constexpr double pixels = 3.6e6;
    const QSizeF points = m_document.pagePointSize(page);
    if (points.isEmpty())
        return {0, 0};
    return (points * std::sqrt(pixels / (points.width() * points.height()))).toSize();
}

} // namespace crosshatch::internal
