#include "media/clips/clip_painter.h"

#include "base/tr.h"
#include "media/clips/drawing_painter.h"
#include "render/move_painter.h"
#include "render/overlay.h"
#include "render/scene_painter.h"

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
void paintRecentEvents(QPainter& painter, const PitchTransform& transform, const CountedMatch& match, Moment moment) {
    constexpr Micros fade = 4 * oneSecond;
    auto event = std::ranges::lower_bound(match.counted, moment - fade, {}, &Event::at);
    for (; event != match.counted.end() && (*event)->at <= moment; ++event) {
        painter.setOpacity(1 - double(moment.time - (*event)->at.time) / fade);
        paintEventOverlay(painter, transform, match, **event, Palette::dark());
    }
    painter.setOpacity(1);
}

void paintPlay(QPainter& painter, const PitchTransform& transform, const ClipFrame& frame) {
    const Palette& palette = Palette::dark();
    const Moment moment = frame.instant.moment;
    const PlayerKey& player = frame.clip.player;
    const Event* event = frame.match.findEvent(frame.clip.event);
    paintPitchLayers(painter, transform, frame.match, moment, frame.clip.layers, palette);
    if (frame.match.tracks(moment.period))
        paintScene(painter, transform, frame.match, moment, palette,
                   {.highlighted = player.number.isEmpty() ? std::nullopt : std::optional(player)});
    else if (event && event->context.move >= 0)
        paintMove(painter, transform, frame.match, *event, moment, palette);
    else
        paintRecentEvents(painter, transform, frame.match, moment);
    if (event && event->at <= moment)
        paintEventOverlay(painter, transform, frame.match, *event, palette);
}

/// Around the places where the clip's event begins and ends.
QList<QRectF> aroundEvent(const ClipPicture& picture, const ClipFrame& frame) {
    QList<QRectF> areas;
    const Event* event = frame.match.findEvent(frame.clip.event);
    if (!event || !picture.ground())
        return areas;
    const QPointF reach = QPointF(1, 1) * picture.shown.height() / 20;
    for (const Point place : {event->place, event->endPlace})
        if (const QPointF point = place.known() ? picture.ground()->map(place) : fromPlace({}); toPlace(point).known())
            areas << QRectF(point - reach, point + reach);
    return areas;
}

} // namespace

ClipView viewShowing(const Clip& clip, const Clip::Instant& instant, ClipView chosen) {
    std::set<Drawing::Surface> surfaces;
    for (const Freeze* freeze : freezesShown(clip, instant))
        for (const Drawing& drawing : freeze->drawings)
            surfaces.insert(drawing.surface);
    if (chosen != ClipView::Video || !surfaces.contains(Drawing::Surface::Pitch))
        return chosen;
    return surfaces.size() > 1 ? ClipView::Both : ClipView::Pitch;
}

bool hasPlayOnPitch(const Match& match, const Clip& clip) {
    const auto first = std::ranges::lower_bound(match.events, clip.span.start(), {}, &Event::at);
    const auto last = std::ranges::lower_bound(match.events, clip.span.start() + clip.span.duration(), {}, &Event::at);
    return match.tracks(clip.span.period) ||
           std::any_of(first, last, [](const Event& event) { return event.place.known(); });
}

QString videoAwayNotice(const MatchSetup& match) {
    return Tr::tr("The video of “%1” is not available").arg(match.displayTitle());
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

std::vector<ClipPicture> ClipFrame::pictures() const {
    std::vector<ClipPicture> pictures;
    if (video && !layout.video.isEmpty()) {
        const QRectF whole = wholePicture(layout.video, clip.zoom);
        pictures.push_back({.shown = layout.video,
                            .whole = whole,
                            .camera = viewOf(*video, videoTime, match.pitch, whole),
                            .angle = video->angle});
    }
    if (!layout.pitch.isEmpty()) {
        // A zoom that was set on the video says nothing of where on the pitch to look.
        const bool isFilmed = findInVideos(match.videos, instant.moment).has_value();
        const QRectF whole = wholePicture(layout.pitch, isFilmed ? Zoom() : clip.zoom);
        pictures.push_back({layout.pitch, whole, PitchTransform(match.pitch, whole, false, pitchMargin)});
    }
    return pictures;
}

void ClipPainter::paint(QPainter& painter, const ClipFrame& frame, const QImage& picture, bool captions) {
    const ClipLayout& layout = frame.layout;
    if (picture.isNull() || layout.video != layout.area)
        painter.fillRect(layout.area, Qt::black);
    if (!layout.video.isEmpty()) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setClipRect(layout.video, Qt::IntersectClip);
        painter.drawImage(wholePicture(layout.video, frame.clip.zoom), picture);
        painter.restore();
    }
    paintOverVideo(painter, frame, captions);
}

void ClipPainter::paintOverVideo(QPainter& painter, const ClipFrame& frame, bool captions) {
    const std::vector<ClipPicture> pictures = frame.pictures();
    if (pictures.empty())
        return;
    QList<QRectF> avoided = aroundEvent(pictures.front(), frame);
    for (const ClipPicture& picture : pictures) {
        painter.save();
        painter.setClipRect(picture.shown, Qt::IntersectClip);
        if (picture.pitch) {
            paintGrass(painter, picture);
            paintPlay(painter, *picture.pitch, frame);
        } else if (picture.camera) {
            paintOverlay(painter, *picture.camera, frame.match, frame.instant.moment, frame.clip.layers,
                         Palette::dark());
        }
        avoided << paintDrawings(painter, picture, frame.match, frame.clip, frame.instant);
        painter.restore();
    }
    if (captions)
        caption_.paint(painter, pictures.front().shown, frame.match, frame.clip, frame.instant, avoided);
    if (!frame.notice.isEmpty())
        paintNotice(painter, pictures.front().shown, frame.notice);
}

void ClipPainter::paintGrass(QPainter& painter, const ClipPicture& picture) {
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (picture.shown.size() * ratio).toSize();
    if (grass_.size() != pixels || grassTransform_ != picture.pitch) {
        grass_ = QImage(pixels, QImage::Format_RGB32);
        grass_.fill(Palette::dark().grass);
        grassTransform_ = picture.pitch;
        QPainter grassPainter(&grass_);
        grassPainter.scale(ratio, ratio);
        grassPainter.translate(-picture.shown.topLeft());
        paintPitch(grassPainter, *picture.pitch, Palette::dark());
    }
    painter.drawImage(picture.shown, grass_);
}

} // namespace rondo
