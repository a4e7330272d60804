#include "ui/match/filter/zone_picker.h"

#include "match/pitch_zones.h"
#include "render/pitch_painter.h"
#include "ui/common/widgets.h"

#include <QMouseEvent>

namespace rondo {
namespace {

/// A zone that reaches a line takes in what lies beyond it, such as throw-ins.
constexpr double farOffThePitch = 100;

} // namespace

ZonePicker::ZonePicker(QWidget* parent) : QWidget(parent) {
    setFixedSize(164, 110);
    setCursor(Qt::CrossCursor);
    setDescription(this, tr("Zone on the pitch"),
                   tr("Drag out the zone where events start; click to clear it. Both teams attack to the right."));
}

void ZonePicker::setZone(const Pitch& pitch, const std::optional<Zone>& zone) {
    pitch_ = pitch;
    zone_ = zone;
    update();
}

void ZonePicker::paintEvent(QPaintEvent*) {
    const Palette& colours = Palette::of(palette());
    const PitchTransform view = transform();
    QPainter painter(this);
    paintPitch(painter, view, colours);
    paintArrow(painter, view.map({-18, -26}), view.map({18, -26}), QPen(colours.lines, 1.2));
    if (zone_) {
        painter.setPen(QPen(colours.accent, 1));
        painter.setBrush(withAlpha(colours.accent, 0.35));
        painter.drawRect(view.map(zone_->low, zone_->high) & view.field(1.5));
    }
}

std::optional<Zone> ZonePicker::zoneUpTo(QPointF corner) const {
    const QRectF box = QRectF(anchor_, corner).normalized();
    if (box.width() < 4 || box.height() < 4)
        return std::nullopt;
    const auto snapped = [](double value, double size) {
        return std::abs(value) > size / 2 - 1.5 ? std::copysign(farOffThePitch, value) : std::round(value);
    };
    const auto placeOf = [&](QPointF point) {
        const Point place = transform().unmap(point);
        return Point{snapped(place.x, pitch_.length), snapped(place.y, pitch_.width)};
    };
    return Zone{placeOf(box.bottomLeft()), placeOf(box.topRight())};
}

void ZonePicker::mousePressEvent(QMouseEvent* event) {
    anchor_ = event->position();
}

void ZonePicker::mouseMoveEvent(QMouseEvent* event) {
    setZone(pitch_, zoneUpTo(event->position()));
}

void ZonePicker::mouseReleaseEvent(QMouseEvent* event) {
    emit drawn(zoneUpTo(event->position()));
}

std::vector<std::pair<QString, Zone>> namedZones(const Pitch& pitch) {
    constexpr double edge = farOffThePitch;
    constexpr double wing = Pitch::penaltyAreaWidth / 2;
    const double third = finalThirdLine(pitch);
    const double box = pitch.length / 2 - Pitch::penaltyAreaDepth;
    return {{ZonePicker::tr("Own half"), {{-edge, -edge}, {0, edge}}},
            {ZonePicker::tr("Opponents' half"), {{0, -edge}, {edge, edge}}},
            {ZonePicker::tr("Defensive third"), {{-edge, -edge}, {-third, edge}}},
            {ZonePicker::tr("Middle third"), {{-third, -edge}, {third, edge}}},
            {ZonePicker::tr("Final third"), {{third, -edge}, {edge, edge}}},
            {ZonePicker::tr("Left wing"), {{-edge, wing}, {edge, edge}}},
            {ZonePicker::tr("Right wing"), {{-edge, -edge}, {edge, -wing}}},
            {ZonePicker::tr("Own box"), {{-edge, -wing}, {-box, wing}}},
            {ZonePicker::tr("Opponents' box"), {{box, -wing}, {edge, wing}}}};
}

} // namespace rondo
