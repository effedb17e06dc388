#include "app/cli/command_line.h"
#include "ui/io/system.h"
#include "ui/text/language.h"
#include "ui/widgets/files/clipboard_actions.h"
#include "ui/widgets/files/file_actions.h"
#include "ui/widgets/look/style.h"
#include "ui/widgets/window/main_window.h"
#include "ui/widgets/window/view_actions.h"

#include <QApplication>
#include <QFileInfo>
#include <QFontDatabase>
#include <QRegularExpression>

#include <thread>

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

/// Text that is nearly a puzzle counts as one, so that the user hears what is wrong with it.
void openArguments(MainWindow& window, QStringList arguments)
{
    arguments.removeOne("--");
    if (arguments.empty())
        return;
    const QString& first = arguments.front();
    const QRegularExpression manyCells("[0-9._*xX-]{40}");
    if (QFileInfo::exists(first) || !first.contains(manyCells)) {
        window.files().openAll(arguments);
        return;
    }
    window.clipboard().pasteText(arguments.join(u'\n'));
    window.document().undoStack()->clear();
}

/// Whether Qt has somewhere to show a window. Without that it would abort.
bool hasDisplay([[maybe_unused]] int argc, [[maybe_unused]] char** argv)
{
#ifdef Q_OS_LINUX
    const auto namesPlatform = [](std::string_view argument) {
        return argument == "-platform" || argument == "--platform";
    };
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty)
           || std::ranges::any_of(std::span(argv, argc), namesPlatform);
#else
    return true;
#endif
}

/// Opens the window on the file or puzzle that the arguments name, and returns the exit status.
int runWindow(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.crosshatch.Crosshatch");
    // Qt would stop for this at the first text. It can go on beside the rest.
    const std::jthread preloader([] { QFontDatabase::families(); });
    QApplication::setStyle(new Style);
    enlargeFallbackFont();
    Settings settings;
    const Translations translations(ViewActions::chosenLanguage(settings));
    ProgressStore progress;
    MainWindow window(settings, progress);
    window.files().offerRecovery();
    openArguments(window, QApplication::arguments().mid(1));
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace crosshatch::internal

int main(int argc, char** argv)
{
    using namespace crosshatch::internal;
    spareAddressSpace();
    QCoreApplication::setOrganizationName("Crosshatch");
    QCoreApplication::setApplicationName("Crosshatch");
    QCoreApplication::setApplicationVersion(CROSSHATCH_VERSION);
    if (CommandLine::isMeant(argc, argv))
        return CommandLine::run(argc, argv);
    return hasDisplay(argc, argv) ? runWindow(argc, argv) : CommandLine::reportNoDisplay(argv);
}
