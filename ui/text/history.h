#pragma once

#include "core/board/candidate_set.h"
#include "core/step/step.h"

#include <QStringList>

#include <span>

namespace crosshatch::internal {

/// What a line of a net rests on.
struct Grounds {
    /// Such as "r1c2 = 4".
    QStringList assumptions;
    /// The numbers of earlier lines.
    QStringList lines;
};

/// What was done before a step, so that its words can cite it by number.
class History {
public:
    /// `path` runs from the first step.
    explicit History(std::span<const Step> path)
        : m_path(path)
    {
    }

    std::span<const Step> path() const { return m_path; }

    /// Adds the lines of `net` that are in force at `line`, a step at any depth inside it, and
    /// takes `board` from the position before the net to the position before that line.
    void followNet(const Step& net, const QString& number, const Step& line, Board& board);

    /// The steps that removed `candidates`, or none if they do not account for them all.
    QStringList stepsRemoving(CandidateSet candidates) const;

    /// What `step` rests on within the net, but for the lines that stepsRemoving() names.
    Grounds groundsOf(const Step& step, const Board& board) const;
    /// The number of the step or line that built up the exotic pattern of `step`. Empty if none
    /// has.
    QString firstShowing(const Step& step) const;

private:
    /// A step inside a net, or an assumption, which has the number of its net.
    struct Line {
        QString number;
        std::optional<Candidate> placed;
        /// All that left the board with it.
        CandidateSet lost;
        /// Empty for a step.
        QString assumption;
    };

    std::span<const Step> m_path;
    std::vector<Line> m_lines;
    /// The outermost net that is being followed, and its number.
    const Step* m_net = nullptr;
    QString m_netNumber;
};

} // namespace crosshatch::internal
