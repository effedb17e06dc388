#include "tests/support/suite.h"
#include "ui/paint/theme.h"

#include <cmath>

namespace crosshatch::internal {
namespace {

/// As WCAG 2 defines it.
double contrastRatio(const QColor& one, const QColor& other)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
               + 0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

constexpr double forText = 4.5;
constexpr double forLargeTextAndShapes = 3;

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void theRatioIsWcags()
    {
        QCOMPARE(qRound(contrastRatio(Qt::black, Qt::white)), 21);
        QVERIFY(contrastRatio(0x777777, Qt::white) < forText);
        QVERIFY(contrastRatio(0x767676, Qt::white) > forText);
    }

    void everyThemeMeetsAa()
    {
        for (const Theme& theme :
             {Theme::light(), Theme::dark(), Theme::highContrast(), Theme::blackAndWhite()}) {
            QStringList faults;
            const auto expect = [&faults](const QColor& ink, const QColor& ground, double least) {
                if (contrastRatio(ink, ground) < least)
                    faults << ink.name() + " on " + ground.name();
            };
            QList<QColor> grounds{theme.paper, theme.window, theme.highlighter};
            for (int ink = 1; ink < std::ssize(theme.inks); ++ink)
                grounds << theme.tint(static_cast<Ink>(ink));
            for (const QColor& ground : grounds) {
                for (const QColor& ink : theme.inks)
                    expect(ink, ground, forText);
                expect(theme.quiet, ground, forText);

                expect(theme.boxLine, ground, forLargeTextAndShapes);
                expect(theme.edge(), ground, forLargeTextAndShapes);
            }
            for (const QColor& panel : {theme.paper, theme.window}) {
                const QColor button = blend(panel, theme.shade(1).rgb(), theme.shade(1).alphaF());
                for (const QColor& text :
                     {theme.ink(Ink::Plain), theme.ink(Ink::Focus), theme.quiet})
                    expect(text, button, forText);
            }
            const QPalette palette = theme.palette();
            expect(palette.color(QPalette::ButtonText), palette.color(QPalette::Button), forText);
            expect(palette.color(QPalette::HighlightedText), palette.color(QPalette::Highlight),
                   forText);
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join(", ")));
        }
    }

    void aThemeIsKnownByItsPalette()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark(), Theme::highContrast()})
            QCOMPARE(Theme::of(theme.palette()).paper, theme.paper);
    }
};

CROSSHATCH_TEST_SUITE(ThemeTest)

} // namespace crosshatch::internal

#include "theme_test.moc"
