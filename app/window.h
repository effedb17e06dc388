#pragma once

namespace crosshatch::internal {

/// Opens the window on the file or puzzle that the arguments name, and returns the exit status.
int runWindow(int argc, char** argv);

} // namespace crosshatch::internal
