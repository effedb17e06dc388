#include "app/cli/subcommands.h"
#include "ui/paint/pages/page_output.h"

namespace crosshatch::internal {
namespace {

/// The solutions follow the last puzzle, so all are read before the first page is made.
class PuzzleCollector : public InputSink {
public:
    void add(const Record& record) override
    {
        if (const Position* position = record.position())
            puzzles.push_back({*position, static_cast<int>(puzzles.size()) + 1,
                               QString::fromStdU32String(record.title)});
    }

    std::vector<NumberedPuzzle> puzzles;
};

} // namespace

Usage PrintCommand::usage()
{
    return {
        .summary = tr("Lay the puzzles out as a PDF, in black and white."),
        .details = tr("--output is required. The paper is A4, or Letter where the locale measures "
                      "in inches."),
        .example = "--output weekend.pdf --per-page 4 --solutions weekend.sdm",
        .options = {{"per-page", tr("Puzzles on a page: 1 (the default), 2, 4 or 6."), "N"},
                    {"solutions", tr("Add pages with the solutions.")},
                    {"steps",
                     tr("Add a worked solution of each puzzle, with a picture of every step.")}},
    };
}

void PrintCommand::run(Invocation& invocation)
{
    if (!invocation.isSet("output"))
        throw CommandError{tr("Name the PDF file with --output."), true};
    invocation.sparePuzzleFiles();
    const PrintOptions options{
        .perPage =
            PrintOptions::perPageChoices.at(invocation.choice("per-page", {"1", "2", "4", "6"})),
        .solutions = invocation.isSet("solutions"),
        .steps = invocation.isSet("steps"),
    };
    Output& output = invocation.output();
    PuzzleCollector input;
    invocation.read(input);
    if (input.puzzles.empty())
        return;

    const auto write = [&output](std::string_view bytes) {
        output.write(bytes);
        return true;
    };
    const std::size_t count = input.puzzles.size();
    invocation.console().setTotal(100);
    const auto progress = [&invocation, count, told = std::size_t{0}](int percent) mutable {
        const std::size_t done = count * percent / 100;
        invocation.console().advance(done - std::exchange(told, done), percent);
    };
    if (!writeBookletPdf({std::move(input.puzzles), options}, defaultPageLayout(), write, {},
                         progress))
        throw CommandError{tr("The PDF could not be made.")};
}

} // namespace crosshatch::internal
