#include "analysis/tactics/attack.h"

#include <algorithm>

namespace rondo {

Attack::Attack(const CountedMatch& counted, const Possession& possessed, const PositionSource& tracked,
               const Visibility& seen)
    : match(counted), possession(possessed), source(tracked), visibility(seen) {
    const bool isTracked = match.tracks(period()) != nullptr;
    frames.reserve(std::size_t(possession.span().duration() / step) + 1);
    for (const Spell& spell : possession.spells) {
        // Division rounds towards 0, and a clock may start below it.
        Micros time = spell.span.begin / step * step;
        for (time += time < spell.span.begin ? step : 0; time < spell.span.end; time += step)
            frames.push_back(isTracked ? frameAt(time) : AttackFrame{.time = time});
    }
}

AttackFrame Attack::frameAt(Micros time) const {
    const Moment at{period(), time};
    AttackFrame frame{.time = time, .positions = source.at(at)};
    Positions& positions = frame.positions;
    positions.homeSign *= possession.sign;
    positions.ball = positions.ball * possession.sign;
    for (MovingPlayer& player : positions.players) {
        player.place = player.place * possession.sign;
        player.velocity = player.velocity * possession.sign;
    }
    frame.showsDefence = visibility.showsTeam(positions, at, defenders());
    return frame;
}

std::span<const AttackFrame> Attack::framesBetween(Micros begin, Micros end) const {
    const auto first = std::ranges::lower_bound(frames, begin, {}, &AttackFrame::time);
    return {first, std::ranges::upper_bound(first, frames.end(), end, {}, &AttackFrame::time)};
}

Phase Attack::phaseAt(Micros time) const {
    const auto later = std::ranges::upper_bound(frames, time, {}, &AttackFrame::time);
    return frames.empty() ? Phase::None : (later == frames.begin() ? later : later - 1)->phase;
}

const MovingPlayer* Attack::holder(const Hold& hold, const AttackFrame& frame) const {
    constexpr double reach = 4; // metres
    const MovingPlayer* named = frame.positions.find({team(), hold.player});
    return named ? named
                 : nearestPlayer(frame.positions, team(),
                                 frame.time <= hold.begin ? hold.from : possession.ballAt(frame.time), reach);
}

Event Attack::moment(MomentKind kind, const PlayerKey& by, Micros begin, Micros end, Point from, Point to) const {
    Event made = newMoment(codeOf(kind), {period(), begin}, by);
    if (end > begin)
        made.endTime = end;
    made.place = from * possession.sign;
    made.endPlace = to * possession.sign;
    return made;
}

const MovingPlayer* nearestPlayer(const Positions& positions, Team team, Point place, double reach) {
    const MovingPlayer* nearest = nullptr;
    for (const MovingPlayer& player : positions.players) {
        if (player.team == team && distance(player.place, place) <= reach) {
            reach = distance(player.place, place);
            nearest = &player;
        }
    }
    return nearest;
}

Label thirdLabel(double x, const Pitch& pitch) {
    return labelOf(x >= finalThirdLine(pitch)    ? MomentLabel::AttackingThird
                   : x <= -finalThirdLine(pitch) ? MomentLabel::DefensiveThird
                                                 : MomentLabel::MiddleThird);
}

} // namespace rondo
