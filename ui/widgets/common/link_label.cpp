#include "ui/widgets/common/link_label.h"

#include <QEvent>

namespace crosshatch::internal {

LinkLabel::LinkLabel(const char* name, QString text)
    : m_text(std::move(text))
{
    setObjectName(name);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    // A click leaves the keyboard with the board.
    setFocusPolicy(Qt::TabFocus);
    write();
}

void LinkLabel::changeEvent(QEvent* event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

/// A label keeps the link colour of the time when its text was set.
void LinkLabel::write()
{
    clear();
    setText("<a href='#'>" + m_text.toHtmlEscaped() + "</a>");
}

} // namespace crosshatch::internal
