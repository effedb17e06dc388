#pragma once

namespace crosshatch::internal {

/// Whether Qt has somewhere to show a window. Without that it would abort.
bool hasDisplay(int argc, char** argv);

/// Opens the window on the file or puzzle that the arguments name, and returns the exit status.
int runWindow(int argc, char** argv);

} // namespace crosshatch::internal
