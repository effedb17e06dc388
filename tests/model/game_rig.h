#pragma once

#include "tests/support/fixtures.h"
#include "ui/model/workbench/workbench.h"

#include <QTest>

namespace crosshatch::internal {

/// A game in Solve, kept in `folder`.
struct GameRig {
    explicit GameRig(const QString& folder, std::string_view sdm = sample::easy)
        : store(folder)
    {
        document.editClues(gridOf(sdm), "fill");
        bench.choose(Mode::Solve);
    }

    void awaitSteps()
    {
        if (!QTest::qWaitFor([this] { return bench.playback().storyboard()->isComplete(); },
                             120000))
            qFatal("The steps never came");
    }

    /// The game's clock moves only by this.
    void wait(int seconds)
    {
        for (int second = 0; second < seconds; ++second)
            game.countSecond();
    }

    void enterTruth(Cell cell) { game.enter({cell}, *bench.outcome().solution[cell]); }

    /// Puts every cell right, and waits for the recap.
    const Recap& finish()
    {
        for (Cell cell : CellSet::all())
            enterTruth(cell);
        if (!QTest::qWaitFor([this] { return bench.recapper().recap() != nullptr; }, 120000))
            qFatal("The recap never came");
        return *bench.recapper().recap();
    }

    Document document;
    ProgressStore store;
    Workbench bench{document, store};
    Game& game = bench.game();
};

inline GameState withoutRecord(GameState state)
{
    state.record.clear();
    return state;
}

inline DigitSet digitsOfText(std::string_view text)
{
    DigitSet digits;
    for (char digit : text)
        digits.insert(Digit::fromValue(digit - '0'));
    return digits;
}

} // namespace crosshatch::internal
