#pragma once

#include <QMenu>

namespace crosshatch::internal {

/// The main window's menus. Each part of the window adds its own actions to them.
struct Menus {
    QMenu* file;
    QMenu* edit;
    QMenu* view;
    QMenu* puzzle;
    QMenu* watch;
    QMenu* solve;
    QMenu* help;
};

/// Adds an action that tests and the shortcut sheet find by `name`.
QAction* addMenuAction(QMenu* menu, const char* name, const QString& text,
                       const QList<QKeySequence>& shortcuts = {});

/// A menu's text as plain words. Japanese gives the mnemonic in brackets: "開く(&O)".
QString withoutMnemonic(QString text);

} // namespace crosshatch::internal
