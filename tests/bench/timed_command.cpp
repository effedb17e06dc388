#include "tests/bench/timed_command.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <stdexcept>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace crosshatch::internal {
namespace {

double secondsOf(timeval time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

double medianOf(std::vector<CommandCost> costs, double CommandCost::*figure)
{
    std::ranges::sort(costs, {}, figure);
    return costs[costs.size() / 2].*figure;
}

} // namespace

// QProcess does not tell what a process used.
CommandCost TimedCommand::run() const
{
    QByteArrayList words;
    for (QString word : QProcess::splitCommand(line))
        words.append(QFile::encodeName(word.replace("{in}", input).replace("{out}", output)));
    std::vector<char*> arguments;
    for (QByteArray& word : words)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    QFile::remove(output);
    const QByteArray printed = line.contains("{out}") ? "/dev/null" : QFile::encodeName(output);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, printed, O_WRONLY | O_CREAT, 0600);

    QElapsedTimer timer;
    timer.start();
    pid_t process = 0;
    int status = 0;
    rusage usage{};
    const bool ran =
        !words.isEmpty()
        && posix_spawnp(&process, arguments[0], &actions, nullptr, arguments.data(), environ) == 0
        && wait4(process, &status, 0, &usage) == process;
    const double seconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    posix_spawn_file_actions_destroy(&actions);
    if (!ran || status != 0)
        throw std::runtime_error("This command failed: " + line.toStdString());
    return {seconds, secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime),
            static_cast<double>(usage.ru_maxrss) / 1024};
}

std::vector<CommandCost> timeInterleaved(const std::vector<TimedCommand>& commands, int rounds)
{
    std::vector<std::vector<CommandCost>> costs(commands.size());
    for (int round = 0; round < rounds; ++round)
        for (std::size_t i = 0; i < commands.size(); ++i)
            costs[i].push_back(commands[i].run());
    std::vector<CommandCost> medians(commands.size());
    std::ranges::transform(costs, medians.begin(), [](const std::vector<CommandCost>& runs) {
        return CommandCost{medianOf(runs, &CommandCost::seconds),
                           medianOf(runs, &CommandCost::processorSeconds),
                           medianOf(runs, &CommandCost::peakMebibytes)};
    });
    return medians;
}

} // namespace crosshatch::internal
