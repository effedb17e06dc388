#pragma once

#include "core/exact/solver.h"

#include <QCoreApplication>

#include <span>

namespace crosshatch::internal {

/// What is known about a puzzle. There is one for each of millions, so it is kept small.
struct Facts {
    std::uint8_t clueCount = 0;
    /// Nothing until it has been worked out.
    std::optional<Verdict> verdict;
};

/// The ways in which the list shows, sorts and filters facts. A new one is a row in a table.
class FactTables {
    Q_DECLARE_TR_FUNCTIONS(FactTables)

public:
    static constexpr int keyCount = 256;

    /// The columns after the puzzle's number.
    struct Column {
        const char* title;
        /// Below keyCount.
        int (*sortKey)(const Facts&);
        QString (*text)(const Facts&);
        /// Whether the text tells of something wrong with the puzzle.
        bool (*isWarning)(const Facts&) = nullptr;
    };
    struct Filter {
        const char* title;
        /// Null lets everything pass.
        bool (*accepts)(const Facts&);
    };

    /// Titles are for tr().
    static std::span<const Column> columns();
    static std::span<const Filter> filters();

private:
    static QString verdictText(const Facts& facts);
};

} // namespace crosshatch::internal
