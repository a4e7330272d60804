#pragma once

#include "document/workspace.h"
#include "library/sets/shown_shots.h"

#include <QWidget>

namespace rondo {

/// A picture of shots, each of which has a tooltip and can be picked by a click, or in turn by the arrow keys.
class ShotCanvas : public QWidget {
    Q_OBJECT
public:
    ShotCanvas(const QString& name, const QString& description);

    void setSelected(std::optional<ShotIndex> shot);
    /// Where a shot was last drawn.
    std::optional<QPointF> pointOf(ShotIndex shot) const;

signals:
    void picked(rondo::ShotIndex shot);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    ShownShotsPtr shots_;
    std::optional<ShotIndex> selected_;
    std::vector<std::pair<QPointF, ShotIndex>> drawn_; ///< in the order of the arrow keys

private:
    std::optional<ShotIndex> shotNear(QPointF point) const;
};

/// One match on the whole pitch, or many towards one goal.
class ShotMapView : public ShotCanvas {
    Q_OBJECT
public:
    explicit ShotMapView(Jobs& jobs);

    /// Shows those of `shots` that are `chosen`.
    void setShots(ShownShotsPtr shots, std::vector<ShotIndex> chosen);
    QSize minimumSizeHint() const override { return {320, 220}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Picture;

    Jobs& jobs_;
    std::vector<ShotIndex> chosen_;
    QImage image_;
    std::optional<std::tuple<QSize, double, bool>> renderedFor_; ///< size, pixel ratio and dark theme
};

/// The xG race of one match, over its chances of each result.
class RaceView : public ShotCanvas {
    Q_OBJECT
public:
    RaceView();

    void setMatch(ShownShotsPtr shots, std::size_t match);
    QSize minimumSizeHint() const override { return {320, 170}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::size_t match_ = 0;
};

} // namespace rondo
