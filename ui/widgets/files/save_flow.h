#pragma once

#include "ui/model/files/loader.h"
#include "ui/model/files/saver.h"
#include "ui/widgets/common/notice_bar.h"
#include "ui/widgets/files/recent_files.h"

namespace crosshatch::internal {

/// Saving as the user meets it: the questions before, and the notices after.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    SaveFlow(Document& document, const Loader& loader, RecentFiles& recent, NoticeBar& notices,
             QWidget& window);

    void save();
    void saveAs();
    /// Offers to save unsaved changes. Returns whether the document may now be dropped.
    bool maybeDrop();

signals:
    /// The user gives up their changes for what the file now holds.
    void reloadWanted(const QString& path);

private:
    void saveUnder(const QString& suggestion);
    void startSaving(const QString& path, Saver::IfChanged ifChanged = Saver::IfChanged::Stop);
    void finishSaving(const WriteResult& result);
    void tellWhatIsLeftOut(const WriteResult& result);
    void askAboutChangedFile(const QString& path);
    QString suggestedPath(const QString& pattern, const QString& extension) const;
    QString pathForCopy() const;

    Document& m_document;
    const Loader& m_loader;
    RecentFiles& m_recent;
    NoticeBar& m_notices;
    QWidget& m_window;
    Saver m_saver;
    /// Whether the latest save left something out.
    bool m_hasLeftOut = false;
};

} // namespace crosshatch::internal
