#include "ui/model/game/game_places.h"

namespace crosshatch::internal {

void moveGamePlacesIntoGames(Settings& settings, ProgressStore& store)
{
    // Each is "CLUES INDEX PATH".
    const Setting<QStringList> placesSetting{"games/places"};
    const QStringList places = settings.get(placesSetting);
    for (const QString& place : places)
        if (const auto clues = Grid::fromSdm(place.section(u' ', 0, 0).toStdString()))
            store.setHome(
                {*clues},
                {place.section(u' ', 2), std::max(0, place.section(u' ', 1, 1).toInt()), {*clues}});
    if (!places.empty())
        settings.remove(placesSetting);
}

} // namespace crosshatch::internal
