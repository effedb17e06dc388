#include "ui/widgets/window/latin_keys.h"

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

LatinKeys::LatinKeys(QMainWindow& window)
    : QObject(&window)
    , m_window(window)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || watched != QApplication::focusWidget()
        || QApplication::focusWidget()->window() != &m_window || qobject_cast<QLineEdit*>(watched))
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const std::optional<Qt::Key> key = latinKeyInPlaceOf(press);
    if (!key)
        return false;
    const QKeySequence meant(press.modifiers().setFlag(Qt::GroupSwitchModifier, false) | *key);
    for (QAction* action : m_window.findChildren<QAction*>()) {
        if (action->isEnabled() && action->shortcuts().contains(meant)) {
            action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace crosshatch::internal
