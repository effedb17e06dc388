#pragma once

#include "core/drill/lesson.h"
#include "core/generate/recipe.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/workbench/workbench.h"
#include "ui/widgets/files/file_actions.h"

namespace crosshatch::internal {

/// Makes a puzzle in the background, and takes the user to Solve with it. It changes no file.
class NewGames : public QObject {
    Q_OBJECT

public:
    NewGames(Workbench& bench, FileActions& files, const Actions& actions, QObject* parent);

    /// With a puzzle that needs the lesson's technique.
    void startFor(const Lesson& lesson);

signals:
    void started();

private:
    /// Gives nothing if it is stopped.
    using PuzzleMaker = std::function<std::optional<Grid>(const std::stop_token&)>;

    void start(const PuzzleMaker& makePuzzle, std::optional<int> minutes = {});
    void start(const Recipe& recipe);
    /// The next puzzle of the list, or else a new one like that on the board.
    void startNext();
    void cancel();
    void refreshNext();

    Workbench& m_bench;
    FileActions& m_files;
    const Actions& m_actions;
    /// The last game that was made, and the time that was asked of it.
    Grid m_lastGame;
    std::optional<int> m_minutes;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
