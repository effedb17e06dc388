#include "app/cli/subcommands.h"

namespace crosshatch::internal {

std::span<const Subcommand> subcommands()
{
    static constexpr std::array table{
        Subcommand{"solve", SolveCommand::usage, SolveCommand::run},
        Subcommand{"steps", StepsCommand::usage, StepsCommand::run, "--html"},
        Subcommand{"convert", ConvertCommand::usage, ConvertCommand::run},
        Subcommand{"rate", RateCommand::usage, RateCommand::run},
        Subcommand{"hints", HintsCommand::usage, HintsCommand::run},
        Subcommand{"check", CheckCommand::usage, CheckCommand::run},
        Subcommand{"generate", GenerateCommand::usage, GenerateCommand::run},
        Subcommand{"print", PrintCommand::usage, PrintCommand::run, "--output"},
    };
    return table;
}

} // namespace crosshatch::internal
