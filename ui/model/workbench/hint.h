#pragma once

#include "ui/model/game/game.h"
#include "ui/model/playback/playback.h"

namespace crosshatch::internal {

/// Help with the user's own position, a little at a time: a mistake if there is one; else where to
/// look, then which technique, then the whole step.
class Hint : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { None, Mistake, Place, Technique, Step };

    Hint(const Game& game, Playback& playback);

    /// Gives away a little more.
    void advance();
    void withdraw() { enter(Stage::None); }

    Stage stage() const { return m_stage; }
    /// Whether advancing would tell more.
    bool goesOn() const;
    /// The wrong entries or, if there are none, the cells with wrong pencil marks.
    CellSet mistakes() const;
    /// The cells that the hint points at.
    CellSet cells() const;
    Explanation text() const;

signals:
    void changed();

private:
    void showStep();
    /// The path's first step. Null while it is being worked out, or if there is none.
    const Step* step() const;
    Explanation aboutMistakes() const;
    void enter(Stage stage);

    const Game& m_game;
    Playback& m_playback;
    Stage m_stage = Stage::None;
};

} // namespace crosshatch::internal
