#pragma once

#include "ui/model/files/saver.h"
#include "ui/widgets/files/file_context.h"

namespace crosshatch::internal {

/// Saving as the user meets it: the questions before, and the notices after.
class SaveFlow : public QObject {
    Q_OBJECT

public:
    explicit SaveFlow(const FileContext& context);

    void save();
    void saveAs();
    /// Offers to save unsaved changes. Returns whether the document may now be dropped.
    bool maybeDrop();

signals:
    /// The user gives up their changes for what the file now holds.
    void reloadWanted(const QString& path);

private:
    /// False if the user has cancelled the saving instead.
    bool waitForSaver();
    void saveUnder(const QString& suggestion);
    void startSaving(const QString& path, Saver::IfChanged ifChanged = Saver::IfChanged::Stop);
    void finishSaving(const WriteResult& result);
    /// Once for each file, when it first gets a title that it cannot hold.
    void offerTitledList();
    void postTitledListOffer(const QString& text);
    void askForNewName(const QString& refusedPath);
    void askAboutChangedFile(const QString& path);
    QString pathForCopy() const;

    const FileContext& m_context;
    Document& m_document;
    NoticeBar& m_notices;
    Saver m_saver;
    /// Whether the latest save left out something that only the window still has.
    bool m_hasLeftOut = false;
    bool m_hasOfferedTitledList = false;
};

} // namespace crosshatch::internal
