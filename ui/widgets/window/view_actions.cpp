#include "ui/widgets/window/view_actions.h"

#include "ui/paint/theme.h"
#include "ui/text/language.h"
#include "ui/widgets/common/stored_actions.h"

#include <QApplication>
#include <QStyleHints>

namespace crosshatch::internal {
namespace {

constexpr Setting<bool> candidatesSetting{"view/candidates"};
constexpr Setting<bool> reducedMotionSetting{"view/reducedMotion"};
constexpr Setting<bool> seRatingsSetting{"view/seRatings"};
const Setting<QString> coloursSetting{"view/colours"};
const Setting<QString> languageSetting{"view/language"};

/// The Style makes a theme of whatever colours the desktop has.
void followDesktopColours()
{
    QApplication::setPalette(QPalette());
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Many desktops say only whether they want light or dark, and leave the palette as it is.
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        const bool wantsDark = scheme == Qt::ColorScheme::Dark;
        if (wantsDark != (QApplication::palette().window().color().lightnessF() < 0.5F))
            QApplication::setPalette((wantsDark ? Theme::dark() : Theme::light()).palette());
    }
#endif
}

} // namespace

void ViewActions::bind(const Actions& actions, Settings& settings, Workbench& bench,
                       NoticeBar& notices)
{
    storeSwitch(actions.showCandidates, settings, candidatesSetting,
                [&bench](bool on) { bench.setAid(&Aids::showsCandidates, on); });
    storeSwitch(actions.reduceMotion, settings, reducedMotionSetting,
                [&bench](bool on) { bench.playback().setReducedMotion(on); });
    // The list is made later, and then follows the action.
    storeSwitch(actions.showSeRatings, settings, seRatingsSetting, [](bool /*on*/) {});
    bindColours(actions, settings);
    bindLanguages(actions, settings, notices);
}

QString ViewActions::chosenLanguage(const Settings& settings)
{
    return settings.get(languageSetting);
}

void ViewActions::bindLanguages(const Actions& actions, Settings& settings, NoticeBar& notices)
{
    for (const QString& code : Translations::languages())
        Actions::add(actions.languageMenu, qPrintable(code), Translations::nameOf(code));
    const QActionGroup* group = storeChoice(actions.languageMenu->actions(), settings,
                                            languageSetting, [](int /*choice*/) {});
    QObject::connect(group, &QActionGroup::triggered, &notices, [&notices, &settings] {
        // Said in the new language, which may be the only one that the user reads.
        const Translations chosen(chosenLanguage(settings));
        notices.inform(tr("The language will change when Crosshatch is next started. Languages "
                          "other than English are machine-translated."));
    });
}

void ViewActions::bindColours(const Actions& actions, Settings& settings)
{
    storeChoice(
        {actions.desktopColours, actions.lightColours, actions.darkColours, actions.highContrast},
        settings, coloursSetting, [](int choice) {
            static constexpr std::array themes{Theme::light, Theme::dark, Theme::highContrast};
            if (choice == 0)
                followDesktopColours();
            else
                QApplication::setPalette(themes[choice - 1]().palette());
        });
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(
        QApplication::styleHints(), &QStyleHints::colorSchemeChanged, actions.desktopColours,
        [follows = actions.desktopColours] {
            if (follows->isChecked())
                followDesktopColours();
        },
        Qt::QueuedConnection);
#endif
}

} // namespace crosshatch::internal
