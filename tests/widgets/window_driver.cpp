#include "tests/widgets/window_driver.h"

#include "ui/widgets/look/style.h"

#include <QApplication>
#include <QLabel>
#include <QTest>
#include <QTextEdit>

namespace crosshatch::internal {

WindowDriver::WindowDriver(const QString& home, const QString& language)
    : m_home(home.isEmpty() ? m_folder.path() : home)
    , m_translations(language)
{
    m_openingSize = m_window.size();
    // The tests' screen is so small that the list would make way for the board.
    if (home.isEmpty())
        m_window.resize(1000, 600);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not become active");
}

QString WindowDriver::text(const char* name)
{
    const auto* view = m_window.findChild<QTextEdit*>(name);
    return view != nullptr ? view->toPlainText() : child<QLabel>(name).text();
}

bool WindowDriver::shows(const char* name)
{
    return std::ranges::any_of(m_window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

void WindowDriver::type(std::string_view keys)
{
    for (char key : keys)
        QTest::keyClick(QApplication::focusWidget(), key);
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers, const QString& text)
{
    QTest::sendKeyEvent(QTest::Click, QApplication::focusWidget(), key, text, modifiers);
}

void WindowDriver::click(const char* name)
{
    // A button that has only just been shown has no size yet.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QList<QWidget*> named = m_window.findChildren<QWidget*>(name);
    const auto seen = std::ranges::find_if(named, &QWidget::isVisible);
    if (seen == named.end())
        qFatal("%s cannot be seen", name);
    QTest::mouseClick(*seen, Qt::LeftButton);
}

void WindowDriver::click(Cell cell)
{
    QTest::mouseClick(board().viewport(), Qt::LeftButton, {},
                      board().boardLayout().centreOf(cell).toPoint());
}

void WindowDriver::trigger(const char* action)
{
    child<QAction>(action).trigger();
}

void WindowDriver::filter(const QString& name)
{
    trigger("goToPuzzle");
    type(name.toStdString() + '\r');
}

void WindowDriver::awaitSteps()
{
    if (!QTest::qWaitFor([this] { return playback().storyboard()->isComplete(); }, 120000))
        qFatal("The steps never came");
}

} // namespace crosshatch::internal
