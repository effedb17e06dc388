#pragma once

#include "app/cli/invocation.h"

#include <span>

namespace crosshatch::internal {

struct Subcommand {
    const char* name;
    /// Called only once the translations are installed.
    Usage (*usage)();
    /// May throw a CommandError.
    void (*run)(Invocation&);
    /// The option with which it paints, and so needs fonts. It still needs no display.
    const char* paintsWith = nullptr;
};

/// In the order of --help.
std::span<const Subcommand> subcommands();

} // namespace crosshatch::internal
