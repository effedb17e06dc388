#pragma once

#include "ui/widgets/common/actions.h"
#include "ui/widgets/files/load_notices.h"
#include "ui/widgets/files/recovery_offers.h"
#include "ui/widgets/files/save_flow.h"

class QMainWindow;
class QMimeData;

namespace crosshatch::internal {

/// The File menu, drops on the window, and the window's title. It is a child of the window.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, GameLinks& games, Settings& settings, const Actions& actions,
                NoticeBar& notices, QMainWindow& window);

    // These ask about unsaved changes first, and are false if the user keeps the document.

    bool createNew();
    /// The file is read in the background.
    bool open(const QString& path) { return openAll({path}); }
    /// Opens the first and appends the rest.
    bool openAll(const QStringList& paths);
    /// Shows a puzzle that belongs to no file. It takes the place of the document, unless that is
    /// unsaved work in no file, which it joins.
    bool showOnItsOwn(const Grid& clues, const QString& undoText);
    /// After a yes the window must close, as the changes can no longer be recovered.
    bool maybeClose();

    void offerRecovery() { m_offers.begin(); }
    const FileContext& context() const { return m_context; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void chooseAndOpen();
    void chooseAndAppend();
    void takeDrop(const QMimeData& dropped);
    void updateTitle();
    void notePuzzleCount();

    Document& m_document;
    NoticeBar& m_notices;
    QMainWindow& m_window;
    RecentFiles* m_recent;
    LoadNotices m_loading;
    /// Apart, so that dropped text does not cut short the reading of a file.
    LoadNotices m_dropping;
    FileContext m_context;
    SaveFlow m_saving;
    RecoveryOffers m_offers;
};

} // namespace crosshatch::internal
