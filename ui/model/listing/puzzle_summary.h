#pragma once

#include "core/exact/solver.h"
#include "core/rating/rating.h"

#include <QCoreApplication>

#include <functional>
#include <span>

namespace crosshatch::internal {

/// What is worked out for a puzzle with one solution, in this order.
enum class Measure : std::uint8_t { Level, Minutes, SeRating };

/// What is known about a puzzle. There is one for each of millions, so it is kept small.
struct PuzzleSummary {
    static constexpr std::uint8_t unknown = 255;

    std::uint8_t clueCount = 0;
    /// Nothing until it has been worked out.
    std::optional<Verdict> verdict;
    /// The verdict rests on candidates that are part of the puzzle.
    bool restsOnCandidates = false;
    /// Whether the level and the hardest technique are known.
    bool isRated = false;
    Level level = Level::Easy;
    Technique hardest = Technique::HiddenSingle;
    std::uint8_t minutes = unknown;
    std::uint8_t seRating = unknown;

    /// An empty grid has many solutions, but that is no fault in it.
    bool isEmpty() const { return clueCount == 0 && !restsOnCandidates; }
    /// Whether the measure is still to be worked out.
    bool lacks(Measure measure) const;
};

/// The ways in which the list shows, sorts and filters summaries. A new one is a row in a table.
class SummaryTables {
    Q_DECLARE_TR_FUNCTIONS(SummaryTables)

public:
    static constexpr int keyCount = 256;

    /// The columns after the puzzle's number.
    struct Column {
        const char* title;
        /// Below keyCount.
        int (*sortKey)(const PuzzleSummary&);
        QString (*text)(const PuzzleSummary&);
        /// Whether the text tells of something wrong with the puzzle.
        bool (*isWarning)(const PuzzleSummary&) = nullptr;
        /// What a brief text means, for its tool tip and for screen readers.
        QString (*inFull)(const PuzzleSummary&) = nullptr;
    };
    struct Filter {
        QString title;
        /// Null lets everything pass.
        std::function<bool(const PuzzleSummary&)> accepts;
    };

    /// Titles are for tr().
    static std::span<const Column> columns();
    static std::vector<Filter> filters();

private:
    static QString levelText(const PuzzleSummary& summary);
    static QString verdictText(Verdict verdict);
};

} // namespace crosshatch::internal
