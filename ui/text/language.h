#pragma once

#include <QStringList>
#include <QTranslator>

namespace crosshatch::internal {

/// Translates the program, and Qt's own dialogs, for as long as it lives.
class Translations {
public:
    /// The codes of the languages built in, such as "de".
    static QStringList languages();

    /// A language's name for itself, such as "Deutsch".
    static QString nameOf(const QString& code);

    /// With no `language`, the first of the system's that is built in, or else English.
    explicit Translations(const QString& language = {});

private:
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace crosshatch::internal
