#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return crosshatch::internal::runSuites(QCoreApplication::arguments());
}
