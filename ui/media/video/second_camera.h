#pragma once

#include "ui/media/video/match_video_view.h"
#include "ui/media/video/video_player.h"

namespace rondo {

class VideoController;

/// The playhead's moment from the camera after the one that the video pane shows, without sound. It decodes only while
/// it is on screen.
class SecondCamera : public MatchVideoView {
    Q_OBJECT
public:
    explicit SecondCamera(VideoController& controller, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<VideoPlace> place() const;
    void follow();
    void refresh();

    VideoController& controller_;
    VideoPlayer player_;
};

} // namespace rondo
