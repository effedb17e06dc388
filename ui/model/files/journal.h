#pragma once

#include "ui/model/collection/collection.h"
#include "ui/model/document/stored_file.h"
#include "ui/model/game/game_link.h"

#include <QDateTime>
#include <QFile>

namespace crosshatch::internal {

// A journal is a header, then frames that are only ever appended: each block once, and each state
// of the document as a difference from the one before. A state follows the blocks that it needs,
// and any change to its DocumentLinks. So an edit costs a few hundred bytes, and a journal that is
// cut off anywhere still gives its last whole state. docs/developers/storage.md has the layout.

/// Everything about a document but its items.
struct DocumentStatus {
    StoredFile file;
    int current = 0;
    bool isModified = true;
    QDateTime time;
    /// The serials of SavedForms::edited().
    QList<qint32> savedForms;
};

struct JournalState {
    Collection collection;
    DocumentStatus status;
    DocumentLinks links;

    std::vector<ItemId> savedForms() const;
};

/// Appends the states of one collection to a new file.
class JournalWriter {
public:
    explicit JournalWriter(const QString& path);

    /// Returns the cause of a failure, or nothing. The next call then makes up for it.
    QString append(const JournalState& state);

private:
    bool writeFrames(const JournalState& state);

    QFile m_file;
    qint64 m_soundBytes = 0;
    qsizetype m_blockCount = 0;
    QList<ItemId> m_order;
    DocumentLinks m_links;
};

struct JournalSummary {
    /// Written by a later version of the program, and to be left for that.
    bool isNewer = false;
    /// That of the last whole state.
    std::optional<DocumentStatus> status;
};

/// Quick, since it skips the blocks.
JournalSummary summariseJournal(const QString& path);
/// The last state that is whole and undamaged.
std::optional<JournalState> replayJournal(const QString& path);

} // namespace crosshatch::internal
