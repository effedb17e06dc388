#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    const QGuiApplication application(argc, argv);
    return crosshatch::internal::runSuites(QCoreApplication::arguments());
}
