#pragma once

#include "media/camera/kits.h"

#include <QWidget>

namespace rondo {

enum class ShotRole : std::uint8_t { Shooter, Teammate, Opponent, Goalkeeper };

QString roleTitle(ShotRole role);
QColor roleColour(ShotRole role);

/// The picture of a shot with a ring at each player's feet. A click on the grass adds a player in the chosen role, a
/// click on a ring gives it that role, a drag moves it, and a right click removes it. The wheel zooms.
class PlayersCanvas : public QWidget {
    Q_OBJECT
public:
    /// `view` maps onto the pixels of `picture`.
    PlayersCanvas(QImage picture, const CameraView& view, const ShotPeople& people);

    ShotPeople people() const;
    void setRole(ShotRole role) { role_ = role; }
    QPointF pointOf(Point place) const { return view().map(place); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Ring {
        Point place;
        ShotRole role;
    };

    CameraView view() const;
    std::optional<std::size_t> ringAt(QPointF point) const;
    /// There is one shooter and one goalkeeper, so the last to have been that becomes an outfield player of their team.
    void giveRole(std::size_t ring);

    QImage picture_;
    CameraView pixels_;
    std::vector<Ring> rings_;
    ShotRole role_ = ShotRole::Opponent;
    std::optional<std::size_t> held_;
    QPointF pressedAt_;
    bool isDragging_ = false;
    double zoom_ = 1;
    QPointF shift_; ///< of the picture's middle from the widget's
};

} // namespace rondo
