#pragma once

#include "match/counted_match.h"

#include <QImage>
#include <QPainter>

namespace rondo {

enum class ClipView : std::uint8_t { Video, Pitch, Both };

/// `chosen`, except that the pitch comes in for a freeze that was drawn on it. `freeze` may be null.
ClipView viewShowing(const Freeze* freeze, ClipView chosen);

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

/// Paints one instant of a clip, for the screen and for exported video alike.
class ClipPainter {
public:
    void paint(QPainter& painter, const ClipLayout& layout, const Match& match, const Clip& clip, Clip::Instant instant,
               const QImage& picture);
    /// The clip's title and note, and the match clock, along the bottom.
    static void paintCaption(QPainter& painter, const ClipLayout& layout, const MatchSetup& match, const Clip& clip,
                             Moment moment);

private:
    void paintPitchAt(QPainter& painter, const QRect& area, const Match& match, const Clip& clip, Moment moment);

    QImage grass_;
    Pitch grassPitch_;
};

} // namespace rondo
