#include "ui/model/workbench/hint.h"

#include "ui/text/phrases.h"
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

Hint::Hint(const Game& game, Playback& playback)
    : m_game(game)
    , m_playback(playback)
{
    connect(&playback, &Playback::stateChanged, this, &Hint::withdraw);
    connect(&playback, &Playback::storyboardGrew, this, [this] {
        if (m_stage != Stage::None)
            emit changed();
    });
}

void Hint::advance()
{
    if (m_playback.stage() != Playback::Stage::Idle)
        m_playback.stop();
    if (!mistakes().empty())
        enter(Stage::Mistake);
    else if (m_stage == Stage::None || step() == nullptr)
        enter(Stage::Place);
    else if (m_stage == Stage::Place)
        enter(Stage::Technique);
    else
        showStep();
}

void Hint::showStep()
{
    m_playback.buildUp(0);
    enter(Stage::Step);
}

bool Hint::goesOn() const
{
    return m_stage == Stage::None || (m_stage != Stage::Mistake && step() != nullptr);
}

CellSet Hint::cells() const
{
    if (m_stage == Stage::Mistake)
        return mistakes();
    return m_stage != Stage::None && step() != nullptr ? cellsToLookAt(*step()) : CellSet();
}

Explanation Hint::text() const
{
    if (m_stage == Stage::Mistake)
        return aboutMistakes();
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
    }
    return text;
}

const Step* Hint::step() const
{
    const std::vector<Step>& steps = m_playback.storyboard()->walk().steps;
    return steps.empty() ? nullptr : &steps.front();
}

CellSet Hint::mistakes() const
{
    const CellSet entries = m_game.wrongEntries();
    return entries.empty() ? m_game.wrongNotes() : entries;
}

Explanation Hint::aboutMistakes() const
{
    const CellSet wrong = mistakes();
    QString pattern = tr("Your pencil marks in [removed:{cells}] leave out the true digit.");
    if (!m_game.wrongEntries().empty())
        pattern = wrong.hasOne() ? tr("Your digit in [removed:{cells}] is wrong.")
                                 : tr("Your digits in [removed:{cells}] are wrong.");
    return {tr("First, a mistake"),
            Sentence(pattern, {{"cells", Phrase::cells(wrong)}}),
            {},
            Sentence(tr("Put that right, and ask again."))};
}

void Hint::enter(Stage stage)
{
    if (std::exchange(m_stage, stage) != stage)
        emit changed();
}

} // namespace crosshatch::internal
