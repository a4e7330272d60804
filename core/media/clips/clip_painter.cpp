#include "media/clips/clip_painter.h"

#include "media/clips/drawing_painter.h"
#include "render/scene_painter.h"

#include <QRegularExpression>

namespace rondo {
namespace {

constexpr double pitchMargin = 3.5; // metres

/// Width over height of the video and of the pitch; 0 for one that is not shown.
std::pair<double, double> shownShapes(ClipView view, QSize videoSize, const Pitch& pitch) {
    const bool showsVideo = view != ClipView::Pitch && !videoSize.isEmpty();
    const bool showsPitch = view != ClipView::Video || !showsVideo;
    return {showsVideo ? double(videoSize.width()) / videoSize.height() : 0,
            showsPitch ? (pitch.length + 2 * pitchMargin) / (pitch.width + 2 * pitchMargin) : 0};
}

/// Without tracking, the events of the last seconds are all that can move.
void paintRecentEvents(QPainter& painter, const PitchTransform& transform, const Match& match, Moment moment) {
    constexpr Micros fade = 4 * oneSecond;
    auto event = std::ranges::lower_bound(match.events, moment - fade, {}, &Event::at);
    for (; event != match.events.end() && event->at <= moment; ++event) {
        painter.setOpacity(1 - double(moment.time - event->at.time) / fade);
        if (event->review != Review::Rejected)
            paintEventOverlay(painter, transform, match, *event, Palette::dark());
    }
    painter.setOpacity(1);
}

} // namespace

ClipView viewShowing(const Freeze* freeze, ClipView chosen) {
    const auto isDrawnOn = [&](Drawing::Surface surface) {
        return freeze && std::ranges::count(freeze->drawings, surface, &Drawing::surface) > 0;
    };
    if (chosen != ClipView::Video || !isDrawnOn(Drawing::Surface::Pitch))
        return chosen;
    return isDrawnOn(Drawing::Surface::Video) ? ClipView::Both : ClipView::Pitch;
}

ClipLayout ClipLayout::fit(const QRect& area, ClipView view, QSize videoSize, const Pitch& pitch) {
    const auto [videoShape, pitchShape] = shownShapes(view, videoSize, pitch);
    const double height = std::min<double>(area.height(), area.width() / (videoShape + pitchShape));
    const QSize video(qRound(height * videoShape), qRound(height));
    const QSize field(qRound(height * pitchShape), qRound(height));
    const QPoint corner = area.topLeft() + QPoint((area.width() - video.width() - field.width()) / 2,
                                                  (area.height() - video.height()) / 2);
    return {area, {corner, video}, {corner + QPoint(video.width(), 0), field}};
}

QSize ClipLayout::naturalSize(int height, ClipView view, QSize videoSize, const Pitch& pitch) {
    const auto [videoShape, pitchShape] = shownShapes(view, videoSize, pitch);
    return {qRound(height * (videoShape + pitchShape)), height};
}

void ClipPainter::paint(QPainter& painter, const ClipLayout& layout, const Match& match, const Clip& clip,
                        Clip::Instant instant, const QImage& picture) {
    if (picture.isNull() || layout.video != layout.area)
        painter.fillRect(layout.area, Qt::black);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!layout.video.isEmpty()) {
        painter.drawImage(layout.video, picture);
        if (instant.freeze)
            paintDrawings(painter, layout.video, Drawing::Surface::Video, instant.freeze->drawings);
    }
    if (!layout.pitch.isEmpty()) {
        paintPitchAt(painter, layout.pitch, match, clip, instant.moment);
        if (instant.freeze)
            paintDrawings(painter, layout.pitch, Drawing::Surface::Pitch, instant.freeze->drawings);
    }
}

void ClipPainter::paintPitchAt(QPainter& painter, const QRect& area, const Match& match, const Clip& clip,
                               Moment moment) {
    const Palette& palette = Palette::dark();
    const QSize pixels = area.size() * painter.device()->devicePixelRatio();
    if (grass_.size() != pixels || grassPitch_ != match.pitch) {
        grass_ = QImage(pixels, QImage::Format_RGB32);
        grass_.fill(palette.grass);
        grassPitch_ = match.pitch;
        QPainter grassPainter(&grass_);
        paintPitch(grassPainter, PitchTransform(match.pitch, grass_.rect(), false, pitchMargin), palette);
    }
    painter.drawImage(area, grass_);
    painter.save();
    painter.setClipRect(area);
    const PitchTransform transform(match.pitch, area, false, pitchMargin);
    if (match.tracks(moment.period))
        paintScene(painter, transform, match, moment, palette,
                   {.highlighted = clip.player.number.isEmpty() ? std::nullopt : std::optional(clip.player)});
    else
        paintRecentEvents(painter, transform, match, moment);
    if (const Event* event = match.findEvent(clip.event); event && event->at <= moment)
        paintEventOverlay(painter, transform, match, *event, palette);
    painter.restore();
}

void ClipPainter::paintCaption(QPainter& painter, const ClipLayout& layout, const MatchSetup& match, const Clip& clip,
                               Moment moment) {
    const QRectF area = layout.video.isEmpty() ? layout.pitch : layout.video;
    const double size = area.height() / 32;
    const double widest = area.width() - 3 * size;
    const QFont titleFont = rondoFont(size, QFont::DemiBold);
    const QFont noteFont = rondoFont(size * 0.85);
    const QString clock = match.formatMoment(moment, 0);
    // As wide as its widest digits, so that the title does not twitch as the clock runs.
    const double clockWidth =
        QFontMetricsF(titleFont).horizontalAdvance(QString(clock).replace(QRegularExpression("\\d"), "4")) +
        (clip.title.isEmpty() ? 0 : size * 0.7);
    const QString title =
        QFontMetricsF(titleFont).elidedText(clip.title.simplified(), Qt::ElideRight, widest - clockWidth);
    const QString note = QFontMetricsF(noteFont).elidedText(clip.note.simplified(), Qt::ElideRight, 2.6 * widest);
    const QSizeF noteSize =
        note.isEmpty() ? QSizeF(0, 0)
                       : QFontMetricsF(noteFont).boundingRect({0, 0, widest, 0}, Qt::TextWordWrap, note).size();
    const QSizeF titleSize(clockWidth + QFontMetricsF(titleFont).horizontalAdvance(title), size * 1.35);

    QRectF text(0, 0, std::max(titleSize.width(), noteSize.width()) + 1, titleSize.height() + noteSize.height());
    text.moveBottomLeft(area.bottomLeft() + QPointF(1.4 * size, -size));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(12, 15, 19, 205));
    painter.drawRoundedRect(text.adjusted(-0.6 * size, -0.35 * size, 0.6 * size, 0.3 * size), size / 3, size / 3);
    painter.setFont(titleFont);
    painter.setPen(Palette::dark().accent);
    painter.drawText(text, Qt::TextSingleLine, clock);
    painter.setPen(Qt::white);
    painter.drawText(text.adjusted(clockWidth, 0, 0, 0), Qt::TextSingleLine, title);
    painter.setFont(noteFont);
    painter.drawText(text.adjusted(0, titleSize.height(), 0, 0), Qt::TextWordWrap, note);
    painter.restore();
}

} // namespace rondo
