#pragma once

#include "media/video/yuv_picture.h"
#include "render/palette.h"

#include <QImage>

class QPainter;

namespace rondo {

struct CameraPose;

/// Films tracking data from high in the main stand, following the ball. As with a panoramic camera, the picture is a
/// moving window into one wide view, so the stadium is drawn only once.
class StadiumCamera {
public:
    static constexpr QSize pictureSize{640, 360};

    explicit StadiumCamera(MatchSetup match);

    /// RGB32 of pictureSize. Before and after the tracks, everyone stands still.
    QImage film(const PeriodTracks& tracks, Micros time);
    /// The same as the encoder takes it, for which only the players and the ball are converted. It lasts until the
    /// next call.
    const YuvPicture& filmForEncoder(const PeriodTracks& tracks, Micros time);
    /// How that picture shows the grass.
    CameraPose poseAt(const PeriodTracks& tracks, Micros time) const;

private:
    struct Projected {
        QPointF at;       ///< in the wide view
        double scale = 0; ///< pixels a metre there
    };

    Projected project(Point place, double height = 0) const;
    /// The middle of the picture in the wide view.
    double panAt(const PeriodTracks& tracks, Micros time) const;
    /// The left edge of the picture in the wide view.
    int leftAt(const PeriodTracks& tracks, Micros time) const;
    void paintStadium();
    void paintGoal(QPainter& painter, int sign) const;
    /// Paints the players and the ball on a picture whose left edge is at `left` in the wide view.
    void paintPlay(QImage& picture, int left, const PeriodTracks& tracks, Micros time);
    void paintPlayers(QPainter& painter, const PeriodTracks& tracks, Micros time);
    void paintBall(QPainter& painter, const PeriodTracks& tracks, Micros time) const;
    const QImage& figure(QRgb shirt, int height, int stride);

    MatchSetup match_;
    TeamColours colours_;
    QImage stadium_;
    YuvPicture encodedStadium_; ///< made on first use, as are the next two
    YuvPicture encodedPicture_;
    QImage layer_;
    std::map<std::tuple<QRgb, int, int>, QImage> figures_;
};

} // namespace rondo
