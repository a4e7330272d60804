#pragma once

#include "analysis/figures/figures.h"

#include <QWidget>

namespace rondo {

/// One figure from match to match: a pair of bars for a team and its opponent, and the team's running mean as a line.
class TrendView : public QWidget {
    Q_OBJECT
public:
    struct Step {
        QString opponent;
        QString description;
        std::array<double, 2> values{unknownValue, unknownValue}; ///< the team's, the opponent's
    };

    explicit TrendView(QWidget* parent = nullptr);

    void setSteps(std::vector<Step> steps, Figure figure, const QString& team);
    /// The column, from top to bottom, that a bar stands in.
    QRectF columnOf(int step, int side) const;

signals:
    void picked(int step, int side);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF field() const;
    /// The step and the side.
    std::optional<std::pair<int, int>> barAt(QPointF point) const;
    void paintKey(QPainter& painter) const;

    std::vector<Step> steps_;
    Figure figure_ = Figure::Xg;
    QString team_;
};

} // namespace rondo
