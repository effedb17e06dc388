#include "core/answer/review.h"

#include "core/answer/family_checks.h"
#include "core/answer/pattern_check.h"
#include "core/answer/removal_check.h"
#include "core/answer/written_links.h"
#include "core/board/lone_places.h"
#include "core/catalogue/catalogue.h"
#include "core/path/basics.h"
#include "core/path/joint_proof.h"
#include "core/path/plainest_form.h"
#include "core/rating/board_outcome.h"
#include "core/techniques/chains/chains.h"
#include "core/techniques/chains/links.h"
#include "core/techniques/pattern.h"

#include <algorithm>

namespace crosshatch::internal {
namespace {

using Links = std::vector<Link>;

Technique techniqueOfChain(const Links& links)
{
    const auto all = [&links](auto test) { return std::ranges::all_of(links, test); };
    // Strong links within cells or sets, and weak links between them.
    const bool goesByCells = all([](const Link& link) { return link.strong == !link.house; });
    if (all([](const Link& link) { return link.house.has_value(); }))
        return Technique::XChain;
    if (all([](const Link& link) { return link.lockedSet.empty(); }))
        return goesByCells ? Technique::XyChain : Technique::Aic;
    if (goesByCells && (links.size() == 3 || links.size() == 5))
        return links.size() == 3 ? Technique::AlsXz : Technique::AlsXyWing;
    return Technique::AlsChain;
}

/// `links`, and the same ending in each other digit of its last set. A set that has lost one digit
/// holds all the others.
std::vector<Links> endingsOf(const Board& board, const Links& links)
{
    std::vector<Links> ways{links};
    if (links.empty())
        return ways;
    const Link& last = links.back();
    for (Digit digit : digitsIn(board, last.lockedSet) - last.from.digit - last.to.digit)
        ways.emplace_back(links).back().to = {board.placesFor(digit) & last.lockedSet, digit};
    return ways;
}

/// `links` hold, and end with a strong one.
Judgement judgeChain(const Board& board, Links links, const Strand& strand)
{
    // A chain may be written from its victim, and a loop may end with its whole first node.
    if (!links.empty() && !links.front().strong)
        links.erase(links.begin());
    if (links.size() > 3 && links.back().to == links.front().to)
        links.resize(links.size() - 2);
    if (links.empty())
        return {Fault{Fault::Kind::ShortChain}};
    std::vector<Step> readings;
    for (const Links& backwards : endingsOf(board, reversedChain(links)))
        for (const Links& way : endingsOf(board, reversedChain(backwards)))
            readings.push_back(chainStep(techniqueOfChain(links), way, board));
    if (judgementOf(readings).fault)
        return {Fault{Fault::Kind::EndsTooSoon, strand.back().cells}};
    return judgementOf(std::move(readings));
}

/// A case that supposes a group stands for one case for each of its cells.
void addCases(const Board& board, const Candidates& supposed, Links links,
              std::vector<LinkedCase>& cases)
{
    for (Cell cell : supposed.cells) {
        const Candidates one{{cell}, supposed.digit};
        if (!links.empty())
            links.front() = weakLink(one, links.front().to);
        cases.push_back({one, endingsOf(board, links)});
    }
}

/// Holds the conclusion against what `readings` remove, and notes in `review` what it names.
std::optional<Fault> conclusionFault(Board board, const WrittenChain& chain,
                                     const std::vector<Step>& readings, Review& review)
{
    for (const Term& claim : chain.removed) {
        // "-45r1c23" is written although not each of the cells has each of the digits.
        const CandidateSet named(claim.cells, claim.digits);
        for (Candidate candidate : named)
            if (board.grid()[candidate.cell] == candidate.digit)
                return Fault{Fault::Kind::Filled, {candidate.cell}};
        if (!named.intersects(CandidateSet(board)))
            return hasCandidates(board, claim.cells, claim.digits);
        review.removed |= named & CandidateSet(board);
    }
    if (!review.further.contains(review.removed))
        return checkRemovals(readings, review.removed);
    for (Candidate removal : review.further)
        board.remove(removal);
    for (Candidate placed : chain.placed)
        if (!singlesAmong(CandidateSet(board)).contains(placed)
            || !conflictsOf(placed).intersects(review.further))
            return Fault{Fault::Kind::NotPlaced, {placed.cell}, {placed.digit}};
    review.placed = chain.placed;
    return std::nullopt;
}

/// The reading that makes the most of `wanted`, with the others that can be told along with it.
Step fullestReading(std::vector<Step> readings, const CandidateSet& wanted)
{
    for (Step& step : readings)
        std::erase_if(step.removed, [&](Candidate each) { return !wanted.contains(each); });
    readings = judgementOf(std::move(readings)).readings;
    Step fullest;
    for (Step joint : readings) {
        for (const Step& other : readings)
            if (!CandidateSet(joint.removed).contains(CandidateSet(other.removed)))
                joint = jointProof(joint, other).value_or(joint);
        if (joint.removed.size() > fullest.removed.size())
            fullest = std::move(joint);
    }
    return fullest;
}

/// Many short chains are patterns with a name.
Step underSimplestName(const Board& board, const Step& chain)
{
    // The user's chain does not rest on uniqueness, so nor may its name.
    const Path forms = plainestForm({chain, board}, board, BoardOutcome().limits().techniques);
    Step simplest = forms.empty() ? chain : forms.front().step;
    simplest.removed = chain.removed;
    return simplest;
}

/// One step that makes as many of the `wanted` removals as it can.
Step stepFor(const CandidateSet& wanted, const std::vector<Step>& readings, const Board& board)
{
    Step step = fullestReading(readings, wanted);
    step.difficulty = std::max(step.difficulty, entryOf(step.technique).least());
    return familyOf(step.technique) == Family::Chain ? underSimplestName(board, step) : step;
}

void concludeReview(Review& review, const Board& board, const Judgement& judgement,
                    const WrittenChain& chain = {})
{
    for (const Step& step : judgement.readings)
        review.further |= CandidateSet(step.removed);
    review.fault = judgement.fault ? judgement.fault
                                   : conclusionFault(board, chain, judgement.readings, review);
    if (review.fault) {
        review.removed = review.further = {};
        return;
    }
    if (review.removed.empty())
        review.removed = review.further;
    review.step = stepFor(review.removed, judgement.readings, board);
    Board reached = boardAfter({&review.step, 1}, board);
    for (CandidateSet rest = review.removed - CandidateSet(review.step.removed); !rest.empty();) {
        const Removal next(stepFor(rest, judgement.readings, board), board);
        rest -= next.victims;
        if (next.appliesTo(Propagator(reached)))
            applyStep(review.laterSteps.emplace_back(next.step), reached);
    }
    review.further -= CandidateSet(review.step.removed);
}

WrittenChain writtenOut(const std::vector<Strand>& strands, bool startStrong)
{
    WrittenChain chain;
    int links = 0;
    for (const Strand& strand : strands) {
        std::vector<Term> terms;
        for (const auto& [cells, digit] : strand)
            terms.push_back({cells,
                             {digit},
                             digit,
                             (terms.size() % 2 == 1) == startStrong,
                             false,
                             terms.empty() ? 0 : ++links});
        if (!terms.empty())
            chain.strands.push_back(std::move(terms));
    }
    return chain;
}

Review reviewOn(const Board& board, WrittenChain chain)
{
    const bool hasCases = chain.strands.size() > 1;
    const bool startsStrong = !hasCases && startsWithStrongLink(chain.strands.front());
    Review review{.marking = startsStrong ? Marking::Chain : Marking::Cases};
    for (std::vector<Term>& terms : chain.strands) {
        replaceHiddenSets(terms, board);
        review.strands.push_back(statementsOf(terms, board));
    }

    std::vector<LinkedCase> cases;
    Links links;
    for (std::size_t index = 0; index < chain.strands.size(); ++index) {
        const Strand& strand = review.strands[index];
        links.clear();
        review.fault = addWrittenLinks(chain.strands[index], strand, startsStrong, board, links);
        if (review.fault) {
            review.link = review.fault->link ? chain.strands[index][links.size() + 1].link : 0;
            return review;
        }
        // A last weak link leads to the victim or closes a loop, and the step finds both again.
        if (!links.empty() && !links.back().strong)
            links.pop_back();
        if (hasCases)
            addCases(board, strand.front(), links, cases);
    }
    concludeReview(review, board,
                   hasCases ? checkLinkedCases(board, cases)
                            : judgeChain(board, links, review.strands.front()),
                   chain);
    return review;
}

} // namespace

Review reviewChain(const Board& board, const WrittenChain& chain)
{
    Review review = reviewOn(board, chain);
    review.holdsAfterBasics = review.fault && !reviewOn(afterBasics(board), chain).fault;
    return review;
}

Review reviewDrawing(const Board& board, Marking marking, const Answer& answer, bool isUnique)
{
    if (answer.markedCells().empty())
        return {.fault = Fault{Fault::Kind::NothingMarked}};
    if (!answer.strands.empty())
        return reviewChain(board, writtenOut(answer.strands, marking == Marking::Chain));
    Fault fault{Fault::Kind::NoPattern};
    for (Technique technique : allTechniques) {
        const Lesson& lesson = lessonOn(technique);
        if (lesson.marking != marking || (!isUnique && familyOf(technique) == Family::Uniqueness))
            continue;
        const std::optional<Fault> found = checkPattern(lesson, board, answer).fault;
        if (!found)
            return reviewPattern(board, lesson, answer);
        // The number of sets tells which pattern is meant.
        if (marking == Marking::Sets && found->kind != Fault::Kind::SetCount)
            fault = *found;
    }
    return {.fault = fault};
}

Review reviewPattern(const Board& board, const Lesson& lesson, const Answer& answer)
{
    const Judgement judgement = checkPattern(lesson, board, answer);
    if (judgement.fault && judgement.fault->soundAs)
        return reviewPattern(board, lessonOn(*judgement.fault->soundAs), answer);
    Review review;
    concludeReview(review, board, judgement);
    return review;
}

} // namespace crosshatch::internal
