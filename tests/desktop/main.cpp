#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    return crosshatch::internal::runTestProgram<QApplication>(argc, argv);
}
