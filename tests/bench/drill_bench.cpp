// For each lesson, the mean and the longest time to make a drill, and to check its answer.

#include "core/answer/pattern_check.h"
#include "core/drill/drill.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace crosshatch::internal;

namespace {

constexpr int drillsForLesson = 200;

double processorMilliseconds()
{
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace

int main()
{
    std::puts("lesson                  mean ms  longest ms  longest check ms");
    Random random(1);
    for (const Lesson& lesson : lessons()) {
        double total = 0;
        double longest = 0;
        double longestCheck = 0;
        for (int round = 0; round < drillsForLesson; ++round) {
            const double start = processorMilliseconds();
            const Example drill = drillFor(lesson, random);
            const double made = processorMilliseconds();
            if (lesson.hasDrill()
                && checkPattern(lesson, drill.board, answerOf(drill.step, drill.board)).fault)
                return 1;
            total += made - start;
            longest = std::max(longest, made - start);
            longestCheck = std::max(longestCheck, processorMilliseconds() - made);
        }
        std::printf("%-22s %8.2f %11.2f %17.2f\n", std::string(lesson.id()).c_str(),
                    total / drillsForLesson, longest, longestCheck);
    }
}
