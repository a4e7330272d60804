#pragma once

#include <QImage>
#include <QPointer>
#include <QWidget>

#include <optional>

namespace rondo {

class VideoTool;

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
    /// Where the whole picture lies, which is larger than the widget when zoomed in.
    QRectF pictureRect() const;
    /// Lets `tool` paint over the picture and take its clicks, until it is destroyed or replaced. It may be null.
    void setTool(VideoTool* tool);

signals:
    void scaleChanged();
    /// With the left button on the picture, while there is no tool.
    void clicked(QPointF point, Qt::KeyboardModifiers modifiers);

protected:
    /// Paints what lies between the picture and the tool. The painter is antialiased and clipped to the picture.
    virtual void paintOver(QPainter& /*painter*/) {}

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Press : std::uint8_t { None, Still, Moving, Grabbed };

    void moveBy(QPointF offset);
    void showCursor();

    QImage picture_;
    double zoom_ = 1;
    QPointF centre_{0.5, 0.5}; ///< the fractions of the picture that are in the middle
    QPointer<VideoTool> tool_;
    Press press_ = Press::None;
    QPointF dragged_;
};

} // namespace rondo
