#include "media/clips/caption_painter.h"

#include "render/palette.h"

namespace rondo {
namespace {

void paintBackdrop(QPainter& painter, const QRectF& box, double size) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 15, 19, 205));
    painter.drawRoundedRect(box, size / 3, size / 3);
}

bool hasBeenRead(const Clip& clip, const Clip::Instant& instant) {
    constexpr double lettersPerSecond = 15;
    const auto letters = double(clip.title.size() + clip.note.size());
    return !instant.freeze && toSeconds(instant.elapsed) > std::max(3.0, 1.5 + letters / lettersPerSecond);
}

} // namespace

QRectF CaptionPainter::place(const QRectF& area, QSizeF size, const QList<QRectF>& avoided) {
    const auto boxIn = [&](int corner) {
        return QRectF({corner % 2 == 0 ? area.left() : area.right() - size.width(),
                       corner / 2 == 0 ? area.bottom() - size.height() : area.top()},
                      size);
    };
    const auto hiddenBy = [&](int corner) {
        double hidden = 0;
        for (const QRectF& other : avoided) {
            const QRectF both = boxIn(corner).intersected(other);
            hidden += both.width() * both.height();
        }
        return hidden;
    };
    // The first of equals wins, which is the present corner.
    corner_ = std::ranges::min(std::array{corner_, 0, 2, 1, 3}, {}, hiddenBy);
    return boxIn(corner_);
}

void CaptionPainter::paint(QPainter& painter, const QRectF& area, const MatchSetup& match, const Clip& clip,
                           const Clip::Instant& instant, const QList<QRectF>& avoided) {
    if (std::exchange(span_, clip.span) != clip.span)
        corner_ = 0;
    const double size = area.height() / 32;
    const double widest = area.width() - 3 * size;
    const QFont titleFont = rondoFont(size, QFont::DemiBold);
    const QFont noteFont = rondoFont(size * 0.85);
    const QFontMetricsF titleMetrics(titleFont);
    const QFontMetricsF noteMetrics(noteFont);
    const bool isBrief = hasBeenRead(clip, instant);
    const QString clock = match.formatMoment(instant.moment, 0);
    // As wide as its widest digits, so that the title does not twitch as the clock runs.
    QString widestClock = clock;
    std::ranges::replace_if(
        widestClock, [](QChar letter) { return letter.isDigit(); }, QChar('4'));
    const double clockWidth =
        titleMetrics.horizontalAdvance(widestClock) + (isBrief || clip.title.isEmpty() ? 0 : size * 0.7);
    const QString title =
        isBrief ? QString() : titleMetrics.elidedText(clip.title.simplified(), Qt::ElideRight, widest - clockWidth);
    QStringList lines{noteMetrics.elidedText(clip.note.simplified(), Qt::ElideRight, 2.6 * widest),
                      noteMetrics.elidedText(clip.matchTitle.simplified(), Qt::ElideRight, widest)};
    lines.removeAll({});
    const QString note = isBrief ? QString() : lines.join('\n');
    const QSizeF noteSize =
        note.isEmpty() ? QSizeF(0, 0) : noteMetrics.boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, note).size();
    const QSizeF titleSize(clockWidth + titleMetrics.horizontalAdvance(title), size * 1.35);
    const QSizeF textSize(std::max(titleSize.width(), noteSize.width()) + 1, titleSize.height() + noteSize.height());

    const QMarginsF padding = QMarginsF(0.6, 0.35, 0.6, 0.3) * size;
    const QRectF box = place(area - QMarginsF(0.8, 0.7, 0.8, 0.7) * size, textSize.grownBy(padding), avoided);
    const QRectF text = box - padding;
    painter.save();
    paintBackdrop(painter, box, size);
    painter.setFont(titleFont);
    painter.setPen(Palette::dark().accent);
    painter.drawText(text, Qt::TextSingleLine, clock);
    painter.setPen(Qt::white);
    painter.drawText(text.adjusted(clockWidth, 0, 0, 0), Qt::TextSingleLine, title);
    painter.setFont(noteFont);
    painter.drawText(text.adjusted(0, titleSize.height(), 0, 0), Qt::TextWordWrap, note);
    painter.restore();
}

void paintSlide(QPainter& painter, const QRectF& area, const QString& title, const QString& text) {
    constexpr int flags = int(Qt::AlignHCenter) | Qt::TextWordWrap;
    const Palette& palette = Palette::dark();
    const QRectF room = area - QMarginsF(area.width(), area.height(), area.width(), area.height()) / 10;
    const auto fontsOf = [](double size) { return std::pair(rondoFont(size, QFont::DemiBold), rondoFont(size / 2)); };
    const auto sizeOf = [&](const QFont& font, const QString& words) {
        return words.isEmpty() ? QSizeF(0, 0) : QFontMetricsF(font).boundingRect(room, flags, words).size();
    };
    // Long texts get smaller letters, so that none is cut off.
    double size = std::min(area.height(), area.width() * 9 / 16) / 10;
    QSizeF titleSize;
    double height = 0;
    for (;; size *= 0.85) {
        const QSizeF textSize = sizeOf(fontsOf(size).second, text);
        titleSize = sizeOf(fontsOf(size).first, title);
        height = titleSize.height() + size + textSize.height();
        if (size < 8 || (height <= room.height() && std::max(titleSize.width(), textSize.width()) <= room.width()))
            break;
    }
    const double top = room.center().y() - height / 2;
    const double rule = top + titleSize.height() + 0.4 * size;
    painter.save();
    painter.fillRect(area, palette.window);
    painter.fillRect(QRectF(room.center().x() - size, rule, 2 * size, size / 14), palette.accent);
    painter.setPen(palette.text);
    painter.setFont(fontsOf(size).first);
    painter.drawText(QRectF(room.left(), top, room.width(), height), flags, title);
    painter.setFont(fontsOf(size).second);
    painter.drawText(QRectF(room.left(), rule + 0.6 * size, room.width(), height), flags, text);
    painter.restore();
}

void paintNotice(QPainter& painter, const QRectF& area, const QString& text) {
    const double size = area.height() / 34;
    const QFontMetricsF metrics(rondoFont(size));
    const QString line = metrics.elidedText(text, Qt::ElideMiddle, area.width() - 4 * size);
    QRectF box(0, 0, metrics.horizontalAdvance(line) + 1.4 * size, 1.9 * size);
    box.moveCenter({area.center().x(), area.top() + 3.6 * size});
    painter.save();
    paintBackdrop(painter, box, size);
    painter.setFont(rondoFont(size));
    painter.setPen(Palette::dark().warning);
    painter.drawText(box, Qt::AlignCenter, line);
    painter.restore();
}

} // namespace rondo
