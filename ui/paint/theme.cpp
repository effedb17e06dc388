#include "ui/paint/theme.h"

namespace crosshatch::internal {

Theme Theme::light()
{
    return {.window = 0xf1f3f5,
            .paper = 0xffffff,
            .cellLine = 0xd3d8de,
            .boxLine = 0x39414d,
            .quiet = 0x5f6877,
            .highlighter = 0xfff3a3,
            // Plain, Focus, Witness, Base, Cover, Extra, Placed, Removed, and the five sets
            .inks = {0x1c2430, 0x1f5cc4, 0xa64f00, 0x1f5cc4, 0xa64f00, 0x8039b5, 0x0d7038, 0xbf2226,
                     0x006d7a, 0x8039b5, 0x6b6200, 0xb01f78, 0x2f6b1f},
            .tintStrength = 0.13};
}

Theme Theme::dark()
{
    return {.window = 0x16191e,
            .paper = 0x20242b,
            .cellLine = 0x3b424d,
            .boxLine = 0x9aa4b2,
            .quiet = 0xabb4c1,
            .highlighter = 0x423d10,
            .inks = {0xe9edf2, 0x82b4ff, 0xffab5e, 0x82b4ff, 0xffab5e, 0xd2a5ff, 0x62d68f, 0xff9490,
                     0x56cfdc, 0xd2a5ff, 0xd9cf5e, 0xff9ad5, 0xa0d97f},
            .tintStrength = 0.15};
}

Theme Theme::highContrast()
{
    return {.window = 0x000000u,
            .paper = 0x000000u,
            .cellLine = 0x8a8a8a,
            .boxLine = 0xffffff,
            .quiet = 0xd6d6d6,
            .highlighter = 0x403c00,
            .inks = {0xffffff, 0x8cd0ff, 0xffd84d, 0x8cd0ff, 0xffd84d, 0xf0b8ff, 0x6bff94, 0xffa8a8,
                     0x4dffee, 0xf0b8ff, 0xffff8a, 0xffb0e0, 0xc0ff8f},
            .tintStrength = 0.2,
            .outlinesControls = true};
}

Theme Theme::blackAndWhite()
{
    Theme theme{.window = 0xffffff,
                .paper = 0xffffff,
                .cellLine = 0x909090,
                .boxLine = Qt::black,
                .quiet = 0x404040,
                .highlighter = 0xe0e0e0,
                .tintStrength = 0.1};
    theme.inks.fill(Qt::black);
    return theme;
}

Theme Theme::of(const QPalette& palette)
{
    if (palette.color(QPalette::Window) == QColor(Qt::black))
        return highContrast();
    const bool isDark =
        palette.color(QPalette::Base).lightness() < palette.color(QPalette::Text).lightness();
    return isDark ? dark() : light();
}

QPalette Theme::palette() const
{
    const QColor text = ink(Ink::Plain);
    const bool isDark = paper.lightness() < text.lightness();
    QPalette colours(isDark ? blend(paper, text, 0.08) : paper, window);
    for (auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, text);
        colours.setColor(QPalette::Disabled, role, blend(paper, text, 0.4));
    }
    colours.setColor(QPalette::Base, paper);
    colours.setColor(QPalette::ToolTipBase, paper);
    colours.setColor(QPalette::AlternateBase, blend(paper, text, 0.04));
    colours.setColor(QPalette::Mid, cellLine);
    colours.setColor(QPalette::PlaceholderText, quiet);
    colours.setColor(QPalette::Highlight, ink(Ink::Focus));
    colours.setColor(QPalette::HighlightedText, paper);
    colours.setColor(QPalette::Link, ink(Ink::Focus));
    colours.setColor(QPalette::LinkVisited, ink(Ink::Focus));
    return colours;
}

QColor Theme::vivid(Ink which) const
{
    const QColor colour = ink(which);
    return QColor::fromHsv(colour.hue(), colour.saturation(),
                           std::min(255, colour.value() * 3 / 2));
}

QColor Theme::tint(Ink which) const
{
    return blend(paper, vivid(which), tintStrength);
}

QColor Theme::dimmedNote() const
{
    return blend(quiet, paper, 0.55);
}

QColor Theme::shade(int depth) const
{
    QColor wash = quiet;
    wash.setAlphaF(static_cast<float>(depth * tintStrength * 0.7));
    return wash;
}

QColor Theme::edge() const
{
    return blend(quiet, paper, 0.2);
}

QColor blend(const QColor& from, const QColor& to, double amount)
{
    const auto mix = [amount](int start, int end) {
        return qRound(start + (end - start) * amount);
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

} // namespace crosshatch::internal
