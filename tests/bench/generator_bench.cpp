// generator_bench levels COUNT [QQWING]
// generator_bench techniques COUNT [ID...]
//
// The processor time for one puzzle, on one thread, at each level or for each technique. QQWING is
// the command that runs QQWing, which is then timed at its nearest level.

#include "core/catalogue/catalogue.h"
#include "core/generate/generator.h"

#include <QProcess>

#include <cstdio>
#include <ctime>

#include <sys/resource.h>

using namespace crosshatch::internal;

namespace {

/// Prints a row without ending it, and returns the milliseconds for one puzzle.
double timeRecipe(std::string_view name, const Recipe& recipe, int count)
{
    int found = 0;
    int clues = 0;
    const std::clock_t start = std::clock();
    generatePuzzles({.recipe = recipe, .count = count, .seed = 1, .threads = 1},
                    [&](const Grid& puzzle) {
                        ++found;
                        clues += puzzle.filledCells().size();
                    });
    const double each =
        static_cast<double>(std::clock() - start) * 1e3 / CLOCKS_PER_SEC / std::max(1, found);
    std::printf("%-20s %5d found %3d clues %10.2f ms", std::string(name).c_str(), found,
                clues / std::max(1, found), each);
    return each;
}

double millisecondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
           + static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

std::optional<double> timePeer(const QString& command, const char* level, int count)
{
    const double before = millisecondsOfChildren();
    QProcess peer;
    peer.start(command,
               {"--generate", QString::number(count), "--difficulty", level, "--one-line"});
    if (!peer.waitForFinished(-1) || peer.readAllStandardOutput().count('\n') != count)
        return std::nullopt;
    return (millisecondsOfChildren() - before) / count;
}

int benchLevels(int count, const QString& peer)
{
    // Its "easy" needs hidden singles, "intermediate" pairs or intersections, and "expert" more.
    constexpr std::array peerLevels{"easy", "intermediate", "expert"};
    for (int index = 0; index < levelCount; ++index) {
        const auto level = static_cast<Level>(index);
        const bool hasPeerLevel = index < std::ssize(peerLevels);
        const double own =
            timeRecipe(levelId(level), {.level = level}, hasPeerLevel ? count : (count + 9) / 10);
        if (hasPeerLevel && !peer.isEmpty()) {
            const std::optional<double> theirs = timePeer(peer, peerLevels[index], count);
            if (!theirs) {
                std::fprintf(stderr, "\n%s did not generate its puzzles\n", qPrintable(peer));
                return 1;
            }
            std::printf("   %-12s %6.2f ms %6.1fx", peerLevels[index], *theirs, *theirs / own);
        }
        std::puts("");
    }
    return 0;
}

void benchTechniques(int count, const QStringList& ids)
{
    for (Technique technique : allTechniques) {
        if (isExotic(technique))
            continue;
        const std::string id(techniqueId(technique));
        if (!ids.isEmpty() && !ids.contains(id.c_str()))
            continue;
        timeRecipe(id, {.technique = technique}, count);
        std::puts("");
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    const int count = arguments.value(1).toInt();
    if (count > 0 && arguments[0] == "levels")
        return benchLevels(count, arguments.value(2));
    if (count > 0 && arguments[0] == "techniques") {
        benchTechniques(count, arguments.mid(2));
        return 0;
    }
    std::fputs("Usage: generator_bench levels COUNT [QQWING] | techniques COUNT [ID...]\n", stderr);
    return 2;
}
