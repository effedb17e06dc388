#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/files/file_actions.h"

#include <QMenu>

namespace crosshatch::internal {

/// The way back to the games that the user has left unfinished, in the files that they were in.
/// Continuing a game never changes a file.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    /// `menu` lists the games whenever it opens.
    UnfinishedGames(Workbench& bench, FileActions& files, QMenu* menu, QObject* parent);

    std::optional<StoredGame> latest() const;
    /// Where the game's puzzle came from. Empty for bare clues in no file.
    static QString placeOf(const StoredGame& game);
    /// "31 cells to go"
    static QString progressOf(const StoredGame& game);
    void resume(const GameId& id);

private:
    /// Lists a page of games, and then a submenu for the older ones.
    void fillWhenOpened(QMenu* menu, std::size_t first);
    void showInDocumentOrAlone(const GameId& id);

    Workbench& m_bench;
    ProgressStore& m_store;
    FileActions& m_files;
    /// The game whose file is being opened.
    std::optional<GameId> m_awaited;
};

} // namespace crosshatch::internal
