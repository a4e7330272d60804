#pragma once

#include "analysis/xg/xg_explanation.h"
#include "ui/analysis/shots/goal_up_transform.h"

#include <QWidget>

namespace rondo {

/// A shot's players and triangle over a heat map of xG. The mouse and the arrow keys move them.
class FreezeFrameView : public QWidget {
    Q_OBJECT
public:
    FreezeFrameView();

    const ShotSituation& situation() const { return situation_; }
    /// `team` shoots, in `match`'s colours. The view is framed around the shot.
    void setShot(const ShotSituation& situation, const MatchSetup& match, Team team);
    /// Keeps the framing.
    void setSituation(const ShotSituation& situation);
    /// Empty for none.
    void setSurface(const XgSurface& surface);
    QPointF pointOf(Point place) const { return transform().map(place); }

    QSize minimumSizeHint() const override { return {300, 190}; }

signals:
    /// By the user.
    void moved();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    GoalUpTransform transform() const { return {rect(), depth_, halfWidth_}; }
    /// 0 is the shooter, and the other players follow.
    Point& placeOf(std::size_t figure) { return figure == 0 ? situation_.place : situation_.players[figure - 1].place; }
    std::optional<std::size_t> figureAt(QPointF point);
    void moveActive(Point place);
    void paintHeatKey(QPainter& painter, const Palette& colours) const;

    ShotSituation situation_;
    MatchSetup match_;
    Team team_ = Team::Home;
    QImage heat_;
    double depth_ = 25;
    double halfWidth_ = 22;
    std::size_t active_ = 0;
    QPointF grip_; ///< from the mouse to the middle of the figure that it holds
};

} // namespace rondo
