#pragma once

#include "ui/text/sentence.h"

#include <QColor>
#include <QPalette>

#include <array>

namespace crosshatch::internal {

/// The colours of the board and of the words that go with it.
struct Theme {
    static Theme light();
    static Theme dark();
    static Theme highContrast();
    /// For paper.
    static Theme blackAndWhite();
    /// The one that suits `palette`. Qt 6.4 cannot be asked for the desktop's colour scheme.
    static Theme of(const QPalette& palette);

    /// A palette for the widgets around the board.
    QPalette palette() const;

    QColor ink(Ink which) const { return inks[static_cast<int>(which)]; }
    /// The ink at full strength, for thin washes: one dark enough for text would look muddy.
    QColor vivid(Ink which) const;
    /// A wash of the ink, on which every ink stays legible.
    QColor tint(Ink which) const;

    /// Pencil marks that a filter sets aside.
    QColor dimmedNote() const;
    /// The ground of a control: see-through, so that it suits any panel. Depth 0 is no ground.
    QColor shade(int depth) const;
    /// The line around a field, a check box or a menu.
    QColor edge() const;

    QColor window;
    QColor paper;
    QColor cellLine;
    QColor boxLine;
    /// Labels and pencil marks.
    QColor quiet;
    /// Behind the digit that the user has picked out.
    QColor highlighter;
    /// Indexed by Ink.
    std::array<QColor, inkCount> inks;
    double tintStrength = 0;
    /// Whether buttons and chosen rows need a line, as their ground alone is too faint.
    bool outlinesControls = false;
};

/// `amount` of the way from one colour to the other.
QColor blend(const QColor& from, const QColor& to, double amount);

} // namespace crosshatch::internal
