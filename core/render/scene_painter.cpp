#include "render/scene_painter.h"

#include "match/player_names.h"

namespace rondo {
namespace {

/// Fades towards its tail, and breaks where the object was not seen.
void paintTrail(QPainter& painter, const Projection& projection, const PeriodTracks& tracks, const Track& track,
                Micros now, Micros length, QPen pen, int maxSegments) {
    const std::size_t newest = tracks.frameAt(now);
    const std::size_t oldest = tracks.frameAt(now - length);
    const std::size_t stride = 1 + (newest - oldest) / std::size_t(maxSegments);
    const QColor colour = pen.color();
    Point head = tracks.placeAt(track, now);
    bool unbroken = true;
    for (std::size_t frame = newest + 1; frame-- > oldest;) {
        const Point place = track.at(frame);
        unbroken = unbroken && place.known() && (frame == newest || tracks.continuesAfter(frame));
        if (frame % stride != 0 && frame != oldest)
            continue;
        if (unbroken && head.known() && distance(head, place) > 1e-3) {
            pen.setColor(withAlpha(colour, colour.alphaF() * (1 - double(now - tracks.times[frame]) /
                                                                      double(length + tracks.frameInterval()))));
            painter.setPen(pen);
            if (const QLineF piece(projection.map(head), projection.map(place)); !std::isnan(piece.dx()))
                painter.drawLine(piece);
        }
        head = place;
        unbroken = true;
    }
}

void paintBall(QPainter& painter, QPointF ground, double radius, double lift, const Palette& palette) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 80));
    painter.drawEllipse(ground + QPointF(0, radius * 0.3), radius, radius * 0.8);
    painter.setPen(QPen(QColor(0x101418), radius * 0.3));
    painter.setBrush(palette.ball);
    painter.drawEllipse(ground - QPointF(0, lift), radius, radius);
}

void paintHighlight(QPainter& painter, QPointF centre, double radius, const QString& name, const Palette& palette) {
    painter.setPen(QPen(palette.text, radius / 6));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius * 1.45, radius * 1.45);
    painter.setFont(rondoFont(radius * 1.15, QFont::Medium));
    painter.drawText(QRectF(centre + QPointF(0, radius * 1.7), QSizeF()), Qt::AlignHCenter | Qt::TextDontClip, name);
}

} // namespace

double playerRadius(const PitchTransform& transform) {
    const double scale = transform.scale();
    return std::max(std::min(8.0, 2.0 * scale), std::min(1.35 * scale, 8 + 0.5 * scale));
}

std::vector<PlayerMark> playerMarks(const PitchTransform& transform, const PeriodTracks& tracks, Micros time,
                                    const std::vector<MovedPlayer>& moved) {
    constexpr double leastApart = 0.85; // of two radii: the rims may overlap, but not the numbers
    std::vector<PlayerMark> marks;
    std::vector<QPointF> centres;
    for (const PlayerTrack& track : tracks.players) {
        const auto move = std::ranges::find(moved, &track, &MovedPlayer::track);
        const Point place = move == moved.end() ? tracks.placeAt(track, time) : move->place;
        if (place.known() && track.key.team != Team::None) {
            marks.push_back({&track});
            centres.push_back(transform.map(place));
        }
    }
    spreadApart(centres, std::vector(centres.size(), playerRadius(transform)), leastApart);
    for (std::size_t index = 0; index < marks.size(); ++index)
        marks[index].centre = centres[index];
    return marks;
}

void paintTrails(QPainter& painter, const Projection& projection, const Match& match, Moment moment,
                 const Palette& palette, const SceneOptions& options, double width) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks || options.trail <= 0)
        return;
    const TeamColours colours = teamColours(match, palette);
    for (const PlayerTrack& track : tracks->players) {
        const bool strong = track.key == options.highlighted;
        const QPen pen(withAlpha(colours.of(track.key.team), strong ? 1 : 0.55), width * (strong ? 1.75 : 1),
                       Qt::SolidLine, Qt::FlatCap);
        if (track.key.team != Team::None)
            paintTrail(painter, projection, *tracks, track, moment.time, options.trail, pen, strong ? 60 : 12);
    }
    const QPen pen(palette.text, width, Qt::SolidLine, Qt::FlatCap);
    paintTrail(painter, projection, *tracks, tracks->ball, moment.time, options.trail, pen, 100);
}

void paintPitchLayers(QPainter& painter, const PitchTransform& transform, const CountedMatch& match, Moment moment,
                      Layers layers, const Palette& palette, const std::vector<MovedPlayer>& moved) {
    layers.erase(Layer::Trails);
    layers.erase(Layer::Numbers);
    paintOverlay(painter, transform, match, moment, layers, palette, {.moved = moved});
}

void paintScene(QPainter& painter, const PitchTransform& transform, const Match& match, Moment moment,
                const Palette& palette, const SceneOptions& options) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks)
        return;
    const TeamColours colours = teamColours(match, palette);
    const double radius = playerRadius(transform);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintTrails(painter, transform, match, moment, palette, options, radius * 0.2);
    for (const PlayerTrack& track : tracks->players)
        if (const Point place = track.key.team == Team::None ? tracks->placeAt(track, moment.time) : Point();
            place.known())
            paintPlayerMark(painter, transform.map(place), radius / 2, colours.neutral, {});
    std::vector<PlayerMark> marks = playerMarks(transform, *tracks, moment.time, options.moved);
    std::stable_partition(marks.begin(), marks.end(),
                          [&](const PlayerMark& mark) { return mark.track->key != options.highlighted; });
    for (const auto& [track, centre] : marks) {
        const Player* player = match.findPlayer(track->key);
        const QColor& colour = colours.of(track->key.team);
        if (std::ranges::count(options.moved, track, &MovedPlayer::track) > 0) {
            const QPointF tracked = transform.map(tracks->placeAt(*track, moment.time));
            painter.setPen(QPen(colour, radius / 7, Qt::DotLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(tracked, radius, radius);
            painter.drawLine(tracked, centre);
        }
        paintPlayerMark(painter, centre, radius, colour, markText(match, track->key), player && player->goalkeeper);
        if (track->key == options.highlighted)
            paintHighlight(painter, centre, radius, player ? player->name : QString(), palette);
    }
    if (const Point ball = tracks->placeAt(tracks->ball, moment.time); ball.known()) {
        const std::size_t frame = tracks->nearestFrame(moment.time);
        const double height =
            frame < tracks->ball.z.size() && tracks->ball.z[frame] > 0 ? std::min(tracks->ball.z[frame], 20.0F) : 0;
        paintBall(painter, transform.map(ball), radius * (0.48 + height / 50), height * transform.scale() / 2, palette);
    }
    painter.restore();
}

void paintEventOverlay(QPainter& painter, const PitchTransform& transform, const Match& match, const Event& event,
                       const Palette& palette) {
    if (!event.place.known())
        return;
    const TeamColours colours = teamColours(match, palette);
    const double radius = playerRadius(transform);
    const bool tracked = match.tracks(event.at.period) != nullptr;
    const QPointF start = transform.map(event.place);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (event.shot && !tracked)
        for (const FramePlayer& player : event.shot->freezeFrame)
            paintPlayerMark(painter, transform.map(player.place), radius * 0.7,
                            colours.of(player.teammate ? event.team : opponentOf(event.team)), {}, player.goalkeeper);
    if (event.endPlace.known()) {
        const bool failed =
            event.outcome == Outcome::Lost || event.outcome == Outcome::Out || event.outcome == Outcome::OffTarget;
        paintArrow(painter, start, transform.map(event.endPlace),
                   QPen(palette.warning, radius * 0.26, failed ? Qt::DashLine : Qt::SolidLine));
    }
    if (!tracked)
        paintPlayerMark(painter, start, radius, colours.of(event.team), markText(match, event.playerKey()));
    painter.setPen(QPen(palette.warning, radius * 0.2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(start, radius * 1.35, radius * 1.35);
    painter.restore();
}

} // namespace rondo
