#include "ui/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>

namespace crosshatch::internal {
namespace {

constexpr auto catalogueFolder = ":/translations";
constexpr auto cataloguePrefix = "crosshatch_";

QString firstBuiltInLanguage(const QStringList& wanted)
{
    const QStringList builtIn = Translations::languages();
    for (const QString& tag : wanted)
        if (QString language = tag.section(u'-', 0, 0); builtIn.contains(language))
            return language;
    return "en";
}

} // namespace

QStringList Translations::languages()
{
    QStringList codes;
    for (const QFileInfo& catalogue : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name))
        codes << catalogue.baseName().remove(cataloguePrefix);
    return codes;
}

QString Translations::nameOf(const QString& code)
{
    //: The name of your language, in itself: "Deutsch", not "Englisch"
    constexpr auto english = QT_TRANSLATE_NOOP("Language", "English");
    QTranslator catalogue;
    const QString name = catalogue.load(cataloguePrefix + code, catalogueFolder)
                             ? catalogue.translate("Language", english)
                             : QString();
    return name.isEmpty() ? english : name;
}

Translations::Translations(const QString& language)
{
    const QString code =
        firstBuiltInLanguage(QStringList{language} + QLocale::system().uiLanguages());
    if (m_qt.load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    // English has a catalogue too, for its plurals.
    if (m_program.load(cataloguePrefix + code, catalogueFolder))
        QCoreApplication::installTranslator(&m_program);
}

} // namespace crosshatch::internal
