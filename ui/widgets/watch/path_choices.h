#pragma once

#include "ui/model/playback/playback.h"
#include "ui/model/settings/settings.h"

#include <QActionGroup>
#include <QMenu>

namespace crosshatch::internal {

/// The stored choices that decide which steps a path holds, and which of them are played.
class PathChoices : public QObject {
    Q_OBJECT

public:
    /// Adds the choices to `menu`. Dialogs open over `parent`.
    PathChoices(Playback& playback, Settings& settings, QMenu* menu, QWidget* parent);

    QActionGroup* order() const { return m_order; }
    QActionGroup* reach() const { return m_reach; }

private:
    void applyReach(int choice);
    TechniqueSet chosenTechniques() const;
    /// If the user cancels, `fallback` is chosen again.
    void askForTechniques(QAction* fallback);
    void allow(const TechniqueSet& techniques);

    Playback& m_playback;
    Settings& m_settings;
    QActionGroup* m_order;
    QActionGroup* m_reach;
};

} // namespace crosshatch::internal
