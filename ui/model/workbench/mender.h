#pragma once

#include "core/repair/diagnosis.h"
#include "ui/model/jobs/job_queue.h"
#include "ui/model/workbench/board_model.h"

namespace crosshatch::internal {

/// Decides when to offer help with a puzzle that has no solution or several, and works it out in
/// the background. An offer follows every edit, until the puzzle is sound or the user declines.
class Mender : public QObject {
    Q_OBJECT

public:
    Mender(Document& document, BoardModel& board, Playback& playback, QObject* parent = nullptr);

    /// Whether the puzzle has clues, but not exactly one solution.
    bool hasWork() const { return m_hasWork; }
    /// Offers, and leaves any step that is being shown.
    void request();
    /// Offers, unless there are so few clues that the typing cannot be over.
    void offerAfterTyping();
    void decline();

    /// Null unless there is an offer. Just after an edit it is still the one before.
    const Diagnosis* diagnosis() const { return m_diagnosis ? &*m_diagnosis : nullptr; }
    /// An offer makes way while steps are being watched.
    bool isInView() const { return m_diagnosis && m_playback.stage() != Playback::Stage::Step; }

    /// The repair that the board previews.
    std::optional<int> chosenRepair() const { return m_chosen; }
    void chooseRepair(std::optional<int> index);
    /// As one undoable edit.
    void applyChosenRepair();

    /// The solution that the board shows, as an index into the diagnosis's.
    std::optional<int> shownSolution() const;
    /// The page before the first solution is the entry itself.
    void turnSolutionPage(int direction);

signals:
    /// Another diagnosis is offered, or none.
    void diagnosisChanged();
    /// Any of the above changed.
    void changed();

private:
    void offer();
    void takeClues(bool areNew);
    void followPlayback();
    void setDiagnosis(std::optional<Diagnosis> diagnosis);
    bool isUpToDate() const { return m_diagnosis && m_diagnosis->entry == m_clues; }
    void publish();

    Document& m_document;
    BoardModel& m_board;
    Playback& m_playback;
    Grid m_clues;
    bool m_hasWork = false;
    bool m_isOffering = false;
    std::optional<Diagnosis> m_diagnosis;
    std::optional<int> m_chosen;
    JobQueue m_jobs;
};

} // namespace crosshatch::internal
