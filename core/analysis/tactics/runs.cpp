#include "analysis/tactics/runs.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr int longestDip = 2;         // frames in which a runner may be slower or unseen
constexpr double slowestStride = 2.5; // m/s
constexpr double leastRunSpeed = 3;   // m/s
constexpr double hardRunSpeed = 5;    // m/s

/// A runner in one frame.
struct Stride {
    const AttackFrame* frame = nullptr;
    const MovingPlayer* runner = nullptr;
    const MovingPlayer* holder = nullptr; ///< the teammate who has the ball, or to whom it is going; may be null

    Point place() const { return runner->place; }
};

/// Strides in a row at which a player without the ball runs one way, up or down the pitch.
using Burst = std::vector<Stride>;

double topSpeedOf(const Burst& burst) {
    double top = 0;
    for (const Stride& stride : burst)
        top = std::max(top, stride.runner->velocity.length());
    return top;
}

/// The x of the defenders' deepest outfield player.
double lastLineOf(const Attack& attack, const AttackFrame& frame) {
    double line = -INFINITY;
    for (const MovingPlayer& player : frame.positions.players)
        if (player.team == attack.defenders() && !player.goalkeeper)
            line = std::max(line, player.place.x);
    return line;
}

bool runsInBehind(const Attack& attack, const Burst& burst) {
    constexpr double leastGain = 8;   // metres
    constexpr double level = 1.5;     // metres from the last line
    constexpr double leastSpace = 12; // metres behind the line
    if (burst.back().place().x - burst.front().place().x < leastGain || topSpeedOf(burst) < hardRunSpeed)
        return false;
    bool wasOnside = false;
    for (const Stride& stride : burst) {
        const double line = lastLineOf(attack, *stride.frame);
        if (!stride.frame->showsDefence)
            continue;
        wasOnside |= stride.place().x <= line + level;
        if (wasOnside && stride.place().x >= line - level && line <= attack.match.pitch.length / 2 - leastSpace &&
            stride.runner->velocity.x >= leastRunSpeed && attack.possession.ballAt(stride.frame->time).x < line)
            return true;
    }
    return false;
}

bool overlaps(const Attack& attack, const Burst& burst) {
    constexpr double leastLead = 2; // metres, behind the holder at first and ahead in the end
    constexpr double widest = 15;   // metres outside the holder
    const Pitch& pitch = attack.match.pitch;
    if (topSpeedOf(burst) < hardRunSpeed)
        return false;
    for (auto stride = burst.begin() + 1; stride != burst.end(); ++stride) {
        const MovingPlayer* holder = stride->holder;
        if (!holder || holder == stride->runner || !stride[-1].holder || stride[-1].holder->track != holder->track ||
            stride[-1].place().x > stride[-1].holder->place.x || stride->place().x <= holder->place.x)
            continue;
        const double outside = (stride->place().y - holder->place.y) * std::copysign(1.0, holder->place.y);
        if (holder->place.x > 0 && std::abs(holder->place.y) >= pitch.width / 6 && outside > 0 && outside <= widest &&
            burst.front().place().x <= holder->place.x - leastLead &&
            burst.back().place().x >= holder->place.x + leastLead)
            return true;
    }
    return false;
}

/// The mean x of the attackers.
double teamDepth(const Attack& attack, const AttackFrame& frame) {
    double sum = 0;
    double count = 0;
    for (const MovingPlayer& player : frame.positions.players) {
        sum += player.team == attack.team() ? player.place.x : 0;
        count += player.team == attack.team();
    }
    return sum / count;
}

/// Dropping back with the whole team, shuffling across and a defender's retreat to the goalkeeper are no such runs.
bool comesShort(const Attack& attack, const Burst& burst) {
    constexpr Micros longest = 5 * oneSecond;
    constexpr Micros settling = 2 * oneSecond; // after winning the ball
    constexpr double leastApproach = 4;        // metres, like the next two
    constexpr double furthest = 22;            // from the ball in the end
    constexpr double leastDrop = 3;            // within the team
    const Stride& first = burst.front();
    const Stride& last = burst.back();
    const Stride& middle = burst[burst.size() / 2];
    if (last.frame->time - first.frame->time > longest || topSpeedOf(burst) < leastRunSpeed ||
        (attack.possession.isWonInPlay && first.frame->time < attack.possession.span().begin + settling) ||
        (middle.holder && middle.holder->goalkeeper))
        return false;
    const Point ball = middle.holder && middle.holder != middle.runner ? middle.holder->place
                                                                       : attack.possession.ballAt(first.frame->time);
    const double length = distance(first.place(), last.place());
    const double approach = distance(first.place(), ball) - distance(last.place(), ball);
    const double leadAtFirst = first.place().x - teamDepth(attack, *first.frame);
    const double leadAtLast = last.place().x - teamDepth(attack, *last.frame);
    return last.place().x > ball.x && distance(last.place(), ball) <= furthest &&
           approach >= std::max(leastApproach, length * 2 / 3) && first.place().x - last.place().x >= length / 2 &&
           leadAtFirst > 0 && leadAtFirst - leadAtLast >= leastDrop;
}

MomentLabel resultOf(const Attack& attack, const Spell& spell, const Burst& burst) {
    constexpr Micros earliest = oneSecond; // before the run, for a ball that is played into space
    constexpr Micros latest = oneSecond;   // after it
    constexpr double reach = 12;           // metres from where a lost pass ends
    const PlayerTrack* runner = burst.front().runner->track;
    for (const Hold& hold : spell.holds) {
        const Event& pass = *hold.last;
        if (pass.type != EventType::Pass || hold.end < burst.front().frame->time - earliest ||
            hold.end > burst.back().frame->time + latest)
            continue;
        const Hold* next = &hold == &spell.holds.back() ? nullptr : &hold + 1;
        const AttackFrame arrival = attack.frameAt(next ? next->begin : spell.span.end - 1);
        if (next && next->isReceived) {
            const MovingPlayer* receiver = attack.holder(*next, arrival);
            if (receiver && receiver->track == runner && next->begin >= burst.front().frame->time)
                return MomentLabel::BallCame;
            continue;
        }
        const Point end = pass.endPlace.known() ? pass.endPlace * attack.possession.sign : arrival.positions.ball;
        const MovingPlayer* nearest = nearestPlayer(arrival.positions, attack.team(), end, reach);
        if (nearest && nearest->track == runner && (hold.player.isEmpty() || hold.player != runner->key.number))
            return MomentLabel::BallWasLost;
    }
    return MomentLabel::BallDidNotCome;
}

void addRun(const Attack& attack, const Spell& spell, const Burst& burst, std::vector<Event>& moments) {
    constexpr std::size_t fewestStrides = 5;
    if (burst.size() < fewestStrides)
        return;
    const bool goesForward = burst.front().runner->velocity.x > 0;
    MomentKind kind = MomentKind::RunToComeShort;
    if (goesForward && overlaps(attack, burst))
        kind = MomentKind::Overlap;
    else if (goesForward && runsInBehind(attack, burst))
        kind = MomentKind::RunInBehind;
    else if (goesForward || !comesShort(attack, burst))
        return;
    moments.push_back(attack.moment(kind, burst.front().runner->track->key, burst.front().frame->time,
                                    burst.back().frame->time, burst.front().place(), burst.back().place()));
    moments.back().labels = {labelOf(resultOf(attack, spell, burst))};
}

} // namespace

void addRuns(const Attack& attack, std::vector<Event>& moments) {
    if (!attack.match.tracks(attack.period()))
        return;
    for (const Spell& spell : attack.possession.spells) {
        // The tracks lie in one array, so this order is the same each time.
        std::map<const PlayerTrack*, Burst> bursts;
        auto hold = spell.holds.begin();
        for (const AttackFrame& frame : attack.framesBetween(spell.span.begin, spell.span.end - 1)) {
            while (hold != spell.holds.end() && hold->end < frame.time)
                ++hold;
            const MovingPlayer* holder = hold == spell.holds.end() ? nullptr : attack.holder(*hold, frame);
            for (const MovingPlayer& player : frame.positions.players) {
                if (player.team != attack.team() || player.goalkeeper || frame.phase == Phase::SetPlay ||
                    player.velocity.length() < slowestStride || (&player == holder && frame.time >= hold->begin))
                    continue;
                Burst& burst = bursts[player.track];
                if (!burst.empty() && (&frame - burst.back().frame > longestDip + 1 ||
                                       (burst.back().runner->velocity.x > 0) != (player.velocity.x > 0)))
                    addRun(attack, spell, std::exchange(burst, {}), moments);
                burst.push_back({&frame, &player, holder});
            }
        }
        for (const auto& [track, burst] : bursts)
            addRun(attack, spell, burst, moments);
    }
}

} // namespace rondo
