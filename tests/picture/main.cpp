#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    return crosshatch::internal::runTestProgram<QGuiApplication>(argc, argv);
}
