#pragma once

#include <QImage>
#include <QRectF>

#include <memory>
#include <optional>

// Follows one player through the frames of a video by their colours and shape, with no trained model. Pictures are
// RGB32, and all lengths are in their pixels.
namespace rondo {

/// The box around the player who stands at or near `point`. Without a `height`, which is that of a person at that
/// place, it is taken from what stands out from the grass. Nothing where only grass is near.
std::optional<QRectF> playerBoxAt(const QImage& picture, QPointF point, std::optional<double> height = {});

class PlayerFollower {
public:
    /// Learns the look of the player in `box`.
    PlayerFollower(const QImage& picture, const QRectF& box);
    ~PlayerFollower();

    /// Where the player was last seen, or is taken to be while hidden.
    QRectF box() const;
    /// Looks in the next frame, `seconds` later. The camera has moved the grass there by `shift`; `height` is that of a
    /// person there, where it is known. Returns whether the player was seen.
    bool follow(const QImage& picture, double seconds, QPointF shift, std::optional<double> height = {});

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Tells how a camera that is not calibrated pans from frame to frame.
class PanMeter {
public:
    PanMeter();
    ~PanMeter();

    /// How far the scene has moved since the last picture. Nothing after a cut.
    std::optional<QPointF> shiftTo(const QImage& picture);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace rondo
