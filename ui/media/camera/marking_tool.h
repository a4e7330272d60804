#pragma once

#include "match/match.h"
#include "media/camera/calibrate.h"
#include "ui/media/video/video_tool.h"

class QLabel;
class QPushButton;

namespace rondo {

class Jobs;
class LandmarkPicker;

/// Pairs clicks in a picture with landmarks on a small pitch, in either order, and fits the pitch to them as they come.
class MarkingTool : public VideoTool {
    Q_OBJECT
public:
    /// `moment` is the one that the picture shows.
    MarkingTool(Jobs& jobs, MatchPtr match, std::optional<Moment> moment, std::vector<PitchMark> marks);

    /// At the video's full size.
    void setPicture(const QImage& picture);
    const std::vector<PitchMark>& marks() const { return marks_; }
    /// Nothing while the marks are too few, do not fit, or are still being fitted.
    std::optional<CameraPose> pose() const;

    void paintOver(QPainter& painter, const VideoView& view) override;
    void click(QPointF point, Qt::MouseButton button, const VideoView& view) override;
    bool grabs(QPointF point, const VideoView& view) override;
    void drag(QPointF point, const VideoView& view) override;

private:
    void pickLandmark(Point place);
    void completeMark();
    void takeBack();
    void swapEnds();
    void refit();
    void refresh();
    bool isWrong(std::size_t mark) const;
    QString advice() const;

    Jobs& jobs_;
    MatchPtr match_;
    std::optional<Moment> moment_;
    QImage picture_;
    LandmarkPicker* picker_;
    QLabel* advice_;
    QPushButton* takeBack_;
    std::vector<PitchMark> marks_;
    std::optional<QPointF> openSeen_; ///< one half of the next mark
    Point openPlace_;                 ///< or the other
    std::size_t grabbed_ = 0;
    std::optional<CalibrationFit> fit_; ///< stays on screen until the next is ready
    bool isFitting_ = false;
    QString failure_;
};

} // namespace rondo
