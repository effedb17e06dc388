#include "ui/widgets/window/window_keys.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace crosshatch::internal {
namespace {

std::optional<Qt::Key> latinKeyInPlaceOf(const QKeyEvent& event)
{
    const bool isCharacter = event.key() > 0 && event.key() < Qt::Key_Escape;
    if (!isCharacter || QChar::script(static_cast<char32_t>(event.key())) <= QChar::Script_Latin)
        return std::nullopt;
    // The letter rows by the PC keyboard's scan codes, to which X11 and Wayland add 8.
    constexpr std::string_view letters = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 codeOfQ = QGuiApplication::platformName() == "windows" ? 16 : 16 + 8;
    const quint32 place = event.nativeScanCode() - codeOfQ;
    if (place >= letters.size() || letters[place] == ' ')
        return std::nullopt;
    return static_cast<Qt::Key>(letters[place]);
}

} // namespace

WindowKeys::WindowKeys(QMainWindow& window, QAction* quit)
    : QObject(&window)
    , m_window(window)
    , m_quit(quit)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool WindowKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || !owns(watched))
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const std::optional<Qt::Key> latin = latinKeyInPlaceOf(press);
    const QKeySequence meant(press.modifiers().setFlag(Qt::GroupSwitchModifier, false)
                             | latin.value_or(static_cast<Qt::Key>(press.key())));
    if (meant == m_quit->shortcut()) {
        closeDialogsAndQuit();
        return true;
    }
    if (!latin || watched != QApplication::focusWidget()
        || QApplication::focusWidget()->window() != &m_window || qobject_cast<QLineEdit*>(watched))
        return false;
    for (QAction* action : m_window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(meant)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

bool WindowKeys::owns(const QObject* object) const
{
    return object != nullptr && (object == &m_window || owns(object->parent()));
}

/// To close a question is to cancel it, so unsaved work is asked about as usual.
void WindowKeys::closeDialogsAndQuit()
{
    for (auto topmost : {QApplication::activePopupWidget, QApplication::activeModalWidget})
        while (topmost() != nullptr)
            if (!topmost()->close())
                return;
    QMetaObject::invokeMethod(m_quit, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace crosshatch::internal
