#pragma once

#include "ui/picture/vision.h"

#include <QBuffer>
#include <QPdfDocument>

namespace crosshatch::internal {

class PdfPages final : public Pages {
public:
    explicit PdfPages(const QByteArray& bytes);

    Fault fault() const override;
    int count() const override { return m_document.pageCount(); }
    qint64 pixelsOf(int page) override;
    QImage page(int page) override;

private:
    QSize sizeOf(int page) const;

    QBuffer m_file;
    QPdfDocument m_document{nullptr};
};

} // namespace crosshatch::internal
