#pragma once

#include "tests/support/environment.h"

#include <QTest>

#include <memory>

namespace crosshatch::internal {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Files a Qt Test class under the stem of its file's name.
bool registerSuite(const char* file, SuiteFactory factory);

/// `PROGRAM [SUITE [QTEST-ARGUMENTS...]]` runs one suite, or all of them. The exit status is 1 if a
/// test failed, and otherwise 77 if one was skipped, which CTest then reports.
int runSuites(QStringList arguments);

/// All that the `main` of a test program does.
template <typename Application>
int runTestProgram(int argc, char** argv)
{
    const PinnedEnvironment environment;
    const Application application(argc, argv);
    return runSuites(Application::arguments());
}

} // namespace crosshatch::internal

#define CROSSHATCH_TEST_SUITE(Suite)                                                               \
    const bool registered##Suite = registerSuite(                                                  \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
