#pragma once

#include "ui/model/workbench/workbench.h"
#include "ui/widgets/common/notice_bar.h"

namespace crosshatch::internal {

/// The notice that offers the other games of the puzzle on the board.
class GameOffers : public QObject {
    Q_OBJECT

public:
    GameOffers(Workbench& bench, NoticeBar& notices);

private:
    void follow(const Workbench::Change& change);
    void offer();
    Notice::Button buttonFor(const StoredGame& game);

    Workbench& m_bench;
    NoticeBar& m_notices;
    /// What the last offer was about. A reading that is being checked is about nothing yet.
    std::optional<std::pair<PuzzleId, Grid>> m_subject;
};

} // namespace crosshatch::internal
