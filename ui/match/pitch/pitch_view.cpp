#include "ui/match/pitch/pitch_view.h"

#include "match/player_names.h"
#include "render/move_painter.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QToolTip>

namespace rondo {

PitchView::PitchView(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setAccessibleName(tr("Pitch"));
    setMinimumSize(240, 150);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    const auto repaintSoon = [this] { update(); };
    connect(&workspace.playhead(), &Playhead::moved, this, &PitchView::putPlayersBack);
    workspace.onChange(MatchPart::Tracks, this, &PitchView::putPlayersBack);
    workspace.onChange(MatchPart::Measures, this, repaintSoon);
    connect(&workspace, &Workspace::layersChanged, this, repaintSoon);
    connect(&workspace, &Workspace::visibleEventsChanged, this, repaintSoon);
    connect(&workspace, &Workspace::selectionChanged, this, repaintSoon);
}

void PitchView::setTrail(Micros length) {
    options_.trail = length;
    update();
}

void PitchView::setFlipped(bool flipped) {
    flipped_ = flipped;
    update();
}

void PitchView::follow(const std::optional<PlayerKey>& player) {
    options_.highlighted = player;
    update();
}

PitchTransform PitchView::transform() const {
    constexpr double followZoom = 1.9;
    const Match& match = workspace_.match();
    const Moment now = workspace_.playhead().moment();
    const PitchTransform whole(match.pitch, rect(), flipped_);
    const PeriodTracks* tracks = match.tracks(now.period);
    const PlayerTrack* track = tracks && options_.highlighted ? tracks->find(*options_.highlighted) : nullptr;
    const Point place = track ? tracks->placeAt(*track, now.time) : Point();
    if (!place.known())
        return whole;
    const double scale = whole.scale() * followZoom;
    const QSizeF slack = (whole.field(3.5).size() * followZoom - size()).expandedTo({0, 0}) / (2 * scale);
    const Point centre{std::clamp(place.x, -slack.width(), slack.width()),
                       std::clamp(place.y, -slack.height(), slack.height())};
    return {match.pitch, rect(), centre, scale, flipped_};
}

void PitchView::putPlayersBack() {
    options_.moved.clear();
    grip_.reset();
    update();
}

const PlayerTrack* PitchView::trackAt(QPointF point) const {
    const Moment now = workspace_.playhead().moment();
    const PeriodTracks* tracks = workspace_.match().tracks(now.period);
    if (!tracks)
        return nullptr;
    const PitchTransform view = transform();
    double nearest = 1.3 * playerRadius(view);
    const PlayerTrack* found = nullptr;
    for (const PlayerMark& mark : playerMarks(view, *tracks, now.time, options_.moved)) {
        if (const double away = QLineF(mark.centre, point).length(); away < nearest) {
            nearest = away;
            found = mark.track;
        }
    }
    return found;
}

bool PitchView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        groundTransform_.reset();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Match& match = workspace_.match();
    QStringList lines;
    if (const PlayerTrack* track = trackAt(help->pos())) {
        lines << match.playerName(track->key) << match.teamName(track->key.team);
        if (!workspace_.playhead().playing())
            lines << tr("Drag to see the space change");
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

void PitchView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const PlayerTrack* track = trackAt(event->position());
    if (track && !workspace_.playhead().playing())
        grip_ = Grip{track, event->position()};
    else
        emit clicked(transform().unmap(event->position()), track ? std::optional(track->key) : std::nullopt,
                     event->modifiers());
}

void PitchView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_ || (!grip_->isDragged &&
                   (event->position() - grip_->pressed).manhattanLength() < QApplication::startDragDistance()))
        return;
    grip_->isDragged = true;
    const Pitch& pitch = workspace_.match().pitch;
    const Point place = transform().unmap(event->position());
    std::erase_if(options_.moved, [&](const MovedPlayer& moved) { return moved.track == grip_->track; });
    options_.moved.push_back({grip_->track,
                              {std::clamp(place.x, -pitch.length / 2, pitch.length / 2),
                               std::clamp(place.y, -pitch.width / 2, pitch.width / 2)}});
    update();
}

void PitchView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Grip> grip = std::exchange(grip_, std::nullopt); grip && !grip->isDragged)
        emit clicked(transform().unmap(grip->pressed), grip->track->key, event->modifiers());
}

void PitchView::paintEvent(QPaintEvent* /*event*/) {
    const Palette& colours = Palette::of(palette());
    const PitchTransform view = transform();
    const CountedMatch& match = workspace_.match();
    const Moment now = workspace_.playhead().moment();
    QPainter painter(this);
    paintGround(painter, view, colours);
    Layers layers = workspace_.layers();
    if (!options_.moved.empty())
        layers.insert(Layer::PitchControl);
    paintPitchLayers(painter, view, match, now, layers, colours, options_.moved);
    paintCaptions(painter, view, colours);
    const Event* event = workspace_.currentEvent();
    const bool isInClip = event && match.codes.clipOf(*event).contains(now);
    if (!match.tracks(now.period) && isInClip && event->context.move >= 0)
        paintMove(painter, view, match, *event, now, colours);
    else if (!match.tracks(now.period))
        paintRecentEvents(painter, view, colours);
    if (event && (!match.tracking || isInClip))
        paintEventOverlay(painter, view, match, *event, colours);
    paintScene(painter, view, match, now, colours, options_);
}

void PitchView::paintGround(QPainter& painter, const PitchTransform& view, const Palette& colours) {
    const QSize pixels = size() * devicePixelRatio();
    if (groundTransform_ != view || ground_.size() != pixels) {
        groundTransform_ = view;
        if (ground_.size() != pixels)
            ground_ = QPixmap(pixels);
        ground_.setDevicePixelRatio(devicePixelRatio());
        ground_.fill(colours.surface);
        QPainter groundPainter(&ground_);
        paintPitch(groundPainter, view, colours);
    }
    painter.drawPixmap(0, 0, ground_);
}

/// Without tracks, the events of the last seconds stand in for the play.
void PitchView::paintRecentEvents(QPainter& painter, const PitchTransform& view, const Palette& colours) const {
    constexpr Micros lifetime = 10 * oneSecond;
    const Moment now = workspace_.playhead().moment();
    const EventList& events = workspace_.visibleEvents();
    const TeamColours teams = teamColours(workspace_.match(), colours);
    const double radius = playerRadius(view);
    for (auto next = std::ranges::lower_bound(events, now - lifetime, {}, &Event::at);
         next != events.end() && (*next)->at <= now; ++next) {
        const Event& event = **next;
        if (!event.place.known())
            continue;
        painter.setOpacity(1 - double(now.time - event.at.time) / lifetime);
        if (event.endPlace.known())
            paintArrow(painter, view.map(event.place), view.map(event.endPlace),
                       QPen(teams.of(event.team), radius / 5));
        paintPlayerMark(painter, view.map(event.place), radius * 0.85, teams.of(event.team),
                        markText(workspace_.match(), event.playerKey()));
    }
    painter.setOpacity(1);
}

/// Each team's name lies along its own half, pointing the way that it attacks.
void PitchView::paintCaptions(QPainter& painter, const PitchTransform& view, const Palette& colours) const {
    const Match& match = workspace_.match();
    const TeamColours teams = teamColours(match, colours);
    const QRectF field = view.field();
    const QRectF strip(field.left(), field.bottom(), field.width(), 3.5 * view.scale());
    painter.setFont(rondoFont(std::clamp(2 * view.scale(), 9.0, 13.0), QFont::Medium));
    for (const Team team : {Team::Home, Team::Away}) {
        const bool attacksRight = (match.attackSign(team, workspace_.playhead().moment().period) > 0) != flipped_;
        const QString name =
            painter.fontMetrics().elidedText(match.teamName(team), Qt::ElideRight, int(field.width() * 0.4));
        painter.setPen(teams.of(team));
        painter.drawText(strip, Qt::AlignVCenter | (attacksRight ? Qt::AlignLeft : Qt::AlignRight),
                         attacksRight ? name + QStringLiteral(" →") : QStringLiteral("← ") + name);
    }
    if (!options_.moved.empty()) {
        painter.setPen(colours.warning);
        painter.drawText(QRectF(0, std::max(0.0, field.top() - strip.height()), width(), strip.height()),
                         Qt::AlignCenter | Qt::TextDontClip, tr("What if: play or step to put the players back"));
    }
}

} // namespace rondo
