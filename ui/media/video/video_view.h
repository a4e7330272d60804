#pragma once

#include <QImage>
#include <QWidget>

namespace rondo {

/// A picture that can be zoomed with the wheel and moved by dragging, or by the arrow keys while it has the focus.
class VideoView : public QWidget {
    Q_OBJECT
public:
    explicit VideoView(QWidget* parent = nullptr);

    void setPicture(const QImage& picture);
    const QImage& picture() const { return picture_; }
    /// 1 shows all of the picture.
    double zoom() const { return zoom_; }
    /// Keeps what is at `anchor`, or in the middle, in its place.
    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// The width of the whole picture in device pixels.
    int widthNeeded() const;

signals:
    void scaleChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QRectF pictureRect() const;
    void moveBy(QPointF offset);

    QImage picture_;
    double zoom_ = 1;
    QPointF centre_{0.5, 0.5}; ///< the fractions of the picture that are in the middle
    QPointF dragged_;
};

} // namespace rondo
