#pragma once

#include "analysis/figures/match_facts.h"
#include "render/pitch_painter.h"

namespace rondo {

/// A drawn thing that leads back to its events: all that lies within `reach` of `line`.
struct Hotspot {
    QLineF line;
    double reach = 0;
    QString text;
    EventList events;

    double distanceTo(QPointF point) const;
};

/// What the plots of a match draw on, be it a widget or a page. Their text is sized by the painter's font.
struct Canvas {
    Canvas(QPainter& target, const MatchFacts& matchFacts, const Palette& colourScheme);

    QPainter& painter;
    const MatchFacts& facts;
    const Palette& palette;
    TeamColours colours;
    double em;                     ///< the font's size
    std::vector<Hotspot> hotspots; ///< filled by the plots; later ones lie on top

    const CountedMatch& match() const { return facts.match(); }
    /// Has a bar or a cell lead to `events`.
    void addHotspot(const QRectF& box, const QString& text, EventList events);
};

using PlotPainter = std::function<void(Canvas& canvas, const QRectF& area)>;

struct TextStyle {
    double size = 13;
    QColor colour;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;
    double spacing = 0; ///< between letters
    /// For prose in Arabic or Hebrew. Otherwise such words keep their place in a line that reads from the left.
    bool rightToLeft = false;

    /// The font to draw `text` in, measuring the same at every scale and staying searchable in a PDF.
    QFont fontFor(const QString& text) const;
    double widthOf(const QString& text) const;
    TextStyle aligned(Qt::Alignment side) const { return {size, colour, weight, side, spacing, rightToLeft}; }
};

/// One line of plain text, centred in `box`'s height. What is too wide is set up to a fifth smaller, then cut short.
void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style);
QStringList wrappedLines(const QString& text, const TextStyle& style, double width);
void paintRule(QPainter& painter, double left, double right, double y, const QColor& colour, double width = 1);

/// The minute as football counts it: "1′", "45+2′".
QString minuteOf(const MatchSetup& match, Moment moment);

} // namespace rondo
