#include "ui/widgets/window/view_actions.h"

#include "ui/paint/theme.h"
#include "ui/text/language.h"
#include "ui/widgets/common/stored_actions.h"

#include <QActionGroup>
#include <QApplication>
#include <QStyle>

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> candidatesSetting{"view/candidates"};
constexpr Setting<bool> reducedMotionSetting{"view/reducedMotion"};
const Setting<QString> coloursSetting{"view/colours"};
const Setting<QString> languageSetting{"view/language"};

void followDesktopColours()
{
    QApplication::setPalette(QPalette());
    // A bare desktop has no colours of its own, and leaves the style's plain grey.
    if (QApplication::palette().window() == QApplication::style()->standardPalette().window())
        QApplication::setPalette(Theme::of(QApplication::palette()).palette());
}

} // namespace

void ViewActions::add(QMenu* menu, Settings& settings, BoardModel& board, Playback& playback,
                      NoticeBar& notices)
{
    storeSwitch(
        addMenuAction(menu, "showCandidates", tr("Show &Candidates"), {Qt::CTRL | Qt::Key_K}),
        settings, candidatesSetting, [&board](bool on) { board.setShowsCandidates(on); });
    storeSwitch(addMenuAction(menu, "reduceMotion", tr("&Reduce Motion")), settings,
                reducedMotionSetting, [&playback](bool on) { playback.setReducedMotion(on); });
    menu->addSeparator();
    addColourSchemes(menu->addMenu(tr("C&olours")), settings);
    addLanguages(menu->addMenu(tr("&Language")), settings, notices);
}

QString ViewActions::chosenLanguage(const Settings& settings)
{
    return settings.get(languageSetting);
}

void ViewActions::addLanguages(QMenu* menu, Settings& settings, NoticeBar& notices)
{
    QList<StoredChoice> choices{{"", tr("As the De&sktop")}};
    for (const QString& code : Translations::languages())
        choices << StoredChoice{code, Translations::nameOf(code)};
    const QActionGroup* group =
        addStoredChoices(menu, choices, settings, languageSetting, [](int /*choice*/) {});
    QObject::connect(group, &QActionGroup::triggered, &notices, [&notices, &settings] {
        // Said in the new language, which may be the only one that the user reads.
        const Translations chosen(chosenLanguage(settings));
        notices.inform(tr("The language will change when Crosshatch is next started. Languages "
                          "other than English are machine-translated."));
    });
}

void ViewActions::addColourSchemes(QMenu* menu, Settings& settings)
{
    addStoredChoices(
        menu,
        {{"desktop", tr("As the De&sktop")},
         {"light", tr("&Light")},
         {"dark", tr("&Dark")},
         {"high-contrast", tr("&High Contrast")}},
        settings, coloursSetting, [](int choice) {
            static constexpr std::array themes{Theme::light, Theme::dark, Theme::highContrast};
            if (choice == 0)
                followDesktopColours();
            else
                QApplication::setPalette(themes[choice - 1]().palette());
        });
}

} // namespace crosshatch::internal
