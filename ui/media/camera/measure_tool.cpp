#include "ui/media/camera/measure_tool.h"

#include "base/format.h"
#include "render/grass_path.h"
#include "ui/common/widgets.h"
#include "ui/media/camera/picture_marks.h"
#include "ui/media/video/match_video_view.h"

#include <QLineF>
#include <QPainter>

namespace rondo {

MeasureTool::MeasureTool(const MatchVideoView& view) : view_(view), result_(makeParagraph({}, TextRole::Body)) {
    setAccessibleName(tr("Measure"));
    QPushButton* close = makeButton(tr("Close"), tr("Stop measuring"));
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QPushButton::clicked, this, &VideoTool::finished);
    QHBoxLayout* row = makeRow({result_, close});
    row->setStretch(0, 1);
    row->setContentsMargins(8, 4, 4, 4);
    setLayout(row);
    refresh();
}

void MeasureTool::refresh() {
    result_->setText(ends_.size() < 2 ? tr("Click two places on the grass.")
                                      : tr("%1, and %2 along the pitch. Drag an end, or click to start again.")
                                            .arg(formatMetres(distance(ends_[0], ends_[1]), 1),
                                                 formatMetres(std::abs(ends_[0].x - ends_[1].x), 1)));
    emit changed();
}

void MeasureTool::paintOver(QPainter& painter, const VideoView& /*view*/) {
    const std::optional<CameraView> grass = view_.cameraView();
    if (!grass)
        return;
    painter.strokePath(grassLine(*grass, ends_), QPen(Qt::white, 1.5));
    for (const Point end : ends_)
        if (const QPointF point = grass->map(end); !std::isnan(point.x()))
            paintCrosshair(painter, point, Qt::white);
    if (ends_.size() == 2)
        if (const QPointF middle = grass->map((ends_[0] + ends_[1]) / 2); !std::isnan(middle.x()))
            paintTag(painter, middle, formatMetres(distance(ends_[0], ends_[1]), 1));
}

void MeasureTool::click(QPointF point, Qt::MouseButton /*button*/, const VideoView& view) {
    const std::optional<CameraView> grass = view_.cameraView();
    if (!grass || !grass->unmap(point).known())
        return;
    if (ends_.size() == 2)
        ends_.clear();
    grabbed_ = ends_.size();
    ends_.emplace_back();
    drag(point, view);
}

bool MeasureTool::grabs(QPointF point, const VideoView& /*view*/) {
    const std::optional<CameraView> grass = view_.cameraView();
    const auto isNear = [&](Point end) { return grass && QLineF(grass->map(end), point).length() < 8; };
    grabbed_ = std::size_t(std::ranges::find_if(ends_, isNear) - ends_.begin());
    return grabbed_ < ends_.size();
}

void MeasureTool::drag(QPointF point, const VideoView& /*view*/) {
    if (const std::optional<CameraView> grass = view_.cameraView(); grass && grass->unmap(point).known())
        ends_[grabbed_] = grass->unmap(point);
    refresh();
}

} // namespace rondo
