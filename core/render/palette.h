#pragma once

#include "match/match.h"

#include <QColor>
#include <QFont>

class QPalette;

namespace rondo {

/// The colours of everything that Rondo draws.
struct Palette {
    bool isDark = true;
    QColor window;
    QColor surface; ///< panes and cards
    QColor raised;  ///< controls on a surface
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor grass;
    QColor grassStripe;
    QColor lines;
    QColor ball;

    static const Palette& dark();
    /// Also for print.
    static const Palette& light();
    /// The one that goes with a widget's palette().
    static const Palette& of(const QPalette& widgetPalette);
};

struct TeamColours {
    QColor home;
    QColor away;
    QColor neutral;

    const QColor& of(Team team) const { return team == Team::Home ? home : team == Team::Away ? away : neutral; }
};

/// The teams' own colours where those stand out from the background and from each other, also for colour-blind
/// viewers; otherwise blue or orange in their place.
TeamColours teamColours(const MatchSetup& match, const Palette& palette);

/// The smallest distance between two colours for normal, protanopic and deuteranopic vision; 0 to about 1.
double colourDistance(const QColor& a, const QColor& b);
/// Near-black or white, whichever reads better on `background`.
QColor textColourOn(const QColor& background);
QColor withAlpha(QColor colour, double alpha);
/// Rondo's typeface; `pixelSize` is in the painter's units.
QFont rondoFont(double pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace rondo
