#include "ui/picture/picture_reader.h"

#include <QCoreApplication>

namespace crosshatch::internal {

PictureReading readPicture(const QByteArray& bytes, const std::stop_token& stop,
                           const PageProgress& /*progress*/)
{
    return readPicture(QImage::fromData(bytes), stop);
}

PictureReading readPicture(const QImage& picture, const std::stop_token& /*stop*/)
{
    return {.failure = "No Sudoku was found in the picture.", .searched = picture};
}

PictureReading readGridAt(const QImage& picture, const GridCorners& /*corners*/)
{
    return readPicture(picture);
}

} // namespace crosshatch::internal
