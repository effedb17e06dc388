#pragma once

#include "ui/model/game/game.h"
#include "ui/model/playback/playback.h"

namespace crosshatch::internal {

/// Help with the user's own position, a little at a time. A wrong digit comes first, and on request
/// why it is wrong. Else it is where to look, then which technique, then the whole step, which can
/// then be applied.
class Hint : public QObject {
    Q_OBJECT

public:
    enum class Stage : std::uint8_t { None, Mistake, Why, Place, Technique, Step };

    Hint(Game& game, Playback& playback);

    /// Gives away a little more, and in the end makes the step in the game.
    void advance();
    /// Plays the shortest contradiction that follows from a wrong digit: from one in `preferred`,
    /// if those cells have any.
    void showWhy(CellSet preferred = {});
    void withdraw() { enter(Stage::None); }

    Stage stage() const { return m_stage; }
    /// Whether advancing would do more.
    bool goesOn() const;
    /// The cells that the hint points at.
    CellSet cells() const;
    /// Those that it calls wrong.
    CellSet mistakes() const;
    Explanation text() const;

signals:
    void changed();

private:
    void showStep();
    void playProof(const SharedStoryboard& proof);
    void followPlayback();
    /// The path's first step. Null while it is being worked out, or if there is none.
    const Step* step() const;
    Explanation aboutMistakes() const;
    Explanation aboutClash() const;
    void enter(Stage stage);

    /// A wrong digit that needs no proof, as a right one stands in the same house.
    struct Clash {
        Candidate wrong;
        Cell witness;

        House house() const { return commonHouses({wrong.cell, witness}).first(); }
    };

    Game& m_game;
    Playback& m_playback;
    Stage m_stage = Stage::None;
    std::optional<Clash> m_clash;
    JobQueue m_proofJob;
};

} // namespace crosshatch::internal
