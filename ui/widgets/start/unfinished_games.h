#pragma once

#include "ui/model/settings/settings.h"
#include "ui/model/workbench/workbench.h"

#include <QMenu>

namespace crosshatch::internal {

/// The way back to the games that the user has left unfinished, in the files that they were in.
class UnfinishedGames : public QObject {
    Q_OBJECT

public:
    /// `menu` lists the games whenever it opens.
    UnfinishedGames(Workbench& bench, ProgressStore& store, Settings& settings, QMenu* menu,
                    QObject* parent);

    std::optional<ProgressStore::UnfinishedGame> latest() const;
    /// Where the game's puzzle came from, and how far it has come.
    QString describe(const Position& game) const;
    void resume(const Grid& clues);

signals:
    void fileWanted(const QString& path);

private:
    struct Place {
        Grid clues;
        int index = 0;
        QString path;

        bool operator==(const Place&) const = default;
    };

    void fill(QMenu* menu);
    std::optional<Place> placeOf(const Grid& clues) const;
    /// A place without a path is forgotten.
    void store(const Place& place);
    void rememberCurrentGame();
    void seekAwaitedGame();
    void addToDocument(const Grid& clues);

    Workbench& m_bench;
    ProgressStore& m_store;
    Settings& m_settings;
    Place m_remembered;
    /// The game whose file is being opened.
    std::optional<Place> m_awaited;
};

} // namespace crosshatch::internal
