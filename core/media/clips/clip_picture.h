#pragma once

#include "match/counted_match.h"
#include "media/camera/camera_view.h"
#include "render/pitch_transform.h"

// Where the points of drawings lie: in time, and in a painter's coordinates.
namespace rondo {

inline Point toPlace(QPointF at) {
    return {at.x(), at.y()};
}

inline QPointF fromPlace(Point place) {
    return {place.x, place.y};
}

/// One of a clip's pictures, the video or the drawn pitch, in a painter's coordinates.
struct ClipPicture {
    QRectF shown;
    QRectF whole;                        ///< larger than `shown` where the clip zooms in
    std::optional<PitchTransform> pitch; ///< set for the drawn pitch
    std::optional<CameraView> camera;    ///< set for a frame of a calibrated video
    int angle = 0;                       ///< of the video

    /// Null for a video that is not calibrated at this frame.
    const Projection* ground() const;
    bool shows(const Freeze& freeze, const Drawing& drawing) const;
    /// What a drawing that begins at `point` lies on: the grass wherever the picture is known to show it.
    Drawing::Surface surfaceAt(QPointF point) const;
    /// `surface` is one that this picture shows. Both give NaN where the camera does not see the ground.
    QPointF map(QPointF at, Drawing::Surface surface) const;
    QPointF unmap(QPointF point, Drawing::Surface surface) const;
    /// How tall a player at `place` is in the picture; 0 on the drawn pitch.
    double heightAt(Point place) const;
};

/// The rectangle of the whole picture, where `shown` shows the part that `zoom` chooses.
QRectF wholePicture(const QRectF& shown, const Zoom& zoom);

/// Where `anchor` is `after` its freeze, which is at `frozen`. Nothing where its player is not tracked then, or was
/// lost in the picture.
std::optional<QPointF> placeOf(const Anchor& anchor, const Match& match, Moment frozen, Micros after);

/// The tracked player whose body or mark is nearest to `point`, if any is within reach.
const PlayerTrack* trackedPlayerAt(const ClipPicture& picture, const PeriodTracks& tracks, Micros time, QPointF point);

/// The freezes whose drawings are shown at `instant`, the earliest first.
std::vector<const Freeze*> freezesShown(const Clip& clip, const Clip::Instant& instant);

/// The frame of video for `instant`. It is from the clip's camera, except that the camera which was drawn on comes in
/// while drawings are shown that the clip's camera cannot show.
std::optional<VideoPlace> videoShown(const std::vector<VideoSource>& videos, const Clip& clip,
                                     const Clip::Instant& instant);

} // namespace rondo
