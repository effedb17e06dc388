#pragma once

#include <QTemporaryDir>

#include <optional>

namespace crosshatch::internal {

/// Gives this process and its children the same desktop on every machine: no display, the fonts of
/// fonts.conf, Qt's default style and scale, the C locale, UTC, and an empty home that lasts as
/// long as this object. environment.sh does the same for scripts.
///
/// It must be made before the application object. It ends the program if a font is missing.
class PinnedEnvironment {
public:
    PinnedEnvironment();

private:
    std::optional<QTemporaryDir> m_home;
};

} // namespace crosshatch::internal
