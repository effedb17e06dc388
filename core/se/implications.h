#pragma once

#include "core/board/board.h"

#include <span>
#include <vector>

namespace crosshatch::internal {

/// The candidates of a board by number, and the groups in which exactly one is true: the digits of
/// a cell, and the places of a digit in a house.
struct CandidateGroups {
    using Number = std::int16_t;
    /// A candidate's groups come in the order in which SE looks at them.
    enum Kind : std::uint8_t { InCell, InBox, InRow, InColumn };
    static constexpr int kindCount = 4;
    static constexpr int groupCount = kindCount * Cell::count;

    struct Group {
        std::array<Number, 9> numbers;
        std::uint8_t size = 0;

        std::span<const Number> members() const { return std::span(numbers).first(size); }
    };

    /// How many members of a group are left, and their numbers joined by exclusive or. That gives
    /// the last one without a search.
    struct Remainder {
        Number count = 0;
        Number joined = 0;

        void change(int by, int member)
        {
            count = static_cast<Number>(count + by);
            joined = static_cast<Number>(joined ^ member);
        }
    };

    explicit CandidateGroups(const Board& board);

    std::vector<Candidate> candidates;
    std::vector<std::array<Number, kindCount>> groupsOf;
    std::array<Group, groupCount> groups;
    std::array<Remainder, groupCount> remainders;
};

/// That a candidate is true, or that it is false.
class Statement {
public:
    Statement() = default;
    Statement(int candidate, bool isTrue)
        : m_index(static_cast<std::int16_t>(2 * candidate + (isTrue ? 1 : 0)))
    {
    }

    int index() const { return m_index; }
    int candidate() const { return m_index / 2; }
    bool isTrue() const { return m_index % 2 != 0; }
    Statement denial() const { return {candidate(), !isTrue()}; }

private:
    std::int16_t m_index = 0;
};

/// How a chain may go on.
enum class Reasoning : std::uint8_t {
    /// By the links that the board has.
    Static,
    /// Also by the links that appear as the chain rules candidates out.
    Dynamic,
    /// The same, but never to another digit.
    DynamicInOneDigit,
};

/// What follows from one assumption, breadth first, up to the first contradiction. The order is
/// SE's, because a statement's length is that of the first proof that is found.
class Implications {
public:
    Implications(const CandidateGroups& board, Statement assumption, Reasoning reasoning);

    /// The assumption comes first.
    std::span<const Statement> statements() const { return m_statements; }
    /// One of two statements that were both reached, and deny each other.
    std::optional<Statement> contradiction() const { return m_contradiction; }

    /// The statements on one path to it from the assumption, or 0 if it does not follow. It is
    /// never more than its length, and costs nothing.
    int depthOf(Statement statement) const { return m_proofs[statement.index()].depth; }
    /// The statements in its proof, itself and the assumption among them.
    int lengthOf(Statement statement) const;

private:
    struct Proof {
        std::int16_t depth = 0;
        /// For a false candidate, the true one that ruled it out. For a true one, the group in
        /// which it was the last.
        CandidateGroups::Number cause = 0;
    };

    void follow(Reasoning reasoning);
    bool derive(Statement statement, Statement from, int cause);

    const CandidateGroups& m_board;
    std::vector<Statement> m_statements;
    std::vector<Proof> m_proofs;
    std::optional<Statement> m_contradiction;
};

} // namespace crosshatch::internal
