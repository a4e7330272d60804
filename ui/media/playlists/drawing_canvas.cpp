#include "ui/media/playlists/drawing_canvas.h"

#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"

#include <QPainter>

namespace rondo {

DrawingCanvas::DrawingCanvas(Workspace& workspace, const Clip& clip, const Freeze& freeze)
    : ClipPreview(workspace), clip_(clip), freeze_(freeze) {
    setDescription(this, tr("Frozen frame"),
                   tr("Drag to draw; or move with the arrow keys and press Space at each end"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    setMinimumSize(480, 270);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    showDrawings();
}

void DrawingCanvas::showDrawings() {
    clip_.setFreeze(freeze_);
    showInstant(clip_, {clip_.span.period, freeze_.time}, true, 0);
    emit drawingsChanged();
}

void DrawingCanvas::removeLast() {
    drawing_ = false;
    if (!freeze_.drawings.empty())
        freeze_.drawings.pop_back();
    showDrawings();
}

QPointF DrawingCanvas::onSurface(QPointF point, Drawing::Surface surface) const {
    const QRectF area = surface == Drawing::Surface::Video ? clipLayout().video : clipLayout().pitch;
    const QPointF offset = point - area.topLeft();
    return {std::clamp(offset.x() / area.width(), 0.0, 1.0), std::clamp(offset.y() / area.height(), 0.0, 1.0)};
}

void DrawingCanvas::begin(QPointF point) {
    const bool onVideo = clipLayout().video.contains(point.toPoint());
    if (!onVideo && !clipLayout().pitch.contains(point.toPoint()))
        return;
    if (pen_.kind == Drawing::Kind::Text && pen_.text.trimmed().isEmpty())
        return emit textNeeded();
    Drawing drawing = pen_;
    drawing.surface = onVideo ? Drawing::Surface::Video : Drawing::Surface::Pitch;
    drawing.points.assign(2, {onSurface(point, drawing.surface)});
    if (drawing.kind != Drawing::Kind::Text)
        drawing.text.clear();
    freeze_.drawings.push_back(drawing);
    drawing_ = true;
    showDrawings();
}

void DrawingCanvas::stretchTo(QPointF point) {
    if (!drawing_)
        return;
    Drawing& drawing = freeze_.drawings.back();
    drawing.points[1].at = onSurface(point, drawing.surface);
    if (drawing.kind == Drawing::Kind::Text)
        drawing.points[0].at = drawing.points[1].at;
    showDrawings();
}

void DrawingCanvas::end() {
    if (!std::exchange(drawing_, false))
        return;
    constexpr double smallest = 0.01;
    constexpr double usualSpotlight = 0.04;
    Drawing& drawing = freeze_.drawings.back();
    if (drawing.kind == Drawing::Kind::Text || QLineF(drawing.points[0].at, drawing.points[1].at).length() >= smallest)
        return;
    if (drawing.kind == Drawing::Kind::Spotlight)
        drawing.points[1].at = drawing.points[0].at + QPointF(usualSpotlight, 0);
    else
        freeze_.drawings.pop_back();
    showDrawings();
}

void DrawingCanvas::mousePressEvent(QMouseEvent* event) {
    cross_.reset();
    end();
    if (event->button() == Qt::LeftButton)
        begin(event->position());
}

void DrawingCanvas::mouseMoveEvent(QMouseEvent* event) {
    stretchTo(event->position());
}

void DrawingCanvas::mouseReleaseEvent(QMouseEvent* event) {
    stretchTo(event->position());
    end();
}

void DrawingCanvas::keyPressEvent(QKeyEvent* event) {
    if (arrowOf(*event).isNull() && event->key() != Qt::Key_Space)
        return event->ignore();
    const QPointF moved =
        cross_.value_or(rect().center()) + arrowOf(*event) * (event->modifiers() & Qt::ShiftModifier ? 40 : 8);
    cross_ = {std::clamp<double>(moved.x(), 0, width() - 1), std::clamp<double>(moved.y(), 0, height() - 1)};
    stretchTo(*cross_);
    if (event->key() == Qt::Key_Space)
        drawing_ ? end() : begin(*cross_);
    update();
}

void DrawingCanvas::paintEvent(QPaintEvent* event) {
    ClipPreview::paintEvent(event);
    if (!cross_ || !hasFocus())
        return;
    QPainter painter(this);
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(Qt::white, 1)}) {
        painter.setPen(pen);
        painter.drawLine(*cross_ - QPointF(9, 0), *cross_ + QPointF(9, 0));
        painter.drawLine(*cross_ - QPointF(0, 9), *cross_ + QPointF(0, 9));
    }
}

} // namespace rondo
