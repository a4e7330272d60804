#pragma once

#include "ui/common/charts/plot.h"

#include <QRectF>

class QChart;
class QGraphicsScene;
class QPainter;

namespace rondo {

struct PlotPoint {
    int series = 0;
    int index = 0;
};

/// A plot laid out by Qt Charts, ready to paint on a widget, an image or a PDF page. It has no background of its own.
/// Needs a QApplication, and its thread.
class PlotScene {
public:
    /// `size` is in pixels as on screen: text is 11 to 13 high.
    PlotScene(Plot plot, const Palette& palette, QSizeF size);
    ~PlotScene();

    /// Scales it into `target`.
    void paint(QPainter& painter, const QRectF& target) const;
    QPointF pixelOf(QPointF value) const;
    /// The data point under or near `pixel`.
    std::optional<PlotPoint> pointAt(QPointF pixel) const;
    QString tipOf(PlotPoint point) const;

private:
    void paintCells(QPainter& painter, const PlotSeries& series) const;
    void paintLabels(QPainter& painter, const PlotSeries& series) const;

    Plot plot_; ///< with every range and colour decided
    Palette palette_;
    std::unique_ptr<QGraphicsScene> scene_;
    QChart* chart_;
};

/// Writes an SVG where `path` ends so, and else a PNG at twice the size. Throws Error.
void savePlot(const QString& path, const Plot& plot, const Palette& palette, QSize size = {800, 520});

} // namespace rondo
