#include "ui/widgets/files/file_context.h"

#include "ui/widgets/common/questions.h"
#include "ui/widgets/files/waiting.h"

#include <QDir>
#include <QFileInfo>

namespace crosshatch::internal {

bool FileContext::waitForLoader() const
{
    return waitFor(loader, tr("Reading the rest of the file…"), window);
}

QString FileContext::suggestedPath(const QString& pattern, const QString& extension) const
{
    const QString& path = document.file().path;
    return QDir(path.isEmpty() ? recent.latestFolder() : QFileInfo(path).path())
        .filePath(pattern.arg(QFileInfo(document.name()).completeBaseName()) + u'.' + extension);
}

Saver::IfTaken FileContext::askAboutTakenFile(const WriteResult& taken, bool mayAdd) const
{
    const int count = taken.puzzlesAtStake;
    QString cost = tr("Replacing it would delete %Ln puzzle(s).", nullptr, count);
    if (taken.puzzlesThere == 0)
        cost = tr("Replacing it would delete all that it holds.");
    else if (count == 0)
        cost = tr("All its puzzles are in the window too. Replacing it would delete whatever else "
                  "it holds, such as titles.");
    const bool wouldAdd = mayAdd && count > 0;
    if (wouldAdd && !taken.takesMore)
        cost += u'\n' + tr("Crosshatch cannot add puzzles to a file with its layout.");
    const AddOrReplace answer = askAddOrReplace(
        &window, tr("%1 already exists.").arg(QFileInfo(taken.file.path).fileName()), cost,
        wouldAdd && taken.takesMore ? tr("&Add to This File") : QString());
    if (answer == AddOrReplace::Cancel)
        return Saver::IfTaken::Stop;
    return answer == AddOrReplace::Add ? Saver::IfTaken::Add : Saver::IfTaken::Replace;
}

QString FileContext::needsCandidates(const WriteResult& refused)
{
    return tr("Crosshatch cannot write the candidates of a puzzle to %1, and its clues alone would "
              "be another puzzle. An .sdk file can hold them.")
        .arg(QFileInfo(refused.file.path).fileName());
}

QStringList FileContext::remarksOn(const WriteResult& result)
{
    const QString name = QFileInfo(result.file.path).fileName();
    QStringList lines;
    if (result.joined)
        lines << tr("%1 now has %Ln puzzle(s).", nullptr, result.joined->puzzleCount()).arg(name);
    if (result.lacksText)
        lines << tr("Comments, headings or unreadable lines were left out of %1.").arg(name);
    if (result.lacksTitles)
        lines << tr("Titles were left out of %1. A .txt list or an .sdk file can hold them.")
                     .arg(name);
    if (result.gamesLeftOut.fromDocument)
        lines << tr("Entries or pencil marks were left out of %1. A new .sdk file can hold them.")
                     .arg(name);
    else if (result.gamesLeftOut.fromStore)
        lines << tr("Your entries or pencil marks were left out of %1. Crosshatch remembers "
                    "them, and an .sdk file can hold them.")
                     .arg(name);
    return lines;
}

} // namespace crosshatch::internal
