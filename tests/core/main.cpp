#include "tests/support/suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    return crosshatch::internal::runTestProgram<QCoreApplication>(argc, argv);
}
