#pragma once

#include <QWidget>

namespace rondo {

class VideoView;

/// A task that is done by pointing at a picture. The widget is its controls; while a VideoView has it as its tool, it
/// paints over that picture and takes its clicks. All points are in the view's coordinates.
class VideoTool : public QWidget {
    Q_OBJECT
public:
    virtual void paintOver(QPainter& painter, const VideoView& view) = 0;
    /// A press and release in one place, on nothing that it grabs.
    virtual void click(QPointF point, Qt::MouseButton button, const VideoView& view) = 0;
    /// Asked at each press of the left button. If so, drag() follows in place of moving the picture.
    virtual bool grabs(QPointF /*point*/, const VideoView& /*view*/) { return false; }
    virtual void drag(QPointF /*point*/, const VideoView& /*view*/) {}

signals:
    /// The picture needs painting again.
    void changed();
    /// The task is over, and the tool can go.
    void finished();
};

} // namespace rondo
