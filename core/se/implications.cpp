#include "core/se/implications.h"

#include <bitset>

namespace crosshatch::internal {

CandidateGroups::CandidateGroups(const Board& board)
{
    for (Cell cell : board.openCells())
        for (Digit digit : board.candidates(cell)) {
            const auto inHouse = [digit](Kind kind, int house) {
                return static_cast<Number>(kind * Cell::count + house * Digit::count
                                           + digit.index());
            };
            groupsOf.push_back({static_cast<Number>(cell.index()), inHouse(InBox, cell.box()),
                                inHouse(InRow, cell.row()), inHouse(InColumn, cell.column())});
            const auto number = static_cast<Number>(candidates.size());
            for (Number group : groupsOf.back()) {
                groups[group].numbers[groups[group].size++] = number;
                remainders[group].change(1, number);
            }
            candidates.push_back({cell, digit});
        }
}

Implications::Implications(const CandidateGroups& board, Statement assumption, Reasoning reasoning)
    : m_board(board)
    , m_proofs(2 * board.candidates.size())
{
    m_statements.reserve(board.candidates.size());
    m_statements.push_back(assumption);
    m_proofs[assumption.index()].depth = 1;
    follow(reasoning);
}

void Implications::follow(Reasoning reasoning)
{
    const int firstKind = reasoning == Reasoning::DynamicInOneDigit ? CandidateGroups::InBox
                                                                    : CandidateGroups::InCell;
    auto remainders = m_board.remainders;

    const auto ruleOutRivals = [&](Statement truth) {
        for (int group : std::span(m_board.groupsOf[truth.candidate()]).subspan(firstKind))
            for (int rival : m_board.groups[group].members())
                if (rival != truth.candidate() && !derive({rival, false}, truth, truth.candidate()))
                    return false;
        return true;
    };
    const auto findLastMembers = [&](Statement falsehood) {
        const int gone = falsehood.candidate();
        for (int group : std::span(m_board.groupsOf[gone]).subspan(firstKind)) {
            CandidateGroups::Remainder& left = remainders[group];
            if (left.count == 2 && !derive({left.joined ^ gone, true}, falsehood, group))
                return false;
            if (reasoning != Reasoning::Static)
                left.change(-1, gone);
        }
        return true;
    };

    // The list grows as it is read. A true candidate acts at once, and a false one waits its turn.
    for (std::size_t next = 0, nextTrue = 0; next < m_statements.size(); ++next) {
        for (; nextTrue < m_statements.size(); ++nextTrue)
            if (m_statements[nextTrue].isTrue() && !ruleOutRivals(m_statements[nextTrue]))
                return;
        if (!m_statements[next].isTrue() && !findLastMembers(m_statements[next]))
            return;
    }
}

/// False if the statement contradicts an earlier one.
inline bool Implications::derive(Statement statement, Statement from, int cause)
{
    if (depthOf(statement) != 0)
        return true;
    m_proofs[statement.index()] = {static_cast<std::int16_t>(depthOf(from) + 1),
                                   static_cast<CandidateGroups::Number>(cause)};
    if (depthOf(statement.denial()) != 0) {
        m_contradiction = statement;
        return false;
    }
    m_statements.push_back(statement);
    return true;
}

int Implications::lengthOf(Statement statement) const
{
    std::bitset<std::size_t{2} * Cell::count * Digit::count> counted;
    const auto count = [&](const auto& self, Statement one) -> int {
        if (counted[one.index()])
            return 0;
        counted[one.index()] = true;
        const Proof& proof = m_proofs[one.index()];
        if (proof.depth == 1)
            return 1;
        if (!one.isTrue())
            return 1 + self(self, {proof.cause, true});
        int length = 1;
        for (int member : m_board.groups[proof.cause].members())
            if (member != one.candidate())
                length += self(self, {member, false});
        return length;
    };
    return count(count, statement);
}

} // namespace crosshatch::internal
