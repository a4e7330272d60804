#pragma once

#include "ui/common/charts/plot_scene.h"

#include <QWidget>

class QToolButton;

namespace rondo {

/// Shows a Plot in the theme's colours, with tooltips and a button that saves it as PNG or SVG.
class ChartView : public QWidget {
    Q_OBJECT
public:
    explicit ChartView(QWidget* parent = nullptr);
    ~ChartView() override;

    const Plot& plot() const { return plot_; }
    /// Cheap: the chart is built when it is next painted.
    void setPlot(Plot plot);
    /// Where a value of the plot is in this widget.
    QPoint pixelOf(QPointF value);

    QSize sizeHint() const override { return {480, 320}; }
    QSize minimumSizeHint() const override { return {220, 160}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const PlotScene& scene();
    void askToSave(const QString& ending, const QString& nameFilter);

    Plot plot_;
    std::unique_ptr<PlotScene> scene_;
    QToolButton* saveButton_;
};

} // namespace rondo
