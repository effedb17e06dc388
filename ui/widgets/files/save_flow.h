#pragma once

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
    void startSaving(const QString& path, Saver::IfTaken ifTaken = Saver::IfTaken::Stop);
    void finishSaving(const WriteResult& result);
    /// Once for each file, when it first gets a title that it cannot hold.
    void offerTitledList();
    /// False if the user would rather not save.
    bool askAboutTypedOverPuzzles();
    void reportSaved(const WriteResult& result);
    void askForNewName(const WriteResult& refused);
    void askAboutChangedFile(const QString& path);
    /// That of a kind of file which has room for the document's titles, entries and pencil marks.
    QString fittingExtension() const;
    QString pathForCopy() const;

    const FileContext& m_context;
    Document& m_document;
    NoticeBar& m_notices;
    Saver m_saver;
    Saver::IfTaken m_ifTaken = Saver::IfTaken::Stop;
    /// The document's revision, if the latest save had no room for some of its work.
    std::optional<int> m_partlySaved;
    bool m_hasOfferedTitledList = false;
};

} // namespace crosshatch::internal
