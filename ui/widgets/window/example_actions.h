#pragma once

#include "ui/model/document/document.h"

#include <QCoreApplication>
#include <QMenu>

namespace crosshatch::internal {

/// The built-in puzzles.
class ExampleActions {
    Q_DECLARE_TR_FUNCTIONS(ExampleActions)

public:
    /// Adds a submenu whose actions each add a puzzle to the document, and returns the easiest.
    static QAction* add(QMenu* menu, Document& document);
};

} // namespace crosshatch::internal
