#include "app/window.h"

#include "ui/text/language.h"
#include "ui/widgets/main_window.h"

#include <QApplication>

namespace crosshatch::internal {
namespace {

/// Where the desktop names no font, Qt falls back on one too small for reading at length.
void enlargeFallbackFont()
{
    QFont font = QApplication::font();
    if (font.family() != "Sans Serif" || font.pointSize() != 9)
        return;
    font.setPointSize(10);
    QApplication::setFont(font);
}

} // namespace

int runWindow(int argc, char** argv)
{
    const QApplication application(argc, argv);
    enlargeFallbackFont();
    Settings settings;
    const Translations translations;
    MainWindow window(settings);
    window.show();
    return QApplication::exec();
}

} // namespace crosshatch::internal
