#pragma once

#include "tests/support/fixtures.h"
#include "ui/model/files/loader.h"
#include "ui/model/files/saver.h"

#include <QEventLoop>
#include <QTemporaryDir>

#include <sys/wait.h>
#include <unistd.h>

namespace crosshatch::internal {

/// A line of 81 cells that ends in `number`, for telling puzzles apart.
inline QByteArray numberedLine(int number)
{
    return QByteArray::number(number).rightJustified(Cell::count, '0');
}

/// The lines numbered 1 to `count`.
inline QByteArray numberedList(int count, const QByteArray& lineEnd = "\n")
{
    QByteArray text;
    for (int number = 1; number <= count; ++number)
        text += numberedLine(number) + lineEnd;
    return text;
}

/// The numbers of a document's puzzles, if they came from numberedLine().
inline QList<int> numbersIn(const Document& document)
{
    QList<int> numbers;
    for (int index : document.collection().allPuzzles())
        numbers << QByteArray::fromStdString(
                       document.collection().puzzle(index).clues().unpacked().toSdm())
                       .toInt();
    return numbers;
}

inline void setClue(Document& document, int cell, int value)
{
    Grid clues = document.puzzle().clues;
    clues.setValue(Cell(cell), value);
    document.editClues(clues, "Type", Cell(cell));
}

/// Runs the event loop until `sender` emits `signal`, and returns its first argument.
template <typename Result, typename Sender, typename Signal>
Result awaitResult(const Sender& sender, Signal signal)
{
    Result result;
    QEventLoop loop;
    QObject::connect(&sender, signal, &loop, [&](const Result& emitted) {
        result = emitted;
        loop.quit();
    });
    loop.exec();
    return result;
}

inline ReadSummary openNow(Document& document, const QString& path)
{
    Loader loader(document);
    loader.open(path);
    return awaitResult<ReadSummary>(loader, &Loader::finished);
}

inline WriteResult saveNow(Document& document, GameLinks& games, const QString& path,
                           Saver::IfTaken ifTaken = Saver::IfTaken::Stop)
{
    Saver saver(document, games);
    saver.save(path, ifTaken);
    return awaitResult<WriteResult>(saver, &Saver::finished);
}

/// For a document whose user has played nothing.
struct NoGames {
    explicit NoGames(Document& document)
        : links(document, store)
    {
    }

    QTemporaryDir folder;
    ProgressStore store{folder.path()};
    GameLinks links;
};

/// Replaces any file but the document's own without asking.
inline WriteResult saveNow(Document& document, const QString& path, bool overwritesOwn = false)
{
    const bool replaces = overwritesOwn || !document.file().isAt(path);
    NoGames games(document);
    return saveNow(document, games.links, path,
                   replaces ? Saver::IfTaken::Replace : Saver::IfTaken::Stop);
}

inline WriteResult exportNow(Document& document, const QString& path,
                             const Saver::Exporting& exporting)
{
    NoGames games(document);
    Saver saver(document, games.links);
    saver.exportTo(path, exporting, Saver::IfTaken::Replace);
    return awaitResult<WriteResult>(saver, &Saver::finished);
}

/// Runs `work` in a process of its own, which ends with status 0 if it returns true.
inline pid_t startChild(const std::function<bool()>& work)
{
    const pid_t child = fork();
    if (child < 0)
        qFatal("Could not start a process");
    if (child == 0)
        _exit(work() ? 0 : 1);
    return child;
}

/// As waitpid() gives it.
inline int statusOfChild(pid_t child)
{
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

} // namespace crosshatch::internal
