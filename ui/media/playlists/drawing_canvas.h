#pragma once

#include "ui/media/playlists/clip_preview.h"

namespace rondo {

/// A frozen frame to draw on: by dragging, or by moving a cross with the arrow keys and pressing Space at each end.
class DrawingCanvas : public ClipPreview {
    Q_OBJECT
public:
    DrawingCanvas(Workspace& workspace, const Clip& clip, const Freeze& freeze);

    const std::vector<Drawing>& drawings() const { return freeze_.drawings; }
    /// Its kind, colour and text go to the next drawings.
    void setPen(const Drawing& pen) { pen_ = pen; }
    void removeLast();

signals:
    void drawingsChanged();
    /// Text was to be placed before any was typed.
    void textNeeded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF onSurface(QPointF point, Drawing::Surface surface) const;
    void begin(QPointF point);
    void stretchTo(QPointF point);
    void end();
    void showDrawings();

    Clip clip_;
    Freeze freeze_;
    Drawing pen_;
    bool drawing_ = false; ///< the last drawing is not finished
    std::optional<QPointF> cross_;
};

} // namespace rondo
