#include "ui/media/players/players_canvas.h"

#include <QMouseEvent>
#include <QPainter>

namespace rondo {
namespace {

double ringRadius(const CameraView& view, Point place) {
    return std::clamp(0.7 * view.scaleAt(place), 8.0, 40.0);
}

} // namespace

QString roleTitle(ShotRole role) {
    switch (role) {
    case ShotRole::Shooter: return PlayersCanvas::tr("Shooter");
    case ShotRole::Teammate: return PlayersCanvas::tr("Teammate");
    case ShotRole::Opponent: return PlayersCanvas::tr("Opponent");
    case ShotRole::Goalkeeper: return PlayersCanvas::tr("Goalkeeper");
    }
    return {};
}

QColor roleColour(ShotRole role) {
    // They stay distinct on grass, and for colour-blind viewers.
    constexpr std::array<QRgb, 4> colours{0xFFFFFF, 0x56B4E9, 0xFF7A2F, 0xF0E442};
    return colours[std::size_t(role)];
}

PlayersCanvas::PlayersCanvas(QImage picture, const CameraView& view, const ShotPeople& people)
    : picture_(std::move(picture)), pixels_(view) {
    if (people.shooter)
        rings_.push_back({*people.shooter, ShotRole::Shooter});
    for (const FramePlayer& player : people.others)
        rings_.push_back({player.place, player.teammate     ? ShotRole::Teammate
                                        : player.goalkeeper ? ShotRole::Goalkeeper
                                                            : ShotRole::Opponent});
    setMinimumSize(480, 270);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
}

ShotPeople PlayersCanvas::people() const {
    ShotPeople people;
    for (const auto& [place, role] : rings_) {
        if (role == ShotRole::Shooter)
            people.shooter = place;
        else
            people.others.push_back({place, role == ShotRole::Teammate, role == ShotRole::Goalkeeper});
    }
    return people;
}

CameraView PlayersCanvas::view() const {
    QRectF area(QPointF(), QSizeF(picture_.size()).scaled(size(), Qt::KeepAspectRatio) * zoom_);
    area.moveCenter(QRectF(rect()).center() + shift_);
    return {pixels_.pose(), pixels_.pitch(), area};
}

std::optional<std::size_t> PlayersCanvas::ringAt(QPointF point) const {
    const CameraView shown = view();
    std::optional<std::size_t> nearest;
    double least = 1;
    for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
        const Point place = rings_[ring].place;
        if (const double away = QLineF(shown.map(place), point).length() / ringRadius(shown, place); away <= least) {
            least = away;
            nearest = ring;
        }
    }
    return nearest;
}

void PlayersCanvas::giveRole(std::size_t ring) {
    for (Ring& other : rings_)
        if (other.role == role_ && (role_ == ShotRole::Shooter || role_ == ShotRole::Goalkeeper))
            other.role = role_ == ShotRole::Shooter ? ShotRole::Teammate : ShotRole::Opponent;
    // Where one who was taken for an opponent shot, the teams were the wrong way round.
    if (role_ == ShotRole::Shooter && rings_[ring].role == ShotRole::Opponent)
        for (Ring& other : rings_)
            if (other.role != ShotRole::Goalkeeper)
                other.role = other.role == ShotRole::Teammate ? ShotRole::Opponent : ShotRole::Teammate;
    rings_[ring].role = role_;
}

void PlayersCanvas::paintEvent(QPaintEvent* /*event*/) {
    const CameraView shown = view();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), Qt::black);
    painter.drawImage(shown.picture(), picture_);
    for (const auto& [place, role] : rings_) {
        const QPointF feet = shown.map(place);
        const double radius = ringRadius(shown, place);
        if (std::isnan(feet.x() + radius))
            continue;
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 170), 4.5), QPen(roleColour(role), 2.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(feet, radius, radius * 0.45);
            if (role == ShotRole::Shooter)
                painter.drawEllipse(feet, radius + 6, radius * 0.45 + 5);
        }
    }
}

void PlayersCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    held_ = ringAt(pressedAt_);
    isDragging_ = false;
    if (event->button() != Qt::LeftButton) {
        if (held_)
            rings_.erase(rings_.begin() + std::ptrdiff_t(*held_));
        held_.reset();
    } else if (const Point place = view().unmap(pressedAt_); !held_ && pixels_.pitch().contains(place, 3)) {
        rings_.push_back({place, ShotRole::Teammate});
        held_ = rings_.size() - 1;
        giveRole(*held_);
    }
    update();
}

void PlayersCanvas::mouseMoveEvent(QMouseEvent* event) {
    isDragging_ = isDragging_ || (event->position() - pressedAt_).manhattanLength() > 3;
    if (const Point place = view().unmap(event->position());
        held_ && isDragging_ && pixels_.pitch().contains(place, 3)) {
        rings_[*held_].place = place;
        update();
    }
}

void PlayersCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (held_ && !isDragging_)
        giveRole(*held_);
    held_.reset();
    update();
}

void PlayersCanvas::wheelEvent(QWheelEvent* event) {
    const double zoom = std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1.0, 8.0);
    const QPointF pointer = event->position() - QRectF(rect()).center();
    shift_ = zoom == 1 ? QPointF() : pointer + (shift_ - pointer) * (zoom / zoom_);
    zoom_ = zoom;
    update();
}

} // namespace rondo
