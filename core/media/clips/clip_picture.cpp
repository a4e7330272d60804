#include "media/clips/clip_picture.h"

#include <QLineF>

namespace rondo {

const Projection* ClipPicture::ground() const {
    if (pitch)
        return &*pitch;
    return camera ? &*camera : nullptr;
}

bool ClipPicture::shows(const Freeze& freeze, const Drawing& drawing) const {
    switch (drawing.surface) {
    case Drawing::Surface::Video: return !pitch && angle == freeze.angle;
    case Drawing::Surface::Pitch: return pitch.has_value();
    case Drawing::Surface::Grass: return ground() != nullptr;
    }
    return false;
}

Drawing::Surface ClipPicture::surfaceAt(QPointF point) const {
    constexpr double surround = 8; // metres
    if (pitch)
        return Drawing::Surface::Pitch;
    return camera && camera->pitch().contains(camera->unmap(point), surround) ? Drawing::Surface::Grass
                                                                              : Drawing::Surface::Video;
}

QPointF ClipPicture::map(QPointF at, Drawing::Surface surface) const {
    return surface == Drawing::Surface::Video
               ? whole.topLeft() + QPointF(at.x() * whole.width(), at.y() * whole.height())
               : ground()->map(toPlace(at));
}

QPointF ClipPicture::unmap(QPointF point, Drawing::Surface surface) const {
    const QPointF offset = point - whole.topLeft();
    return surface == Drawing::Surface::Video ? QPointF(offset.x() / whole.width(), offset.y() / whole.height())
                                              : fromPlace(ground()->unmap(point));
}

double ClipPicture::heightAt(Point place) const {
    return camera ? personHeight * camera->uprightScaleAt(place) : 0;
}

QRectF wholePicture(const QRectF& shown, const Zoom& zoom) {
    const double factor = std::max(1.0, zoom.factor);
    const auto hidden = [&](double centre) { return std::clamp(centre * factor - 0.5, 0.0, factor - 1); };
    return {shown.topLeft() -
                QPointF(hidden(zoom.centre.x()) * shown.width(), hidden(zoom.centre.y()) * shown.height()),
            shown.size() * factor};
}

std::optional<QPointF> placeOf(const Anchor& anchor, const Match& match, Moment frozen, Micros after) {
    if (after <= 0)
        return anchor.at;
    if (!anchor.player.number.isEmpty()) {
        const PeriodTracks* tracks = match.tracks(frozen.period);
        const PlayerTrack* track = tracks ? tracks->find(anchor.player) : nullptr;
        const Point place = track ? tracks->placeAt(*track, frozen.time + after) : Point();
        return place.known() ? std::optional(fromPlace(place)) : std::nullopt;
    }
    if (anchor.path.isEmpty())
        return anchor.at;
    const auto next = std::ranges::lower_bound(anchor.path, after, {}, &Waypoint::after);
    if (next == anchor.path.end())
        return std::nullopt;
    const Waypoint from = next == anchor.path.begin() ? Waypoint{0, anchor.at} : *std::prev(next);
    return from.at + (next->at - from.at) * (double(after - from.after) / double(next->after - from.after));
}

const PlayerTrack* trackedPlayerAt(const ClipPicture& picture, const PeriodTracks& tracks, Micros time, QPointF point) {
    const double reach = picture.pitch ? 1.5 : 0.6; // metres
    constexpr double leastReach = 6;                // pixels
    const Projection* ground = picture.ground();
    const PlayerTrack* found = nullptr;
    double nearest = std::numeric_limits<double>::infinity();
    for (const PlayerTrack& track : tracks.players) {
        const Point place = tracks.placeAt(track, time);
        if (!ground || !place.known() || track.key.team == Team::None)
            continue;
        const QPointF feet = ground->map(place);
        const double head = feet.y() - picture.heightAt(place);
        const double away = QLineF(point, {feet.x(), std::max(head, std::min(point.y(), feet.y()))}).length();
        if (away < std::min(nearest, std::max(leastReach, reach * ground->scaleAt(place)))) {
            nearest = away;
            found = &track;
        }
    }
    return found;
}

std::vector<const Freeze*> freezesShown(const Clip& clip, const Clip::Instant& instant) {
    std::vector<const Freeze*> shown;
    for (const Freeze& freeze : clip.freezes) {
        const Micros after = instant.moment.time - freeze.time;
        const bool stays = freeze.stay > 0 && after >= 0 && after <= freeze.stay &&
                           clip.span.contains({clip.span.period, freeze.time});
        if (stays || (instant.freeze && after == 0))
            shown.push_back(&freeze);
    }
    return shown;
}

std::optional<VideoPlace> videoShown(const std::vector<VideoSource>& videos, const Clip& clip,
                                     const Clip::Instant& instant) {
    const std::optional<VideoPlace> own = findInVideos(videos, instant.moment, clip.angle);
    const std::vector<const Freeze*> shown = freezesShown(clip, instant);
    if (!own || shown.empty())
        return own;
    const Freeze& freeze = *shown.back();
    const bool isCalibrated = !videos[own->source].camera->calibrations.empty();
    const bool needsItsCamera = std::ranges::any_of(freeze.drawings, [&](const Drawing& drawing) {
        return drawing.surface == Drawing::Surface::Video ||
               (drawing.surface == Drawing::Surface::Grass && !isCalibrated);
    });
    const std::optional<VideoPlace> drawnOn = findInVideos(videos, instant.moment, freeze.angle);
    return needsItsCamera && drawnOn && videos[drawnOn->source].angle == freeze.angle ? drawnOn : own;
}

} // namespace rondo
