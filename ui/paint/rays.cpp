#include "ui/paint/rays.h"

#include "ui/model/playback/moment.h"

#include <algorithm>
#include <cmath>

namespace crosshatch::internal {
namespace {

constexpr double rayWidth = 0.3;
constexpr double crossSize = 0.22;

double cellsBetween(Cell one, Cell other)
{
    return std::hypot(one.row() - other.row(), one.column() - other.column());
}

double lengthOf(const Ray& ray)
{
    double farthest = 0;
    for (Cell cell : ray.blocked)
        farthest = std::max(farthest, cellsBetween(ray.witness.cell, cell));
    return farthest * eased(ray.progress);
}

} // namespace

std::vector<Ray> raysOf(const std::vector<Mark>& marks, CellSet cells)
{
    std::vector<Ray> rays;
    for (const Mark& mark : marks)
        if (const CellSet blocked = cells & cellsOf(mark.houses);
            mark.role == Role::Witness && !blocked.empty())
            rays.push_back(
                {{mark.cells.first(), mark.digits.first()}, mark.houses.first(), blocked});
    return rays;
}

void growRays(std::vector<Ray>& rays, double progress)
{
    for (std::size_t index = 0; index < rays.size(); ++index)
        rays[index].progress = progressOfItem(progress, index, rays.size());
}

void paintRays(Canvas& canvas, const std::vector<Ray>& rays)
{
    const BoardLayout& layout = canvas.layout();
    const Theme& theme = canvas.theme();
    // Opaque, so that bands which overlap are no darker.
    canvas.painter().setPen(canvas.pen(
        blend(theme.paper, theme.vivid(Ink::Witness), 1.5 * theme.tintStrength), rayWidth));
    for (const Ray& ray : rays) {
        if (ray.progress == 0)
            continue;
        // Along a line one band passes every cell. Within a box, each cell gets its own.
        const Cell first = ray.blocked.first();
        const Cell farthest = ray.witness.cell < first ? ray.blocked.last() : first;
        const CellSet targets = ray.via.isBox() ? ray.blocked : CellSet{farthest};
        const QPointF origin = layout.centreOf(ray.witness.cell);
        for (Cell cell : targets) {
            const double reach =
                std::min(1.0, lengthOf(ray) / cellsBetween(ray.witness.cell, cell));
            canvas.painter().drawLine(origin, origin + (layout.centreOf(cell) - origin) * reach);
        }
    }
}

void paintRayEnds(Canvas& canvas, const std::vector<Ray>& rays)
{
    CellSet crossed;
    for (const Ray& ray : rays) {
        const Canvas::Fade fade(canvas, std::min(1.0, 3 * ray.progress));
        canvas.ringedDigit(ray.witness, Ink::Witness);
        for (Cell cell : ray.blocked)
            if (cellsBetween(ray.witness.cell, cell) <= lengthOf(ray) + 0.25)
                crossed.insert(cell);
    }
    for (Cell cell : crossed)
        canvas.cross(cell, Ink::Witness, crossSize);
}

} // namespace crosshatch::internal
