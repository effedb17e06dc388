#pragma once

#include <QIcon>
#include <QPalette>

namespace crosshatch::internal {

/// One of resources/icons, in whatever colour the application's palette has for `role` when it is
/// drawn.
QIcon symbolIcon(const QString& name, QPalette::ColorRole role = QPalette::WindowText);

QIcon applicationIcon();

} // namespace crosshatch::internal
