#include "ui/common/charts/plot_scene.h"

#include "base/files.h"
#include "base/format.h"
#include "base/tr.h"
#include "render/image_file.h"
#include "ui/common/charts/chart_builder.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>
#include <QSvgGenerator>

namespace rondo {

PlotScene::PlotScene(Plot plot, const Palette& palette, QSizeF size)
    : plot_(completedPlot(std::move(plot), palette)), palette_(palette), scene_(std::make_unique<QGraphicsScene>()),
      chart_(new QChart) {
    scene_->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene_->setSceneRect({{}, size});
    scene_->addItem(chart_);
    buildChart(*chart_, plot_, palette_, size);
    chart_->setMinimumSize(1, 1);
    chart_->resize(size);
    // The second pass knows how wide the labels of the first turned out.
    for (int pass = 0; pass < 2; ++pass) {
        chart_->layout()->invalidate();
        chart_->layout()->activate();
    }
}

PlotScene::~PlotScene() = default;

void PlotScene::paint(QPainter& painter, const QRectF& target) const {
    const QRectF source = scene_->sceneRect();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.topLeft());
    painter.scale(target.width() / source.width(), target.height() / source.height());
    scene_->render(&painter, source, source);
    for (const PlotSeries& series : plot_.series)
        series.kind == PlotSeries::Kind::Cells ? paintCells(painter, series) : paintLabels(painter, series);
    painter.restore();
}

QPointF PlotScene::pixelOf(QPointF value) const {
    const QRectF area = chart_->plotArea();
    const double across = (value.x() - *plot_.x.min) / (*plot_.x.max - *plot_.x.min);
    const double along = (value.y() - *plot_.y.min) / (*plot_.y.max - *plot_.y.min);
    return {area.left() + across * area.width(),
            area.top() + (plot_.y.categories.isEmpty() ? 1 - along : along) * area.height()};
}

std::optional<PlotPoint> PlotScene::pointAt(QPointF pixel) const {
    using Kind = PlotSeries::Kind;
    constexpr double reach = 14;
    if (!chart_->plotArea().adjusted(-reach, -reach, reach, reach).contains(pixel))
        return std::nullopt;
    std::optional<PlotPoint> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t s = 0; s < plot_.series.size(); ++s) {
        const PlotSeries& series = plot_.series[s];
        const bool isBar = series.kind == Kind::Bars || series.kind == Kind::Histogram;
        for (std::size_t i = 0; i < series.points.size() && series.kind != Kind::Guide; ++i) {
            QPointF offset = pixelOf(series.points[i]) - pixel;
            if (isBar) // the place along a bar only breaks ties
                (plot_.y.categories.isEmpty() ? offset.ry() : offset.rx()) /= 1000;
            // Markers win over the line that they sit on.
            const double apart = std::hypot(offset.x(), offset.y()) - (series.kind == Kind::Points ? 5 : 0);
            if (apart < least && (apart < reach || isBar || series.kind == Kind::Cells)) {
                least = apart;
                nearest = PlotPoint{int(s), int(i)};
            }
        }
    }
    return nearest;
}

QString PlotScene::tipOf(PlotPoint point) const {
    const PlotSeries& series = plot_.series[std::size_t(point.series)];
    if (point.index < series.pointTips.size())
        return series.pointTips[point.index];
    const auto describe = [](const PlotAxis& axis, double value) {
        const QString text = axis.categories.isEmpty() ? formatCompact(value) : axis.categories.value(qRound(value));
        return axis.title.isEmpty() ? text : Tr::tr("%1: %2").arg(axis.title, text);
    };
    const QPointF value = series.points[std::size_t(point.index)];
    return QStringList{series.name, describe(plot_.x, value.x()), describe(plot_.y, value.y())}.join('\n').trimmed();
}

void PlotScene::paintCells(QPainter& painter, const PlotSeries& series) const {
    painter.setFont(rondoFont(12));
    for (std::size_t i = 0; i < series.points.size(); ++i) {
        const QPointF half(0.5, 0.5);
        const QRectF cell = QRectF(pixelOf(series.points[i] - half), pixelOf(series.points[i] + half)).normalized();
        const QColor colour = i < series.pointColours.size() ? series.pointColours[i] : *series.colour;
        painter.fillRect(cell.adjusted(1, 1, -1, -1), colour);
        painter.setPen(colour.alphaF() < 0.6 ? palette_.text : textColourOn(colour));
        painter.drawText(cell, Qt::AlignCenter, series.pointLabels.value(qsizetype(i)));
    }
}

void PlotScene::paintLabels(QPainter& painter, const PlotSeries& series) const {
    constexpr double gap = 7;
    std::vector<QRectF> taken;
    painter.setFont(rondoFont(10));
    painter.setPen(series.kind == PlotSeries::Kind::Guide ? palette_.mutedText : palette_.text);
    for (std::size_t i = 0; i < std::min(series.points.size(), std::size_t(series.pointLabels.size())); ++i) {
        const QString& label = series.pointLabels[qsizetype(i)];
        const QPointF at = pixelOf(series.points[i]);
        const double width = painter.fontMetrics().horizontalAdvance(label);
        const bool fitsRight = at.x() + gap + width <= chart_->plotArea().right();
        const double height = painter.fontMetrics().height();
        QRectF box(fitsRight ? at.x() + gap : at.x() - gap - width, std::max(at.y() - height, chart_->plotArea().top()),
                   width, height);
        const bool climbs = i + 1 < series.points.size() && pixelOf(series.points[i + 1]).y() < at.y();
        if (series.kind == PlotSeries::Kind::Guide && climbs) // the line would cross a label above it
            box.moveTop(at.y());
        const double away = box.top() < chart_->plotArea().center().y() ? height : -height;
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(box); }))
            box.translate(0, away);
        if (!label.isEmpty())
            painter.drawText(taken.emplace_back(box), Qt::TextDontClip, label);
    }
}

void savePlot(const QString& path, const Plot& plot, const Palette& palette, QSize size) {
    constexpr int margin = 12;
    const QRect page({}, size);
    const int creditHeight = plot.credit.isEmpty() ? 0 : 30;
    const QRect content = page.adjusted(margin, margin, -margin, -margin - creditHeight);
    const PlotScene scene(plot, palette, content.size());
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(page, palette.surface);
        scene.paint(painter, content);
        painter.setFont(rondoFont(10));
        painter.setPen(palette.mutedText);
        painter.drawText(QRect(margin, content.bottom(), content.width(), creditHeight + margin),
                         Qt::AlignVCenter | Qt::TextWordWrap, plot.credit);
    };
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        return writeFile(path, [&](QIODevice& file) {
            QSvgGenerator svg;
            svg.setOutputDevice(&file);
            svg.setSize(size);
            svg.setViewBox(page);
            paintOn(svg);
        });
    }
    QImage image(size * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintOn(image);
    writeImage(path, image, "png");
}

} // namespace rondo
