#include "ui/media/camera/landmark_picker.h"

#include "render/pitch_painter.h"
#include "ui/common/widgets.h"
#include "ui/media/video/arrow_keys.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

namespace rondo {

LandmarkPicker::LandmarkPicker(MatchPtr match, std::optional<Moment> moment, QWidget* parent)
    : QWidget(parent), match_(std::move(match)), moment_(moment), landmarks_(landmarksOf(match_->pitch)) {
    setAccessibleName(tr("Landmarks"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(320, 220);
}

void LandmarkPicker::setMarked(std::vector<Marked> marked, Point chosen) {
    marked_ = std::move(marked);
    chosen_ = chosen;
    update();
}

void LandmarkPicker::setFlipped(bool flipped) {
    flipped_ = flipped;
    update();
}

const Landmark& LandmarkPicker::nearestTo(Point place) const {
    return *std::ranges::min_element(landmarks_, {}, [&](const Landmark& one) { return distance(one.place, place); });
}

QString LandmarkPicker::nameAt(Point place) const {
    return nearestTo(place).name;
}

bool LandmarkPicker::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(nameAt(transform().unmap(help->pos()))), this);
    return true;
}

void LandmarkPicker::mousePressEvent(QMouseEvent* event) {
    emit picked(nearestTo(transform().unmap(event->position())).place);
}

void LandmarkPicker::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        return emit picked(cursor_);
    const QPoint arrow = arrowOf(*event);
    if (arrow.isNull())
        return QWidget::keyPressEvent(event);
    const Point way = Point{double(arrow.x()), double(-arrow.y())} * (flipped_ ? -1 : 1);
    const auto detour = [&](const Landmark& landmark) {
        const Point step = landmark.place - cursor_;
        return dot(step, way) > 0.1 ? dot(step, way) + 3 * std::abs(cross(step, way)) : step.length() + 1000;
    };
    cursor_ = std::ranges::min_element(landmarks_, {}, detour)->place;
    update();
}

void LandmarkPicker::paintEvent(QPaintEvent* /*event*/) {
    const Palette& colours = Palette::of(palette());
    const PitchTransform view = transform();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPitch(painter, view, colours);
    painter.setPen(Qt::NoPen);
    const TeamColours teams = teamColours(*match_, colours);
    if (const PeriodTracks* tracks = moment_ ? match_->tracks(moment_->period) : nullptr)
        for (const PlayerTrack& track : tracks->players)
            if (const Point place = tracks->placeAt(track, moment_->time); place.known())
                painter.fillRect(QRectF(view.map(place) - QPointF(2, 2), QSizeF(4, 4)), teams.of(track.key.team));
    painter.setBrush(colours.text);
    for (const Landmark& landmark : landmarks_)
        painter.drawEllipse(view.map(landmark.place), 2.5, 2.5);
    for (std::size_t mark = 0; mark < marked_.size(); ++mark)
        paintPlayerMark(painter, view.map(marked_[mark].place), 7.5, marked_[mark].isWrong ? colours.bad : colours.good,
                        QString::number(mark + 1));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.warning, 2));
    if (chosen_.known())
        painter.drawEllipse(view.map(chosen_), 8, 8);
    painter.setPen(QPen(colours.accent, 1.5, Qt::DotLine));
    if (hasFocus())
        painter.drawEllipse(view.map(cursor_), 10, 10);

    const bool attacksRight = (match_->attackSign(Team::Home, moment_ ? moment_->period : 1) > 0) != flipped_;
    const QRectF half = view.field();
    painter.setFont(rondoFont(11, QFont::Medium));
    painter.setPen(teams.home);
    const QString name =
        painter.fontMetrics().elidedText(match_->teamName(Team::Home), Qt::ElideRight, int(half.width() * 0.33));
    painter.drawText(half.adjusted(12, 0, -12, -4), Qt::AlignBottom | (attacksRight ? Qt::AlignLeft : Qt::AlignRight),
                     attacksRight ? name + QStringLiteral(" →") : QStringLiteral("← ") + name);
}

} // namespace rondo
