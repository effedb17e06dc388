#include "app/cli/subcommands.h"
#include "core/catalogue/catalogue.h"
#include "core/drill/drill.h"
#include "core/generate/generator.h"
#include "ui/io/formats/writers.h"
#include "ui/text/generation_sentences.h"

#include <QRandomGenerator>
#include <QThread>

#include <limits>

namespace crosshatch::internal {
namespace {

/// The value that an option names by its id, if the option is set.
template <typename Value>
std::optional<Value> chosenById(const Invocation& invocation, const QString& option, int count,
                                std::string_view (*idOf)(Value))
{
    if (!invocation.isSet(option))
        return std::nullopt;
    QStringList ids;
    for (int index = 0; index < count; ++index)
        ids << QString::fromUtf8(idOf(static_cast<Value>(index)));
    return static_cast<Value>(invocation.choice(option, ids));
}

std::optional<int> minutesOf(const Invocation& invocation)
{
    if (!invocation.isSet("minutes"))
        return std::nullopt;
    return static_cast<int>(invocation.number("minutes", 1, longestExactMinutes, 0));
}

GenerationRequest generationRequestOf(const Invocation& invocation)
{
    return {
        .recipe = {chosenById(invocation, "level", levelCount, levelId),
                   chosenById(invocation, "technique", techniqueCount, techniqueId),
                   static_cast<Symmetry>(invocation.choice("symmetry", {"none", "rotate180"})),
                   static_cast<int>(invocation.number("clues", 0, Cell::count, 0)),
                   minutesOf(invocation)},
        .count =
            static_cast<int>(invocation.number("count", 1, std::numeric_limits<int>::max(), 1)),
        .seed = invocation.number("seed", 0, std::numeric_limits<std::uint64_t>::max(),
                                  QRandomGenerator::global()->generate64()),
        .threads = QThread::idealThreadCount(),
    };
}

void printPositions(const GenerationRequest& request, Invocation& invocation)
{
    if (!request.recipe.technique)
        throw CommandError{GenerateCommand::tr("--position needs --technique."), true};
    for (const char* option : {"level", "clues", "minutes", "symmetry"})
        if (invocation.isSet(option))
            throw CommandError{
                GenerateCommand::tr("--position cannot be combined with --%1.").arg(option), true};
    invocation.console().setTotal(request.count);
    Random random(request.seed);
    for (int done = 0; done < request.count; ++done) {
        const Example drill = drillFor(lessonOn(*request.recipe.technique), random);
        invocation.output().write(libraryLine(drill.board));
        invocation.console().advance(1, done + 1);
    }
}

} // namespace

Usage GenerateCommand::usage()
{
    return {
        .summary = tr("Make new puzzles, as .sdm lines."),
        .details = tr("Each has exactly one solution. A request that is impossible or too rare "
                      "ends with a message."),
        .example = "--count 20 --level hard --symmetry rotate180 --output hard.sdm",
        .options = {{"count", tr("How many puzzles to make. The default is 1."), "N"},
                    {"level", tr("One of easy, medium, hard, expert and extreme."), "LEVEL"},
                    {"technique", tr("The hardest technique that each needs, such as x-wing."),
                     "ID"},
                    {"position", tr("With --technique: print positions in which it applies, as "
                                    "HoDoKu library lines.")},
                    {"clues",
                     tr("At least this many clues. From 36 on, easy puzzles are gentle ones."),
                     "N"},
                    {"minutes",
                     tr("How long people typically take over each, from 1 to %1.")
                         .arg(longestExactMinutes),
                     "N"},
                    {"symmetry", tr("The pattern of the clues: none (the default) or rotate180."),
                     "SYMMETRY"},
                    {"seed", tr("A number that gives the same puzzles on every machine."), "N"}},
        .takesInput = false,
    };
}

void GenerateCommand::run(Invocation& invocation)
{
    const GenerationRequest request = generationRequestOf(invocation);
    if (invocation.isSet("position")) {
        printPositions(request, invocation);
        return;
    }
    if (!request.recipe.isPossible())
        throw CommandError{GenerationSentences::impossible(request.recipe)};
    Output& output = invocation.output();
    invocation.console().setTotal(request.count);
    int found = 0;
    const GenerationEnd end = generatePuzzles(request, [&](const Grid& puzzle) {
        output.write(puzzle.toSdm() + '\n');
        invocation.console().advance(1, ++found);
    });
    if (end == GenerationEnd::TooRare)
        throw CommandError{GenerationSentences::tooRare(request, found)};
}

} // namespace crosshatch::internal
