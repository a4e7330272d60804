#pragma once

#include "match/playlist.h"

#include <QWidget>

namespace rondo {

/// A clip on a strip of the seconds around it, with a handle at each end.
class TrimBar : public QWidget {
    Q_OBJECT
public:
    explicit TrimBar(QWidget* parent = nullptr);

    /// The handles stay within `limits`.
    void setClip(const Clip& clip, Stretch limits);
    /// The time that is on screen, in the clip's period.
    void setShownTime(std::optional<Micros> time);
    double xOf(Micros time) const;

signals:
    /// By a click on the strip, or a handle on its way.
    void timeChosen(rondo::Micros time);
    /// A handle was let go, or moved by a key.
    void trimmed(rondo::Stretch span, bool byKey);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    using End = Micros Stretch::*;

    Micros timeAt(double x) const;
    /// Null away from both handles.
    End handleAt(double x) const;
    void moveEnd(End end, Micros time);

    Clip clip_;
    Stretch limits_;
    Stretch strip_;
    std::optional<Micros> shown_;
    End dragged_ = nullptr;
    double grabOffset_ = 0; ///< from the end that is dragged to the mouse
    Stretch beforeDrag_;
};

} // namespace rondo
