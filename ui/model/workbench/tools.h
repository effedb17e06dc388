#pragma once

#include "ui/model/workbench/tool.h"

#include <QCoreApplication>

namespace crosshatch::internal {

class Workbench;

/// Writes the clues of the document's puzzle.
class EnterTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EnterTool)

public:
    explicit EnterTool(Workbench& bench)
        : m_bench(bench)
    {
    }

    void enter(CellSet cells, Digit digit) override;
    void erase(CellSet cells) override;
    void pressSpace(CellSet cells) override { erase(cells); }
    bool movesOn() const override { return true; }
    QUndoStack* history() override;

private:
    void write(CellSet cells, std::optional<Digit> digit, const QString& undoText);

    Workbench& m_bench;
};

/// Works the player, and changes nothing. A digit is an answer to the question of a single.
class WatchTool : public Tool {
public:
    explicit WatchTool(Workbench& bench)
        : m_bench(bench)
    {
    }

    void enter(CellSet cells, Digit digit) override;
    void erase(CellSet /*cells*/) override {}
    void pressSpace(CellSet cells) override;
    bool pressArrow(int direction) override;
    bool alwaysHasCursor() const override;
    QUndoStack* history() override;

protected:
    Workbench& m_bench;
};

/// Works the player too, but a digit in a chosen cell is a move, which goes back to the game.
class WatchGameTool : public WatchTool {
public:
    using WatchTool::WatchTool;

    void enter(CellSet cells, Digit digit) override;
    QUndoStack* history() override;
};

/// Writes the entries and pencil marks of the game. While the proof of a wrong digit is shown,
/// Space and the arrows work the player.
class SolveTool : public Tool {
public:
    explicit SolveTool(Workbench& bench)
        : m_bench(bench)
    {
    }

    void enter(CellSet cells, Digit digit) override;
    void erase(CellSet cells) override;
    void toggleNote(CellSet cells, Digit digit) override;
    void pressSpace(CellSet cells) override;
    bool pressArrow(int direction) override;
    bool movesOn() const override;
    QUndoStack* history() override;

private:
    Workbench& m_bench;
};

} // namespace crosshatch::internal
