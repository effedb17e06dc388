#pragma once

#include "ui/paint/pages/page.h"

#include <QCoreApplication>

#include <functional>

namespace crosshatch::internal {

struct PrintOptions {
    static constexpr std::array<int, 4> perPageChoices{1, 2, 4, 6};

    int perPage = 1;
    bool solutions = false;
    /// A worked solution of each puzzle.
    bool steps = false;
    WalkOptions walk;
};

/// Lays puzzles out on pages: the puzzles, then their solutions, then their worked solutions.
class Booklet {
    Q_DECLARE_TR_FUNCTIONS(Booklet)

public:
    /// Takes the next page and how much of the booklet is done. False means "no more".
    using PageSink = std::function<bool(Page page, int percent)>;

    Booklet(std::vector<Grid> puzzles, int firstNumber, const PrintOptions& options);
    /// With a number for each puzzle.
    Booklet(std::vector<Grid> puzzles, std::vector<int> numbers, const PrintOptions& options);

    /// Hands over one page at a time, so that a long booklet needs no more memory than a short one.
    /// `size` is the printable area in dots. False if the sink or `stop` ended it early.
    bool layOut(QSizeF size, const PageSink& sink, const std::stop_token& stop = {}) const;

private:
    class Pages;

    bool layOutGrids(Pages& pages, bool solved) const;
    bool layOutSteps(Pages& pages, int puzzle) const;
    QString caption(int puzzle, bool solved, Verdict verdict) const;

    std::vector<Grid> m_puzzles;
    std::vector<int> m_numbers;
    PrintOptions m_options;
};

} // namespace crosshatch::internal
