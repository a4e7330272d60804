#include "render/overlay.h"

#include "analysis/tactics/moments.h"
#include "analysis/tactics/pass_options.h"
#include "analysis/tactics/pitch_control.h"
#include "match/player_names.h"
#include "render/control_painter.h"
#include "render/grass_path.h"
#include "render/scene_painter.h"

namespace rondo {
namespace {

/// Anticlockwise, by Andrew's monotone chain. It takes at least three places.
std::vector<Point> convexHull(std::vector<Point> places) {
    std::ranges::sort(places, {}, [](Point place) { return std::pair(place.x, place.y); });
    std::vector<Point> hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t before = hull.size();
        for (const Point place : places) {
            while (hull.size() >= before + 2 && cross(hull.back() - hull.end()[-2], place - hull.back()) <= 0)
                hull.pop_back();
            hull.push_back(place);
        }
        hull.pop_back();
        std::ranges::reverse(places);
    }
    return hull;
}

/// One moment of a tracked period.
struct LayerPainter {
    QPainter& painter;
    const Projection& projection;
    const CountedMatch& match;
    const PeriodTracks& tracks;
    Micros now;
    const Palette& palette;
    TeamColours colours;
    Positions positions;
    Team onBall;

    /// A line is `metres` wide at `place`, within limits, since the near side of a picture is many times the far one.
    QPen penAt(Point place, double metres, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) const {
        const double scale = std::fmin(std::fmax(projection.scaleAt(place), 5), 16);
        return {colour, metres * scale, style, Qt::FlatCap, Qt::RoundJoin};
    }

    /// Its last piece is drawn as an arrow.
    void paintGrassArrow(std::vector<Point> places, const QPen& pen) const {
        constexpr double headLength = 2; // metres
        const Point tip = places.back();
        while (places.size() > 1 && !(distance(places.back(), tip) > headLength))
            places.pop_back();
        if (!(distance(places.back(), tip) > 0))
            return;
        places.push_back(tip + (places.back() - tip) * std::min(1.0, headLength / distance(places.back(), tip)));
        painter.strokePath(grassLine(projection, places), pen);
        paintArrow(painter, projection.map(places.back()), projection.map(tip), QPen(pen.color(), pen.widthF()));
    }

    void paintHulls() const {
        for (const Team team : {Team::Home, Team::Away}) {
            std::vector<Point> places;
            for (const MovingPlayer& player : positions.players)
                if (player.team == team && !player.goalkeeper)
                    places.push_back(player.place);
            if (places.size() < fewestInView)
                continue;
            const QPainterPath outline = grassArea(projection, convexHull(places));
            painter.fillPath(outline, withAlpha(colours.of(team), 0.13));
            painter.strokePath(outline, penAt(places.front(), 0.16, withAlpha(colours.of(team), 0.7)));
        }
    }

    /// Lines matter most to the team without the ball, so the other's are fainter.
    void paintUnitLines() const {
        for (const Team team : {Team::Home, Team::Away}) {
            const std::optional<TeamUnits> units = unitsOf(positions, team);
            if (!units)
                continue;
            const bool attacks = team == onBall;
            for (const TeamUnit& unit : *units) {
                std::vector<Point> places;
                for (const MovingPlayer* player : unit.players)
                    places.push_back(player->place);
                painter.strokePath(
                    grassLine(projection, places),
                    penAt(places.front(), attacks ? 0.2 : 0.4, withAlpha(colours.of(team), attacks ? 0.45 : 0.95)));
            }
        }
    }

    void paintOffsideLine() const {
        const auto opponents = std::ranges::count(positions.players, opponentOf(onBall), &MovingPlayer::team);
        if (onBall == Team::None || std::size_t(opponents) < fewestInView)
            return;
        const double x = offsideLine(positions, onBall);
        const double side = match.pitch.width / 2;
        painter.strokePath(grassLine(projection, {{x, -side}, {x, side}}),
                           penAt({x, 0}, 0.26, palette.bad, Qt::DashLine));
    }

    /// Only while somebody has the ball at their feet.
    void paintPassingLanes() const {
        double nearest = 3; // metres
        const MovingPlayer* carrier = nullptr;
        for (const MovingPlayer& player : positions.players) {
            if (const double away = distance(player.place, positions.ball); player.team == onBall && away < nearest) {
                nearest = away;
                carrier = &player;
            }
        }
        if (!carrier)
            return;
        constexpr double stopShort = 1.6; // metres, so that the head shows beside the player's mark
        for (const OpenOption& option : openOptions(positions, *carrier).value_or(std::vector<OpenOption>())) {
            const Point way = option.player->place - positions.ball;
            paintGrassArrow({positions.ball, option.player->place - way * (stopShort / way.length())},
                            penAt(option.target, 0.26, withAlpha(palette.text, 0.85)));
        }
    }

    /// The whole of each run that is under way: solid so far, and dashed for what is to come.
    void paintRuns() const {
        constexpr Micros longestRun = 20 * oneSecond;
        constexpr Micros lingers = oneSecond;
        const Moment moment{tracks.period, now};
        for (auto run = std::ranges::lower_bound(match.moments, moment - longestRun, {}, &Event::at);
             run != match.moments.end() && run->at <= moment; ++run) {
            const Micros end = run->endTime.value_or(run->at.time);
            const std::optional<MomentKind> kind = now <= end + lingers ? kindOf(*run) : std::nullopt;
            const PlayerTrack* track = kind && isTacticalRun(*kind) ? tracks.find(run->playerKey()) : nullptr;
            if (!track)
                continue;
            const auto path = [&](Micros from, Micros to) {
                std::vector<Point> places;
                for (Micros time = from; time < to; time += oneSecond / 2)
                    places.push_back(tracks.placeAt(*track, time));
                places.push_back(tracks.placeAt(*track, to));
                return places;
            };
            const QColor colour = colours.of(run->team).lighter(palette.isDark ? 125 : 100);
            painter.strokePath(grassLine(projection, path(run->at.time, std::min(now, end))),
                               penAt(run->endPlace, 0.45, colour));
            if (now < end)
                paintGrassArrow(path(now, end), penAt(run->endPlace, 0.45, colour, Qt::DotLine));
        }
    }

    /// Each lies on the grass below its player's feet, and so hides nobody's body.
    void paintNumbers() const {
        for (const MovingPlayer& player : positions.players) {
            const QPointF feet = projection.map(player.place);
            const double radius = std::fmin(std::fmax(0.5 * projection.scaleAt(player.place), 7), 14);
            if (!std::isnan(feet.x()))
                paintPlayerMark(painter, feet + QPointF(0, 1.2 * radius), radius, colours.of(player.team),
                                markText(match, player.track->key), player.goalkeeper);
        }
    }
};

} // namespace

void paintOverlay(QPainter& painter, const Projection& projection, const CountedMatch& match, Moment moment,
                  const Layers& layers, const Palette& palette, const OverlayOptions& options) {
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks || layers.empty())
        return;
    Positions positions = positionsAt(match, moment);
    const Team onBall = teamOnBall(match, moment, positions);
    for (const MovedPlayer& moved : options.moved)
        for (MovingPlayer& player : positions.players)
            if (player.track == moved.track)
                player.place = moved.place;
    const LayerPainter scene{
        painter, projection, match, *tracks, moment.time, palette, teamColours(match, palette), std::move(positions),
        onBall};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Layer layer : layers) {
        switch (layer) {
        case Layer::PitchControl: paintControl(painter, projection, scene.positions, onBall, scene.colours); break;
        case Layer::Hulls: scene.paintHulls(); break;
        case Layer::UnitLines: scene.paintUnitLines(); break;
        case Layer::OffsideLine: scene.paintOffsideLine(); break;
        case Layer::PassingLanes: scene.paintPassingLanes(); break;
        case Layer::Runs: scene.paintRuns(); break;
        case Layer::Trails:
            paintTrails(painter, projection, match, moment, palette, {.trail = options.trail},
                        scene.penAt({0, 0}, 0.2, {}).widthF());
            break;
        case Layer::Numbers: scene.paintNumbers(); break;
        }
    }
    painter.restore();
}

} // namespace rondo
