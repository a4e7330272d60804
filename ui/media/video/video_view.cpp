#include "ui/media/video/video_view.h"

#include "render/palette.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"
#include "ui/media/video/video_tool.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace rondo {

VideoView::VideoView(QWidget* parent) : QWidget(parent) {
    setDescription(this, tr("Video"), tr("Scroll to zoom, drag to move, double-click to see all"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 90);
}

void VideoView::setPicture(const QImage& picture) {
    if (picture.cacheKey() == picture_.cacheKey())
        return;
    const bool resized = std::exchange(picture_, picture).size() != picture.size();
    update();
    if (resized && !picture.isNull())
        emit scaleChanged();
}

QRectF VideoView::pictureRect() const {
    const QSizeF whole =
        QSizeF(picture_.isNull() ? QSize(16, 9) : picture_.size()).scaled(size(), Qt::KeepAspectRatio) * zoom_;
    const auto start = [](double room, double length, double centre) {
        return length <= room ? (room - length) / 2 : std::clamp(room / 2 - centre * length, room - length, 0.0);
    };
    return {{start(width(), whole.width(), centre_.x()), start(height(), whole.height(), centre_.y())}, whole};
}

int VideoView::widthNeeded() const {
    return qRound(pictureRect().width() * devicePixelRatio());
}

void VideoView::setTool(VideoTool* tool) {
    tool_ = tool;
    press_ = Press::None;
    if (tool)
        connect(tool, &VideoTool::changed, this, [this] { update(); });
    showCursor();
    update();
}

void VideoView::showCursor() {
    setCursor(tool_ ? Qt::CrossCursor : zoom_ > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void VideoView::moveBy(QPointF offset) {
    const QRectF moved = pictureRect().translated(offset);
    centre_ = {(width() / 2.0 - moved.left()) / moved.width(), (height() / 2.0 - moved.top()) / moved.height()};
    update();
}

void VideoView::zoomBy(double factor, std::optional<QPointF> anchor) {
    const QPointF fixed = anchor.value_or(QRectF(rect()).center());
    const QPointF inPicture = (fixed - pictureRect().topLeft()) / zoom_;
    zoom_ = std::clamp(zoom_ * factor, 1.0, 8.0);
    moveBy(fixed - inPicture * zoom_ - pictureRect().topLeft());
    showCursor();
    emit scaleChanged();
}

bool VideoView::event(QEvent* event) {
    const QKeyEvent* key = offeredKey(event);
    if (!key || zoom_ == 1 || arrowOf(*key).isNull())
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress)
        moveBy(arrowOf(*key) * -40);
    event->accept();
    return true;
}

void VideoView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Palette& colours = Palette::of(palette());
    const QRect target = pictureRect().toRect();
    for (const QRect& margin : QRegion(rect()) - (picture_.isNull() ? QRect() : target.adjusted(1, 1, -1, -1)))
        painter.fillRect(margin, colours.surface);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, picture_);
    if (!picture_.isNull()) {
        painter.save();
        painter.setClipRect(target);
        painter.setRenderHint(QPainter::Antialiasing);
        paintOver(painter);
        if (tool_)
            tool_->paintOver(painter, *this);
        painter.restore();
    }
    if (hasFocus()) {
        painter.setPen(QPen(colours.accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void VideoView::resizeEvent(QResizeEvent* /*event*/) {
    emit scaleChanged();
}

void VideoView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void VideoView::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
    const bool isGrabbed = tool_ && event->button() == Qt::LeftButton && tool_->grabs(dragged_, *this);
    press_ = isGrabbed ? Press::Grabbed : Press::Still;
}

void VideoView::mouseMoveEvent(QMouseEvent* event) {
    if (press_ == Press::Still && (event->position() - dragged_).manhattanLength() >= QApplication::startDragDistance())
        press_ = Press::Moving;
    if (press_ == Press::Moving)
        moveBy(event->position() - std::exchange(dragged_, event->position()));
    else if (press_ == Press::Grabbed && tool_)
        tool_->drag(event->position(), *this);
}

void VideoView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(press_, Press::None) != Press::Still || picture_.isNull() || !pictureRect().contains(dragged_))
        return;
    if (tool_)
        tool_->click(dragged_, event->button(), *this);
    else if (event->button() == Qt::LeftButton)
        emit clicked(dragged_, event->modifiers());
}

void VideoView::mouseDoubleClickEvent(QMouseEvent* event) {
    tool_ ? mousePressEvent(event) : zoomBy(0);
}

} // namespace rondo
