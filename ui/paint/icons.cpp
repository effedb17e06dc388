#include "ui/paint/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace crosshatch::internal {
namespace {

/// Not through QImageReader or QIcon, which would first load every image plugin.
QImage renderedSvg(const QString& path, QSize size)
{
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

/// Qt renders an SVG's `currentColor` black, so the colour is applied afterwards.
class SymbolIconEngine : public QIconEngine {
public:
    SymbolIconEngine(QString path, QPalette::ColorRole role)
        : m_path(std::move(path))
        , m_role(role)
    {
    }

    QIconEngine* clone() const override { return new SymbolIconEngine(m_path, m_role); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : m_role);
        const QString key = m_path + colour.name() + QString::number(size.width());
        QPixmap tinted;
        if (QPixmapCache::find(key, &tinted))
            return tinted;

        QImage image = renderedSvg(m_path, size);
        QPainter painter(&image);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(), colour);
        painter.end();
        tinted = QPixmap::fromImage(image);
        QPixmapCache::insert(key, tinted);
        return tinted;
    }

private:
    QString m_path;
    QPalette::ColorRole m_role;
};

} // namespace

QIcon symbolIcon(const QString& name, QPalette::ColorRole role)
{
    return QIcon(new SymbolIconEngine(":/icons/" + name + ".svg", role));
}

QIcon applicationIcon()
{
    return QPixmap::fromImage(renderedSvg(":/icons/crosshatch.svg", {128, 128}));
}

} // namespace crosshatch::internal
