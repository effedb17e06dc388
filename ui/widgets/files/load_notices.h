#pragma once

#include "ui/model/files/loader.h"
#include "ui/widgets/common/notice_bar.h"

class QMimeData;

namespace crosshatch::internal {

/// What Copy puts on the clipboard beside plain .sdm lines, for the sake of their titles.
inline constexpr auto titledListMimeType = "application/x-crosshatch-titled-list";

/// The paths of the files that were copied or dragged.
QStringList filesIn(const QMimeData& content);

/// A Loader that shows its progress and says what came of it.
class LoadNotices : public QObject {
    Q_OBJECT

public:
    LoadNotices(Document& document, NoticeBar& notices);

    const Loader& loader() const { return m_loader; }

    void open(const QString& path);
    /// One after another, once the work under way has ended.
    void append(const QStringList& paths);
    void paste(const QString& text, const QString& html = {});
    /// Takes text or a picture. False if there is neither.
    bool paste(const QMimeData& content);

private:
    enum class Task : std::uint8_t { Open, Append, Paste };

    void begin(Task task, const QString& path);
    void appendNext();
    void cancel();
    void report(const ReadSummary& summary, bool taken);
    void askForCorners(const QImage& picture);
    void followCorrections();
    QString problemsText() const;
    QString failureText(const QString& cause, bool taken) const;
    QString progressTopic() const;

    Document& m_document;
    NoticeBar& m_notices;
    Loader m_loader;
    Task m_task = Task::Open;
    QString m_name;
    QStringList m_waiting;
};

} // namespace crosshatch::internal
