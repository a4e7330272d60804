#include "render/plots/canvas.h"

#include <QRegularExpression>
#include <QTextLayout>

namespace rondo {

double Hotspot::distanceTo(QPointF point) const {
    const QPointF path = line.p2() - line.p1();
    const double squared = QPointF::dotProduct(path, path);
    const double along = squared > 0 ? QPointF::dotProduct(point - line.p1(), path) / squared : 0;
    return QLineF(point, line.pointAt(std::clamp(along, 0.0, 1.0))).length();
}

Canvas::Canvas(QPainter& target, const MatchFacts& matchFacts, const Palette& colourScheme)
    : painter(target), facts(matchFacts), palette(colourScheme), colours(teamColours(matchFacts.match(), colourScheme)),
      em(QFontInfo(target.font()).pixelSize()) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::addHotspot(const QRectF& box, const QString& text, EventList events) {
    const double reach = std::min(box.width(), box.height()) / 2;
    const QRectF core = box.adjusted(reach, reach, -reach, -reach);
    hotspots.push_back({{core.topLeft(), core.bottomRight()}, reach, text, std::move(events)});
}

QFont TextStyle::fontFor(const QString& text) const {
    QFont font = rondoFont(size, weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    if (spacing != 0)
        font.setLetterSpacing(QFont::AbsoluteSpacing, spacing);
    // Beside digits and capitals Inter swaps punctuation for glyphs that a PDF cannot map back to text.
    static const QRegularExpression swapped(QStringLiteral("[-+:=<>()\\[\\]@*–·]"));
    static const QRegularExpression needsShaping(QStringLiteral("[\\p{M}\\x{0590}-\\x{1cff}]"));
    if (text.contains(swapped) && !text.contains(needsShaping))
        font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

double TextStyle::widthOf(const QString& text) const {
    return QFontMetricsF(fontFor(text)).horizontalAdvance(text);
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style) {
    static const QRegularExpression rightToLeftWords(
        QStringLiteral("([\\x{0590}-\\x{08ff}]+(?: [\\x{0590}-\\x{08ff}]+)*)"));
    QString line = text.simplified();
    if (!style.rightToLeft)
        line.replace(rightToLeftWords, QStringLiteral("\u200e\\1\u200e")); // between left-to-right marks
    // Measuring costs as much as painting, and no Latin letter is much wider than it is high.
    const bool surelyFits = double(line.size()) * (style.size + std::max(0.0, style.spacing)) <= box.width() &&
                            std::ranges::all_of(line, [](QChar letter) { return letter.unicode() < 0x250; });
    if (const double width = surelyFits ? 0 : style.widthOf(line); width > box.width()) {
        style.size = std::floor(style.size * std::max(0.8, box.width() / width));
        line = QFontMetricsF(style.fontFor(line)).elidedText(line, Qt::ElideRight, box.width() + 1);
    }
    const QFont before = painter.font();
    painter.setFont(style.fontFor(line));
    painter.setPen(style.colour);
    painter.drawText(
        box, int(style.alignment) | Qt::AlignAbsolute | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, line);
    painter.setFont(before);
}

QStringList wrappedLines(const QString& text, const TextStyle& style, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& paragraph : text.trimmed().split('\n')) {
        QTextLayout layout(paragraph, style.fontFor(paragraph));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width * 0.985); // a line on its own may be kerned differently
            lines << paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return lines;
}

void paintRule(QPainter& painter, double left, double right, double y, const QColor& colour, double width) {
    painter.fillRect(QRectF(left, y - width / 2, right - left, width), colour);
}

QString minuteOf(const MatchSetup& match, Moment moment) {
    const Micros minute = std::max<Micros>(0, match.matchClock(moment)) / (60 * oneSecond) + 1;
    const int last = match.minuteAt(moment);
    return (minute > last ? QStringLiteral("%1+%2").arg(last).arg(minute - last) : QString::number(minute)) +
           QChar(0x2032);
}

} // namespace rondo
