#pragma once

#include <QString>

namespace crosshatch::internal {

/// Says in a sentence what the file holds besides clues and their layout, and so would lose if its
/// clues replaced it. Empty if there is nothing. It takes constant memory, and is meant for a file
/// without bad records.
QString conversionLoss(const QString& path);

} // namespace crosshatch::internal
