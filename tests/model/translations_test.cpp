#include "tests/support/fixtures.h"
#include "tests/support/suite.h"
#include "ui/text/language.h"
#include "ui/text/outcome_sentences.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace crosshatch::internal {
namespace {

/// The slots, colours and brackets of a text, in any order.
QStringList placeholdersOf(const QString& text)
{
    static const QRegularExpression placeholder(R"(%L?[n\d]|\{[\w.]+\}|\[[a-z]+:|[\[\]{}])");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

/// One line for each message that is missing or whose placeholders differ from the source's.
QStringList faultsOfCatalogue(const QByteArray& catalogue)
{
    QStringList faults;
    QString source;
    bool hasPlurals = false;
    QXmlStreamReader xml(catalogue);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"message") {
            hasPlurals = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.attributes().value("type") == u"unfinished") {
            faults << "Missing: " + source;
            xml.skipCurrentElement();
        } else if (xml.name() == (hasPlurals ? u"numerusform" : u"translation")) {
            const QString text = xml.readElementText();
            if (text.isEmpty() || placeholdersOf(text) != placeholdersOf(source))
                faults << "Broken: " + source;
        }
    }
    if (xml.hasError())
        faults << xml.errorString();
    return faults;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringOfTheSourceIsTranslatedWithItsSlots()
    {
        const QTemporaryDir updated;
        const auto catalogue = [](const QString& code) { return "crosshatch_" + code + ".ts"; };
        QVERIFY(Translations::languages().contains("de"));
        for (const QString& code : Translations::languages())
            QVERIFY(QFile::copy(sourcePath("translations/" + catalogue(code)),
                                updated.filePath(catalogue(code))));
        QCOMPARE(QProcess::execute(sourcePath("translations/update"), {updated.path()}), 0);

        for (const QString& code : Translations::languages()) {
            const QStringList faults =
                faultsOfCatalogue(readFile(updated.filePath(catalogue(code))));
            QVERIFY2(faults.isEmpty(), qPrintable(code + ":\n" + faults.join('\n')));
        }
    }

    void theCheckNoticesFaults()
    {
        const auto faults = [](const QByteArray& translation) {
            return faultsOfCatalogue("<message><source>[base:{cell}] is %1</source>" + translation
                                     + "</message>")
                .size();
        };
        QCOMPARE(faults("<translation>%1 in [base:{cell}]</translation>"), 0);
        QCOMPARE(faults("<translation>%1 in [base:{Zelle}]</translation>"), 1);
        QCOMPARE(faults("<translation>%1 in [base:{cell}</translation>"), 1);
        QCOMPARE(faults(R"(<translation type="unfinished"/>)"), 1);
    }

    void aLanguageAppliesWhileItLives()
    {
        const auto verdict = [] {
            return OutcomeSentences::verdict(gridOf(sample::easy), Verdict::Unique);
        };
        {
            const Translations german("de");
            QCOMPARE(verdict(), "36 Vorgaben · eine Lösung");
        }
        const Translations unknown("xx");
        QCOMPARE(verdict(), "36 clues · one solution");
    }
};

CROSSHATCH_TEST_SUITE(TranslationsTest)

} // namespace crosshatch::internal

#include "translations_test.moc"
