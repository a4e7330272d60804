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

const PlayerTrack* trackedPlayerAt(const ClipPicture& picture, const Match& match, Moment moment, QPointF point) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks || !picture.ground())
        return nullptr;
    const PlayerTrack* nearest = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const PlayerTrack& track : tracks->players) {
        const Point place = tracks->placeAt(track, moment.time);
        if (!place.known() || track.key.number.isEmpty() || track.key.team == Team::None)
            continue;
        const double height = picture.heightAt(place);
        const double reach = std::max({0.7 * height, 1.5 * picture.ground()->scaleAt(place), 8.0});
        const double away = QLineF(picture.ground()->map(place) - QPointF(0, height / 2), point).length();
        if (away < reach && away < least) {
            nearest = &track;
            least = away;
        }
    }
    return nearest;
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
