#include "ui/model/game/colour_names.h"

namespace crosshatch::internal {

QString ColourNames::of(Colour colour)
{
    const std::array names{QString(), tr("Blue Circle"), tr("Orange Square"), tr("Green Diamond"),
                           tr("Purple Triangle")};
    return names[static_cast<int>(colour)];
}

} // namespace crosshatch::internal
