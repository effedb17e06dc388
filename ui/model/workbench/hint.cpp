#include "ui/model/workbench/hint.h"

#include "core/rating/ladder.h"
#include "core/techniques/nets/forcing_nets.h"
#include "ui/text/phrases.h"
#include "ui/text/single_sentences.h"
#include "ui/text/technique_text.h"

namespace crosshatch::internal {
namespace {

/// The houses in which a step starts, if it starts in houses. A single cell would give too much
/// away, so its box stands for it.
HouseSet housesToLookIn(const Step& step)
{
    const Mark focus = mergedMarks(step, Role::Focus);
    if (!focus.cells.empty())
        return {House::box(focus.cells.first().box())};
    return focus.houses | mergedMarks(step, Role::Base).houses;
}

CellSet cellsToLookAt(const Step& step)
{
    if (const HouseSet houses = housesToLookIn(step); !houses.empty())
        return cellsOf(houses);
    CellSet cells;
    for (const Mark& mark : step.marks)
        cells |= mark.cells;
    for (const Link& link : step.links)
        cells |= link.from.cells | link.to.cells;
    for (const Branch& branch : step.branches)
        cells.insert(branch.assumed.cell);
    return cells;
}

} // namespace

Hint::Hint(Game& game, Playback& playback)
    : m_game(game)
    , m_playback(playback)
{
    connect(&playback, &Playback::stateChanged, this, &Hint::followPlayback);
    connect(&playback, &Playback::storyboardGrew, this, [this] {
        if (m_stage != Stage::None)
            emit changed();
    });
}

void Hint::advance()
{
    if (m_stage == Stage::Step) {
        m_game.apply({step(), 1});
        return;
    }
    m_game.recordEvent(GameEvent::Kind::Hint);
    if (m_playback.stage() != Playback::Stage::Idle)
        m_playback.stop();
    if (!m_game.wrongEntries().empty())
        enter(Stage::Mistake);
    else if (m_stage == Stage::None || step() == nullptr)
        enter(Stage::Place);
    else if (m_stage == Stage::Place)
        enter(Stage::Technique);
    else
        showStep();
}

void Hint::showWhy(CellSet preferred)
{
    const CellSet wrong = m_game.wrongEntries();
    if (wrong.empty())
        return;
    m_game.recordEvent(GameEvent::Kind::Hint);
    m_playback.stop();
    // The user's marks are left out, as the wrong digits have rubbed some of them out.
    const Board board(m_game.rightDigits());
    CandidateSet suspects;
    m_clash.reset();
    for (Cell cell : wrong.intersects(preferred) ? wrong& preferred : wrong) {
        const Candidate suspect{cell, *m_game.position().entries[cell]};
        suspects.insert(suspect);
        if (!board.has(suspect))
            m_clash = {suspect, (board.cellsHolding(suspect.digit) & peersOf(cell)).first()};
    }
    enter(Stage::Why);
    if (m_clash)
        return;
    m_proofJob.start([this, board, suspects](const Job& job) {
        StepsWithin steps(0, anyDifficulty, job.stopToken());
        findRefutation(board, suspects, steps);
        job.post([this, proof = std::make_shared<const Storyboard>(
                            board, Walkthrough{std::move(steps.found), Ending::Stuck},
                            WalkOptions(), Storyboard::Kind::Proof)] { playProof(proof); });
    });
}

void Hint::showStep()
{
    // Of a net, the scene that sums it up.
    m_playback.buildUp(m_playback.storyboard()->sceneOfStep(1) - 1);
    enter(Stage::Step);
}

void Hint::playProof(const SharedStoryboard& proof)
{
    m_playback.present(proof);
    m_playback.playFrom(0);
}

void Hint::followPlayback()
{
    if (!m_playback.storyboard()->isProof())
        withdraw();
}

bool Hint::goesOn() const
{
    return m_stage == Stage::None || (m_game.wrongEntries().empty() && step() != nullptr);
}

CellSet Hint::cells() const
{
    if (m_stage == Stage::Why)
        return m_clash ? cellsOf(m_clash->house()) : CellSet();
    return m_stage >= Stage::Place && step() != nullptr ? cellsToLookAt(*step()) : CellSet();
}

CellSet Hint::mistakes() const
{
    if (m_stage == Stage::Why && m_clash)
        return {m_clash->wrong.cell};
    return m_stage == Stage::None ? CellSet() : m_game.wrongEntries();
}

Explanation Hint::text() const
{
    if (m_stage == Stage::Mistake)
        return aboutMistakes();
    if (m_stage == Stage::Why)
        return m_clash ? aboutClash()
                       : Explanation{tr("Thinking…"),
                                     Sentence(tr("The shortest contradiction is being sought."))};
    if (m_stage == Stage::Step)
        return m_playback.explanation();
    if (step() == nullptr)
        return m_playback.storyboard()->explanation(m_playback.storyboard()->endScene());

    const HouseSet houses = housesToLookIn(*step());
    Explanation text{tr("Hint"), houses.empty()
                                     ? Sentence(tr("Look at [focus:the tinted cells]."))
                                     : Sentence(tr("Look [focus:{inHouses}]."),
                                                {{"inHouses", Phrase::inHouses(houses)}})};
    if (m_stage == Stage::Technique) {
        text.reasons = {{Sentence(tr("The technique to use: [base:{name}]."),
                                  {{"name", TechniqueText::name(step()->technique)}})}};
        text.conclusion = Sentence("{about}", {{"about", TechniqueText::about(step()->technique)}});
    } else if (const CellSet lost = m_game.cellsThatLostTheirDigit(); !lost.empty()) {
        text.conclusion = Sentence(tr("You have rubbed out the true digit in [removed:{cells}], so "
                                      "hints pass over your marks there."),
                                   {{"cells", Phrase::cellsInFull(lost)}});
    }
    return text;
}

const Step* Hint::step() const
{
    const std::vector<Step>& steps = m_playback.storyboard()->walk().steps;
    return steps.empty() ? nullptr : &steps.front();
}

Explanation Hint::aboutMistakes() const
{
    const CellSet wrong = m_game.wrongEntries();
    return {tr("First, a mistake"),
            Sentence(wrong.hasOne() ? tr("Your digit in [removed:{cells}] is wrong.")
                                    : tr("Your digits in [removed:{cells}] are wrong."),
                     {{"cells", Phrase::cellsInFull(wrong)}}),
            {},
            Sentence(tr("Put that right, and ask again."))};
}

Explanation Hint::aboutClash() const
{
    return {tr("Why it is wrong"),
            SingleSentences::repeats(m_clash->wrong, m_clash->witness, m_clash->house())};
}

void Hint::enter(Stage stage)
{
    m_proofJob.cancel();
    if (std::exchange(m_stage, stage) != stage)
        emit changed();
}

} // namespace crosshatch::internal
