#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/jobs/job_queue.h"

#include <QObject>

namespace crosshatch::internal {

/// Which titles match a search, and their alphabetical order. With a million titles either takes
/// too long for the window's thread, so the answers come a moment after the question.
class TitleIndex : public QObject {
    Q_OBJECT

public:
    struct Query {
        /// Words in any order. Case and accents do not matter, and none matches every puzzle.
        QString search;
        bool ranks = false;
    };

    /// Works out the answers for all that `collection` holds by now.
    void ask(const Collection& collection, const Query& query);
    void clear();

    /// An item that is newer than the answers matches, and comes last.
    bool matches(ItemId id) const
    {
        return id.serial() >= std::ssize(m_matches) || m_matches[id.serial()];
    }
    /// Puts `puzzles` in the order of their titles, with those that have none last.
    void sort(PuzzleIndices& puzzles, const Collection& collection, Qt::SortOrder order) const;

signals:
    void answered();

private:
    /// Both are by serial number. Equal titles have the same rank, and an item without one has 0.
    std::vector<bool> m_matches;
    std::vector<int> m_ranks;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
