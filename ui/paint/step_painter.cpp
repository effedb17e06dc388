#include "ui/paint/step_painter.h"

#include "ui/paint/case_painter.h"
#include "ui/paint/pattern_painter.h"
#include "ui/paint/single_painter.h"
#include "ui/paint/staged_painter.h"
#include "ui/paint/tridagon_painter.h"

#include <algorithm>

namespace crosshatch::internal {

std::unique_ptr<StepPainter> StepPainter::create(Canvas& canvas, const Scene& scene,
                                                 const Moment& moment)
{
    if (scene.branch != nullptr)
        return std::make_unique<PatternPainter>(canvas, scene, moment,
                                                assumptionAsStep(*scene.branch));
    if (scene.step == nullptr)
        return nullptr;
    if (moment.played)
        return std::make_unique<CasePainter>(canvas, scene, moment);
    // The one pattern whose reason is no mark: the slopes of its diagonals.
    if (scene.step->technique == Technique::Tridagon && scene.step->branches.empty())
        return std::make_unique<TridagonPainter>(canvas, scene, moment);
    if (std::ranges::any_of(scene.step->marks, [](const Mark& mark) { return mark.stage > 0; }))
        return std::make_unique<StagedPainter>(canvas, scene, moment);
    const Mark focus = mergedMarks(*scene.step, Role::Focus);
    if (!focus.houses.empty())
        return std::make_unique<HouseFocusPainter>(canvas, scene, moment);
    if (!focus.cells.empty())
        return std::make_unique<CellFocusPainter>(canvas, scene, moment);
    return std::make_unique<PatternPainter>(canvas, scene, moment, *scene.step);
}

StepPainter::StepPainter(Canvas& canvas, const Scene& scene, Moment moment)
    : m_canvas(canvas)
    , m_scene(scene)
    , m_moment(std::move(moment))
{
}

double StepPainter::progressOfStage(int stage) const
{
    return eased(std::clamp(m_moment.reasonsGiven - stage + 1, 0.0, 1.0));
}

QColor StepPainter::placedColour() const
{
    const Theme& theme = m_canvas.theme();
    const Ink kept =
        m_scene.assumptions.empty() && m_scene.branch == nullptr ? Ink::Plain : Ink::Extra;
    return blend(theme.ink(Ink::Placed), theme.ink(kept), m_moment.place);
}

} // namespace crosshatch::internal
