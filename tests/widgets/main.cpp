#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return crosshatch::internal::runSuites(QCoreApplication::arguments());
}
