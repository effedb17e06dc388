#pragma once

#include "ui/paint/pages/numbered_puzzle.h"
#include "ui/paint/pages/page_flow.h"

namespace crosshatch::internal {

/// Lays out the steps of one puzzle, each as a picture with its words beside it.
class WorkedSolution {
    Q_DECLARE_TR_FUNCTIONS(WorkedSolution)

public:
    /// If it `foldsSingles`, a run of singles is one line of text.
    WorkedSolution(const NumberedPuzzle& puzzle, const WalkOptions& options, bool foldsSingles,
                   PageFlow& flow);

    /// False if the flow has ended early.
    bool layOut(const QString& heading);

private:
    bool isFolded(int scene) const;
    Sentence singlesFrom(int first, int end) const;
    bool addScene(int index);
    /// Adds a row, with the heading and the singles that were waiting for it.
    bool addRow(std::optional<Page::Figure> figure, Page::Text text);

    Position m_start;
    SharedStoryboard m_storyboard;
    bool m_foldsSingles;
    PageFlow& m_flow;
    QString m_heading;
    Sentence m_singles;
};

} // namespace crosshatch::internal
