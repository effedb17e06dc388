#include "tests/support/suite.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

#ifdef __SANITIZE_ADDRESS__
/// GCC 12's runtime can misjudge where a plug-in keeps its thread-local data, and its search for
/// leaks then crashes. That search still runs.
extern "C" Q_DECL_EXPORT const char* __asan_default_options()
{
    return "intercept_tls_get_addr=0";
}
#endif

namespace crosshatch::internal {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> registered;
    return registered;
}

constexpr int skippedStatus = 77;

int runSuite(SuiteFactory factory, const QStringList& arguments)
{
    // Keeps each suite away from the settings and data of the others.
    const QTemporaryDir home(QDir::home().filePath("suite-XXXXXX"));
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    QFile log(home.filePath("log"));
    if (QTest::qExec(factory().get(),
                     arguments + QStringList{"-o", "-,txt", "-o", log.fileName() + ",txt"})
        != 0)
        return 1;
    return log.open(QIODevice::ReadOnly) && log.readAll().contains("\nSKIP ") ? skippedStatus : 0;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(file).baseName(), factory).second;
}

int runSuites(QStringList arguments)
{
    if (arguments.size() == 1) {
        int status = 0;
        for (const auto& [name, factory] : suites())
            if (const int own = runSuite(factory, arguments); status != 1 && own != 0)
                status = own;
        return status;
    }
    const QString name = arguments.takeAt(1);
    if (!suites().contains(name)) {
        qCritical("No suite is called %s", qPrintable(name));
        return 2;
    }
    return runSuite(suites().at(name), arguments);
}

} // namespace crosshatch::internal
