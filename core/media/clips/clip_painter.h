#pragma once

#include "media/clips/caption_painter.h"
#include "media/clips/clip_picture.h"

#include <QImage>

namespace rondo {

enum class ClipView : std::uint8_t { Video, Pitch, Both };

/// `chosen`, except that the pitch comes in while drawings are shown that were made on it.
ClipView viewShowing(const Clip& clip, const Clip::Instant& instant, ClipView chosen);
/// Whether the drawn pitch has anything to show of `clip`: tracks, or an event with a place.
bool hasPlayOnPitch(const Match& match, const Clip& clip);
/// What a clip says in place of a video that is missing or has been replaced.
QString videoAwayNotice(const MatchSetup& match);

/// Where the video and the pitch go, side by side; one that is not shown has an empty rectangle.
struct ClipLayout {
    QRect area;
    QRect video;
    QRect pitch;

    /// With no `videoSize` the pitch is shown alone.
    static ClipLayout fit(const QRect& area, ClipView view, QSize videoSize, const Pitch& pitch);
    /// The size, `height` high, that the view fills without margins.
    static QSize naturalSize(int height, ClipView view, QSize videoSize, const Pitch& pitch);
};

/// One instant of a clip that is no slide.
struct ClipFrame {
    const CountedMatch& match;
    const Clip& clip;
    Clip::Instant instant;
    ClipLayout layout;
    const VideoSource* video = nullptr; ///< set where the layout has video
    Micros videoTime = 0;               ///< at which the video's frame starts
    QString notice;

    /// The video comes first, and is the one that the clip's zoom applies to.
    std::vector<ClipPicture> pictures() const;
};

/// Paints clips, for the screen and for exported video alike.
class ClipPainter {
public:
    /// `picture` is the video's whole frame, at any size.
    void paint(QPainter& painter, const ClipFrame& frame, const QImage& picture, bool captions);
    /// The same without the video's frame, for a layer that goes over it.
    void paintOverVideo(QPainter& painter, const ClipFrame& frame, bool captions);

private:
    void paintGrass(QPainter& painter, const ClipPicture& picture);

    QImage grass_;
    std::optional<PitchTransform> grassTransform_;
    CaptionPainter caption_;
};

} // namespace rondo
