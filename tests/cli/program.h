#pragma once

#include <QJsonObject>
#include <QProcess>

#include <string_view>

namespace crosshatch::internal {

/// What a run of the real executable came to.
struct ProgramRun {
    /// -1 if it crashed or hung.
    int status = -1;
    QString out;
    QString err;

    QStringList lines() const { return out.split('\n', Qt::SkipEmptyParts); }
    /// One object for each line of the output.
    QList<QJsonObject> objects() const;
};

/// Starts the executable in English and with no display.
void startProgram(QProcess& process, const QStringList& arguments);
ProgramRun runProgram(const QStringList& arguments, const QString& input = {});

/// Runs a bash script in which `$0` is the executable and `$1` onwards are `arguments`.
ProgramRun runScript(const QString& script, const QStringList& arguments = {});

/// Each of `lines`, with a line end.
QString textOfLines(std::initializer_list<std::string_view> lines);

} // namespace crosshatch::internal
