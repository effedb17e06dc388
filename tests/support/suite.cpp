#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace crosshatch::internal {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

int runSuite(SuiteFactory factory, const QStringList& arguments)
{
    // Keeps each suite away from the user's settings and data, and from other suites'.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    return QTest::qExec(factory().get(), arguments);
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(file).baseName(), factory).second;
}

int runSuites(QStringList arguments)
{
    if (arguments.size() == 1) {
        int failures = 0;
        for (const auto& [name, factory] : suites())
            failures += runSuite(factory, arguments);
        return failures == 0 ? 0 : 1;
    }
    const QString name = arguments.takeAt(1);
    if (!suites().contains(name)) {
        qCritical("No suite is called %s", qPrintable(name));
        return 2;
    }
    return runSuite(suites().at(name), arguments);
}

} // namespace crosshatch::internal
