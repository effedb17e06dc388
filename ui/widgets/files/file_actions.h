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
    FileActions(Document& document, const Game& game, Settings& settings, const Actions& actions,
                NoticeBar& notices, QMainWindow& window);

    /// Asks about unsaved changes first. The file is read in the background.
    void open(const QString& path) { openAll({path}); }
    /// Opens the first and appends the rest.
    void openAll(const QStringList& paths);
    /// Asks about unsaved changes. After a yes the window must close, as they can no longer be
    /// recovered.
    bool maybeClose();
    void offerRecovery() { m_offers.begin(); }
    const FileContext& context() const { return m_context; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void bind(const Actions& actions);
    void createNew();
    void chooseAndOpen();
    void chooseAndAppend();
    void takeDrop(const QMimeData& dropped);
    void updateTitle();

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
