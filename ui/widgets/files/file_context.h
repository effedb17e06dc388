#pragma once

#include "ui/model/files/loader.h"
#include "ui/model/files/saver.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/files/recent_files.h"

#include <QCoreApplication>

namespace crosshatch::internal {

/// What saving and exporting both work with.
struct FileContext {
    Document& document;
    GameLinks& games;
    const Loader& loader;
    RecentFiles& recent;
    NoticeBar& notices;
    QWidget& window;

    /// False if the user will not wait until the whole file has been read.
    [[nodiscard]] bool waitForLoader() const;
    /// A path beside the document's file, or else in the latest folder. `pattern` has a slot for
    /// the document's name.
    QString suggestedPath(const QString& pattern, const QString& extension) const;
    /// Asks what is to become of the file that `taken` found in the way. Stop means Cancel.
    Saver::IfTaken askAboutTakenFile(const WriteResult& taken, bool mayAdd) const;
    /// For a file that was refused because it has no room for a puzzle's candidates.
    static QString needsCandidates(const WriteResult& refused);
    /// Says what the written file lacks, and that it was added to. Empty if there is nothing to
    /// say.
    static QStringList remarksOn(const WriteResult& result);

    Q_DECLARE_TR_FUNCTIONS(FileContext)
};

} // namespace crosshatch::internal
