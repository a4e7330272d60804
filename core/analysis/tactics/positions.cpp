#include "analysis/tactics/positions.h"

#include "analysis/tactics/tracked_play.h"

#include <algorithm>

namespace rondo {
namespace {

/// Of several who may keep goal, as unidentified players near it do, the deepest does.
void keepOneKeeper(Positions& positions, Team team) {
    const int sign = positions.attackSign(team);
    MovingPlayer* keeper = nullptr;
    for (MovingPlayer& player : positions.players)
        if (player.team == team && std::exchange(player.goalkeeper, false) &&
            (!keeper || player.place.x * sign < keeper->place.x * sign))
            keeper = &player;
    if (keeper)
        keeper->goalkeeper = true;
}

/// Looks up the frames around one time once, for any number of tracks.
class Instant {
public:
    Instant(const PeriodTracks& tracks, Micros time) : frame_(tracks.frameAt(time)) {
        const Micros since = time - tracks.times[frame_];
        if (since > 0 && frame_ + 1 < tracks.frameCount() && tracks.continuesAfter(frame_))
            share_ = double(since) / double(tracks.times[frame_ + 1] - tracks.times[frame_]);
        else if (since < 0 || since >= tracks.frameInterval())
            share_ = unknownValue;
    }

    Point placeOf(const Track& track) const {
        const Point here = track.at(frame_);
        if (share_ == 0)
            return here;
        const Point next = track.at(frame_ + 1);
        return here + ((next.known() ? next : here) - here) * share_;
    }

private:
    std::size_t frame_;
    double share_ = 0; ///< of the way to the next frame; NaN in a gap
};

constexpr Micros velocityReach = 400'000;

/// In m/s, over the 0.8 s around a moment, so that neither the frame rate nor jitter changes it much. It is 0 where the
/// track does not show it, or jumps as no player can.
Point velocityFrom(Point before, Point now, Point after) {
    const int steps = before.known() + after.known();
    const Point velocity =
        ((after.known() ? after : now) - (before.known() ? before : now)) / (steps * toSeconds(velocityReach));
    return velocity.length() <= fastestPlayer ? velocity : Point{0, 0};
}

Positions positionsIn(const Match& match, Moment moment, const auto& isKeeper) {
    Positions positions{.pitch = match.pitch, .homeSign = match.attackSign(Team::Home, moment.period)};
    const PeriodTracks* tracks = match.tracks(moment.period);
    if (!tracks)
        return positions;
    const Instant now(*tracks, moment.time);
    const Instant before(*tracks, moment.time - velocityReach);
    const Instant after(*tracks, moment.time + velocityReach);
    positions.ball = now.placeOf(tracks->ball);
    positions.players.reserve(22);
    for (const PlayerTrack& track : tracks->players) {
        const Point place = now.placeOf(track);
        if (track.key.team != Team::None && match.pitch.contains(place, runOff))
            positions.players.push_back({&track, track.key.team, place,
                                         velocityFrom(before.placeOf(track), place, after.placeOf(track)),
                                         isKeeper(*tracks, track)});
    }
    keepOneKeeper(positions, Team::Home);
    keepOneKeeper(positions, Team::Away);
    return positions;
}

} // namespace

const MovingPlayer* Positions::find(const PlayerKey& key) const {
    const auto found = std::ranges::find_if(
        players, [&](const MovingPlayer& player) { return player.track && player.track->key == key; });
    return found == players.end() || key.number.isEmpty() ? nullptr : &*found;
}

PositionSource::PositionSource(const Match& match) : match_(match) {
    if (!match.tracking)
        return;
    for (const PeriodTracks& tracks : match.tracking->periods) {
        std::vector<bool>& keepers = keepers_.emplace_back();
        for (const PlayerTrack& track : tracks.players)
            keepers.push_back(keepsGoal(match, tracks, track));
    }
}

Positions PositionSource::at(Moment moment) const {
    return positionsIn(match_, moment, [this](const PeriodTracks& tracks, const PlayerTrack& track) -> bool {
        return keepers_[std::size_t(&tracks - match_.tracking->periods.data())]
                       [std::size_t(&track - tracks.players.data())];
    });
}

Positions positionsAt(const Match& match, Moment moment) {
    return positionsIn(match, moment, [&](const PeriodTracks& tracks, const PlayerTrack& track) {
        return keepsGoal(match, tracks, track);
    });
}

double offsideLine(const Positions& positions, Team attackers) {
    const int sign = positions.attackSign(attackers);
    double last = -INFINITY;
    double secondLast = -INFINITY;
    bool seesKeeper = false;
    for (const MovingPlayer& player : positions.players) {
        if (player.team != opponentOf(attackers))
            continue;
        secondLast = std::max(secondLast, std::min(last, player.place.x * sign));
        last = std::max(last, player.place.x * sign);
        seesKeeper = seesKeeper || player.goalkeeper;
    }
    const double line = seesKeeper ? secondLast : last;
    return std::isinf(line) ? unknownValue : sign * std::fmax(std::max(line, 0.0), positions.ball.x * sign);
}

std::optional<TeamUnits> unitsOf(const Positions& positions, Team team) {
    const int sign = positions.attackSign(team);
    std::vector<const MovingPlayer*> outfield;
    outfield.reserve(positions.players.size());
    for (const MovingPlayer& player : positions.players)
        if (player.team == team && !player.goalkeeper)
            outfield.push_back(&player);
    const std::size_t count = outfield.size();
    if (count < fewestInView)
        return std::nullopt;
    std::ranges::sort(outfield, {}, [sign](const MovingPlayer* player) { return player->place.x * sign; });

    std::vector<double> sums(count + 1, 0);
    for (std::size_t index = 0; index < count; ++index)
        sums[index + 1] = sums[index] + outfield[index]->place.x;
    // The split with the least spread within its groups is the one with the greatest sum of these.
    const auto weight = [&](std::size_t begin, std::size_t end) {
        return (sums[end] - sums[begin]) * (sums[end] - sums[begin]) / double(end - begin);
    };
    std::array<std::size_t, 4> bounds{};
    double best = -1;
    for (std::size_t defence = 3; defence <= 5; ++defence) {
        for (std::size_t forwards = defence + 2; forwards < count; ++forwards) {
            const double total = weight(0, defence) + weight(defence, forwards) + weight(forwards, count);
            if (total > best) {
                best = total;
                bounds = {0, defence, forwards, count};
            }
        }
    }

    TeamUnits units;
    for (std::size_t index = 0; index < units.size(); ++index) {
        TeamUnit& unit = units[index];
        unit.players.assign(outfield.begin() + std::ptrdiff_t(bounds[index]),
                            outfield.begin() + std::ptrdiff_t(bounds[index + 1]));
        unit.x = (sums[bounds[index + 1]] - sums[bounds[index]]) / double(unit.players.size());
        std::ranges::sort(unit.players, {}, [](const MovingPlayer* player) { return player->place.y; });
    }
    return units;
}

} // namespace rondo
