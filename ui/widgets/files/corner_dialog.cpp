#include "ui/widgets/files/corner_dialog.h"

#include "ui/widgets/look/look.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace crosshatch::internal {
namespace {

constexpr double handleRadius = 9;

/// The lines that part nine rows and nine columns within `corners`, in perspective.
QList<QLineF> cellLinesWithin(const QPolygonF& corners)
{
    QList<QLineF> lines;
    if (QTransform perspective; QTransform::squareToQuad(corners, perspective))
        for (int line = 1; line < Digit::count; ++line) {
            const double at = static_cast<double>(line) / Digit::count;
            lines << perspective.map(QLineF(at, 0, at, 1)) << perspective.map(QLineF(0, at, 1, at));
        }
    return lines;
}

} // namespace

CornerEditor::CornerEditor(QImage picture)
    : m_picture(std::move(picture))
{
    QRectF start({}, m_picture.size() * 0.7);
    start.moveCenter(QRectF(m_picture.rect()).center());
    m_corners = {start.topLeft(), start.topRight(), start.bottomRight(), start.bottomLeft()};
    setAccessibleName(tr("The corners of the grid"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(160, 160);
}

QTransform CornerEditor::toWidget() const
{
    const double scale = std::min((width() - 2 * handleRadius) / m_picture.width(),
                                  (height() - 2 * handleRadius) / m_picture.height());
    const QSizeF spare = (QSizeF(size()) - QSizeF(m_picture.size()) * scale) / 2;
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(scale, scale);
}

void CornerEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(toWidget().mapRect(QRectF(m_picture.rect())), m_picture);
    const QPolygonF shown = shownCorners();
    const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
    painter.setPen(accent);
    painter.drawLines(cellLinesWithin(shown));
    // One of the two is light and one dark, so that the frame shows on any picture.
    for (const QPen& pen : {QPen(palette().base(), 5), QPen(accent, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(shown);
        for (int index = 0; index < shown.size(); ++index) {
            const double radius = handleRadius * (index == m_current && hasFocus() ? 1.6 : 1);
            painter.drawEllipse(shown[index], radius, radius);
        }
    }
}

void CornerEditor::mousePressEvent(QMouseEvent* event)
{
    const QPolygonF shown = shownCorners();
    const auto distance = [event](QPointF corner) {
        return QLineF(corner, event->position()).length();
    };
    m_current = static_cast<int>(std::ranges::min_element(shown, {}, distance) - shown.begin());
    moveCornerTo(event->position());
}

void CornerEditor::mouseMoveEvent(QMouseEvent* event)
{
    moveCornerTo(event->position());
}

void CornerEditor::keyPressEvent(QKeyEvent* event)
{
    const auto along = [event](Qt::Key back, Qt::Key forth) {
        return event->key() == back ? -1 : event->key() == forth ? 1 : 0;
    };
    const QPointF direction(along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down));
    const double pixels = event->modifiers().testFlag(Qt::ShiftModifier) ? 20 : 2;
    if (direction.isNull())
        event->ignore();
    else
        moveCornerTo(shownCorners()[m_current] + direction * pixels);
}

bool CornerEditor::focusNextPrevChild(bool next)
{
    const int wanted = m_current + (next ? 1 : -1);
    if (wanted < 0 || wanted == std::ssize(m_corners))
        return QWidget::focusNextPrevChild(next);
    m_current = wanted;
    update();
    return true;
}

QPolygonF CornerEditor::shownCorners() const
{
    return toWidget().map(QPolygonF(QList<QPointF>(m_corners.begin(), m_corners.end())));
}

void CornerEditor::moveCornerTo(QPointF inWidget)
{
    const QPointF point = toWidget().inverted().map(inWidget);
    m_corners[m_current] = {std::clamp<double>(point.x(), 0, m_picture.width()),
                            std::clamp<double>(point.y(), 0, m_picture.height())};
    update();
}

CornerDialog::CornerDialog(const QImage& picture, QWidget* parent)
    : QDialog(parent)
    , m_editor(new CornerEditor(picture))
{
    setWindowTitle(tr("Mark the Corners"));
    auto* advice =
        new QLabel(tr("Drag the four circles to the outer corners of the grid. Or choose "
                      "one with Tab, and move it with the arrow keys."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Read the Grid"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(advice);
    layout->addWidget(m_editor, 1);
    layout->addWidget(buttons);
    m_editor->setFocus();
    resizeWithinScreen(*this, {820, 760});
}

} // namespace crosshatch::internal
