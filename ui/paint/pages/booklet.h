#pragma once

#include "ui/paint/pages/numbered_puzzle.h"
#include "ui/paint/pages/page_flow.h"

namespace crosshatch::internal {

struct PrintOptions {
    static constexpr std::array<int, 4> perPageChoices{1, 2, 4, 6};

    int perPage = 1;
    bool solutions = false;
    /// A worked solution of each puzzle.
    bool steps = false;
    WalkOptions walk;
    /// Worked solutions show only the harder steps, and list the singles between them.
    bool foldsSingles = false;
    /// These two stand at the top of each page of puzzles.
    QString heading;
    bool hasNameLine = false;
    bool showsLevels = false;
};

/// Lays puzzles out on pages: the puzzles, then their solutions, then their worked solutions.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    Booklet(std::vector<NumberedPuzzle> puzzles, PrintOptions options);

    /// Hands over one page at a time, so that a long booklet needs no more memory than a short one.
    /// `size` is the printable area in dots. False if the sink or `stop` ended it early.
    bool layOut(QSizeF size, const PageSink& sink, const std::stop_token& stop = {}) const;

private:
    bool layOutGrids(PageFlow& flow, bool solved) const;
    void addPageHead(PageFlow& flow, bool solved) const;
    void addGrid(PageFlow& flow, const NumberedPuzzle& puzzle, bool solved,
                 const QRectF& square) const;
    static QString nameOf(const NumberedPuzzle& puzzle, bool solved);

    std::vector<NumberedPuzzle> m_puzzles;
    PrintOptions m_options;
};

} // namespace crosshatch::internal
