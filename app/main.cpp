#include "app/cli/command_line.h"
#include "app/window.h"

int main(int argc, char** argv)
{
    using namespace crosshatch::internal;
    QCoreApplication::setOrganizationName("Crosshatch");
    QCoreApplication::setApplicationName("Crosshatch");
    QCoreApplication::setApplicationVersion(CROSSHATCH_VERSION);
    return CommandLine::isMeant(argc, argv) ? CommandLine::run(argc, argv) : runWindow(argc, argv);
}
