#pragma once

#include "match/roster.h"
#include "media/camera/camera_view.h"
#include "ui/media/video/video_view.h"

namespace rondo {

class Workspace;

/// A frame of one of the match's videos. Where that is calibrated, the layers that are switched on and the selected
/// event lie on its grass, and a click names a place on the pitch.
class MatchVideoView : public VideoView {
    Q_OBJECT
public:
    explicit MatchVideoView(Workspace& workspace, QWidget* parent = nullptr);

    /// `frame` is where `picture` starts in its video; nothing for a picture of no file.
    void showFrame(const QImage& picture, std::optional<VideoPlace> frame);
    std::optional<VideoPlace> frame() const;
    /// In this widget's coordinates; nothing where the pitch is not known in the frame.
    std::optional<CameraView> cameraView() const;
    /// Whether the pitch's lines are drawn, by which the calibration can be judged.
    void setShowsLines(bool showsLines);

signals:
    /// Without a tool. `player` is the tracked one under the pointer, and `place` is then where they stand.
    void placeClicked(rondo::Point place, const std::optional<rondo::PlayerKey>& player,
                      Qt::KeyboardModifiers modifiers);

protected:
    void paintOver(QPainter& painter) override;

private:
    std::optional<Moment> moment() const;
    void pick(QPointF point, Qt::KeyboardModifiers modifiers);
    void paintSelection(QPainter& painter, const CameraView& view, Moment now) const;

    Workspace& workspace_;
    std::optional<VideoPlace> frame_;
    bool showsLines_ = false;
};

} // namespace rondo
