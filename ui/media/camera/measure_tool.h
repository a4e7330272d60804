#pragma once

#include "match/geometry.h"
#include "ui/media/video/video_tool.h"

#include <vector>

class QLabel;

namespace rondo {

class MatchVideoView;

/// Measures between two clicks on the grass. The ends stay on their places, so they may be set in different frames.
class MeasureTool : public VideoTool {
    Q_OBJECT
public:
    explicit MeasureTool(const MatchVideoView& view);

    void paintOver(QPainter& painter, const VideoView& view) override;
    void click(QPointF point, Qt::MouseButton button, const VideoView& view) override;
    bool grabs(QPointF point, const VideoView& view) override;
    void drag(QPointF point, const VideoView& view) override;

private:
    void refresh();

    const MatchVideoView& view_;
    QLabel* result_;
    std::vector<Point> ends_;
    std::size_t grabbed_ = 0;
};

} // namespace rondo
