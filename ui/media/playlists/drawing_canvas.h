#pragma once

#include "ui/media/playlists/clip_preview.h"

namespace rondo {

enum class DrawingTool : std::uint8_t { Arrow, Curve, Zone, Polygon, Spotlight, Link, Text, Move };

struct DrawingPen {
    DrawingTool tool = DrawingTool::Arrow;
    QString text;
    Rgb colour = Drawing().colour;
    bool dashed = false;
};

/// A frozen frame to draw on: with the mouse, or by moving a cross with the arrow keys and pressing Space for a click
/// or for each end of a drag.
class DrawingCanvas : public ClipPreview {
    Q_OBJECT
public:
    explicit DrawingCanvas(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows `freeze` in `clip`, in place of any at its time.
    void drawOn(const Clip& clip, const Freeze& freeze);
    const Freeze& freeze() const { return freeze_; }
    /// For the next drawings.
    void setPen(const DrawingPen& pen);
    /// Shows the frame that is `after` the freeze. There only the players whom drawings follow can be moved.
    void showLater(Micros after);
    void removeLast();
    /// Ends a drawing that is under way.
    void finish();
    bool isDrawing() const { return stroke_ || grip_; }

signals:
    /// At every change by the user, also while a drawing is under way.
    void drawingsChanged();
    /// Text was to be placed before any was typed.
    void textNeeded();

protected:
    const DrawingPen& pen() const { return pen_; }
    /// Lets go of the freeze, and leaves the picture to the caller.
    void clearDrawings();
    void press(QPointF point);
    void moveTo(QPointF point);
    void release(QPointF point);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The last drawing, while it is being made.
    struct Stroke {
        ClipPicture picture;
        QList<QPointF> trail; ///< of the mouse, since the last point was set
    };

    /// A point of a drawing that can be dragged.
    struct Handle {
        ClipPicture picture;
        std::size_t drawing = 0;
        std::optional<std::size_t> point; ///< none for the middle of an arrow
        QPointF shownAt;
        bool isLost = false; ///< its player is, so it stands where they were last seen
    };

    bool isMoving() const { return pen_.tool == DrawingTool::Move || after_ > 0; }
    std::optional<Anchor> anchorAt(const ClipPicture& picture, const Drawing& drawing, QPointF point, bool isRim) const;
    void begin(QPointF point);
    void stretchTo(QPointF point);
    void setCorner(QPointF point);
    std::vector<Handle> handles() const;
    std::optional<Handle> handleAt(QPointF point) const;
    void dragTo(QPointF point);
    void showDrawings();

    Clip clip_;
    Freeze freeze_;
    Micros after_ = 0;
    DrawingPen pen_;
    std::optional<Stroke> stroke_;
    std::optional<Handle> grip_;
    std::optional<QPointF> cross_;
};

} // namespace rondo
