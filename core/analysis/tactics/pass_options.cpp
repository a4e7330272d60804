#include "analysis/tactics/pass_options.h"

#include "analysis/tactics/moments.h"
#include "analysis/tactics/pitch_control.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr double shortestOption = 4; // metres
constexpr double longestOption = 40;

/// An opponent may stay or go on as they are, and runs towards the ball's path after half a second.
bool cutsOut(const MovingPlayer& opponent, Point from, Point to) {
    constexpr double legReach = 1.5; // metres
    constexpr double delay = 0.5;    // seconds
    const double length = distance(from, to);
    const Point direction = (to - from) / length;
    const double along = dot(opponent.place - from, direction);
    if (along <= 0 || along >= length)
        return false;
    const double seconds = along / passSpeed;
    const Point reacted = opponent.place + opponent.velocity * std::min(seconds, delay);
    const Point passing = from + direction * along;
    return std::min(distance(opponent.place, passing), distance(reacted, passing)) <
           legReach + chasingSpeed * std::max(0.0, seconds - delay);
}

std::ptrdiff_t outfieldCount(const Positions& positions, Team team, const auto& wanted) {
    return std::ranges::count_if(positions.players, [&](const MovingPlayer& player) {
        return player.team == team && !player.goalkeeper && wanted(player);
    });
}

} // namespace

std::optional<std::vector<OpenOption>> openOptions(const Positions& positions, const MovingPlayer& carrier) {
    constexpr float leastControl = 0.6F;
    const Team opponents = opponentOf(carrier.team);
    if (!positions.ball.known() ||
        std::size_t(outfieldCount(positions, opponents, [](const MovingPlayer&) { return true; })) < fewestInView)
        return std::nullopt;
    const double line = offsideLine(positions, carrier.team);
    std::vector<OpenOption> reachable;
    std::vector<Point> targets;
    for (const MovingPlayer& mate : positions.players) {
        if (mate.team != carrier.team || &mate == &carrier || standsOffside(positions, mate, line))
            continue;
        const double length = distance(mate.place, positions.ball);
        const Point target = mate.place + mate.velocity * std::min(reactionSeconds, length / passSpeed);
        if (length < shortestOption || length > longestOption || !positions.pitch.contains(target, 1) ||
            std::ranges::any_of(positions.players, [&](const MovingPlayer& player) {
                return player.team == opponents && cutsOut(player, positions.ball, target);
            }))
            continue;
        reachable.push_back({&mate, target});
        targets.push_back(target);
    }
    const std::vector<float> home = homeControl(positions, carrier.team, targets);
    std::vector<OpenOption> open;
    for (std::size_t index = 0; index < reachable.size(); ++index)
        if ((carrier.team == Team::Home ? home[index] : 1 - home[index]) >= leastControl)
            open.push_back(reachable[index]);
    return open;
}

const OpenOption* betterOption(const Positions& positions, const std::vector<OpenOption>& options, Point passedTo) {
    constexpr double leastGain = 10; // metres
    constexpr double leastRoom = 4;
    constexpr std::ptrdiff_t fewestBypassed = 2;
    const OpenOption* best = nullptr;
    for (const OpenOption& option : options) {
        const Team team = option.player->team;
        const Point goal = positions.pitch.goal(positions.attackSign(team));
        const double played = std::min(distance(passedTo, goal), distance(positions.ball, goal));
        const double offered = distance(option.target, goal);
        const auto isBypassed = [&](const MovingPlayer& opponent) {
            return distance(opponent.place, goal) < played && distance(opponent.place, goal) > offered;
        };
        const auto marks = [&](const MovingPlayer& opponent) {
            return distance(opponent.place, option.player->place) < leastRoom;
        };
        if (played - offered >= leastGain && outfieldCount(positions, opponentOf(team), marks) == 0 &&
            outfieldCount(positions, opponentOf(team), isBypassed) >= fewestBypassed &&
            (!best || offered < distance(best->target, goal)))
            best = &option;
    }
    return best;
}

std::vector<PassOptions> measurePassOptions(const CountedMatch& match, const PositionSource& source,
                                            std::vector<Event>& moments) {
    // Further than this, the event is not on the tracking's clock, and the scene is not that of the pass.
    constexpr double furthestFromBall = 6; // metres
    std::vector<PassOptions> measured;
    for (const Event* pass : match.counted) {
        if (pass->type != EventType::Pass || pass->setPiece != SetPiece::None || !match.tracks(pass->at.period))
            continue;
        Positions positions = source.at(pass->at);
        const MovingPlayer* passer = positions.find(pass->playerKey());
        if (!passer || distance(passer->place, positions.ball) > furthestFromBall)
            continue;
        // A frame later the ball is metres away, so the passer's place depends less on the frame rate.
        positions.ball = passer->place;
        std::optional<std::vector<OpenOption>> options = openOptions(positions, *passer);
        if (!options)
            continue;
        PassOptions& entry = measured.emplace_back(PassOptions{.pass = pass->id});
        for (const OpenOption& option : *options)
            entry.open.push_back(option.player->track->key);
        // Nobody knows where a pass that was cut out was meant to go.
        if (pass->outcome != Outcome::Complete || !pass->endPlace.known())
            continue;
        const MovingPlayer* receiver = positions.find({pass->team, pass->receiver});
        std::erase_if(*options, [&](const OpenOption& option) { return option.player == receiver; });
        if (const OpenOption* better = betterOption(positions, *options, pass->endPlace)) {
            Event& moment =
                moments.emplace_back(newMoment(codeOf(MomentKind::BetterOption), pass->at, pass->playerKey()));
            moment.place = passer->place;
            moment.endPlace = better->target;
            moment.receiver = better->player->track->key.number;
        }
    }
    std::ranges::sort(measured, {}, &PassOptions::pass);
    return measured;
}

} // namespace rondo
