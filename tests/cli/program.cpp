#include "tests/cli/program.h"

#include <QJsonDocument>

namespace crosshatch::internal {
namespace {

/// A port's script names a command that runs its own build.
QString programPath()
{
    return qEnvironmentVariable("CROSSHATCH_PROGRAM", PROGRAM);
}

void startWithoutDisplay(QProcess& process, const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
}

ProgramRun runToItsEnd(QProcess& process, const QString& input)
{
    constexpr int patienceMs = 300'000;
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

QList<QJsonObject> ProgramRun::objects() const
{
    QList<QJsonObject> found;
    for (const QString& line : lines())
        found << QJsonDocument::fromJson(line.toUtf8()).object();
    return found;
}

void startProgram(QProcess& process, const QStringList& arguments)
{
    startWithoutDisplay(process, programPath(), arguments);
}

ProgramRun runProgram(const QStringList& arguments, const QString& input)
{
    QProcess process;
    startProgram(process, arguments);
    return runToItsEnd(process, input);
}

ProgramRun runScript(const QString& script, const QStringList& arguments)
{
    QProcess process;
    startWithoutDisplay(process, "bash", QStringList{"-c", script, programPath()} + arguments);
    return runToItsEnd(process, {});
}

QString textOfLines(std::initializer_list<std::string_view> lines)
{
    QString text;
    for (std::string_view line : lines)
        text += QString::fromUtf8(line) + '\n';
    return text;
}

} // namespace crosshatch::internal
