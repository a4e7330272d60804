#include "detect/touch/training_data.h"

#include "base/parallel.h"
#include "simulate/rebuild_ball.h"
#include "simulate/simulate.h"

namespace rondo::possession {
namespace {

/// A kind of tracking that users bring.
struct TrackingKind {
    BallModel ballModel;
    TrackerSettings tracker;
};

TrackerSettings opticalTracker(Random& random) {
    TrackerSettings tracker;
    tracker.noise = random.uniform(0.5, 1.8);
    tracker.height = random.chance(0.5);
    tracker.status = random.chance(0.4);
    tracker.deadBall = std::array{DeadBall::Frozen, DeadBall::Frozen,  DeadBall::Followed, DeadBall::Followed,
                                  DeadBall::Absent, DeadBall::Swapped, DeadBall::Straight}[random.index(7)];
    tracker.blur = random.chance(0.25) ? random.uniform(0.1, 0.3) : 0;
    tracker.dropouts = random.chance(0.4) ? 0.04 : 0;
    tracker.bridgesGaps = random.chance(0.5);
    tracker.strays = random.chance(0.5) ? 0.15 : 0;
    tracker.losesPlayers = random.chance(0.7);
    tracker.deadBallPlay = 0.4;
    tracker.sticking = random.chance(0.6) ? random.uniform(0, 0.3) : 0;
    tracker.cuts = random.chance(0.3) ? 0.5 : 0;
    return tracker;
}

/// Half are optical at 25 Hz; the rest are broadcast, slow, or drawn from event labels.
TrackingKind trackingKindFor(std::size_t index, Random& random) {
    TrackerSettings tracker = opticalTracker(random);
    switch (index % trackingKinds) {
    case 1:
    case 5:
        tracker.rate = index % 16 == 13 ? 29.97 : 10;
        tracker.noise = random.uniform(1.8, 4);
        tracker.blur = random.chance(0.7) ? random.uniform(0.2, 0.6) : 0;
        tracker.dropouts = random.uniform(0, 0.15);
        tracker.broadcast = random.chance(0.6);
        tracker.parallax = random.chance(0.3) ? random.uniform(-1.5, 1.5) : 0;
        tracker.lag = random.chance(0.4) ? random.uniform(-0.25, 0.25) : 0;
        tracker.cuts = 0.6;
        tracker.replays = random.chance(0.6) ? 0.5 : 0;
        tracker.status = false;
        tracker.deadBall = random.chance(0.6) ? DeadBall::Absent : DeadBall::Followed;
        break;
    case 3:
        tracker = {.rate = std::array{25.0, 25.0, 2.5, 5.0, 2.5, 12.5}[index / 8 % 6],
                   .noise = random.uniform(0, 0.25),
                   .height = false,
                   .status = false,
                   .deadBall = random.chance(0.6) ? DeadBall::Absent : DeadBall::Straight};
        return {BallModel::Drawn, tracker};
    case 7: tracker.rate = std::array{5.0, 12.5, 2.5, 10.0}[index / 8 % 4]; break;
    default: break;
    }
    return {BallModel::Physical, tracker};
}

/// People who label a match cannot see intent, and judge a hurried touch by what comes of it. In the DFL's events
/// of match J03WPY, a player who plays an opponent's ball is given a pass in 81 of 132 cases where it reaches a
/// teammate, and in 21 of 147 where it does not.
void labelByOutcome(std::vector<Event>& events, Random& random) {
    for (std::size_t index = 1; index + 1 < events.size(); ++index) {
        Event& event = events[index];
        const Event& before = events[index - 1];
        if (before.type != EventType::Recovery || before.at != event.at)
            continue;
        const bool reachesTeammate = events[index + 1].type == EventType::Reception;
        if (event.type == EventType::Unclear && reachesTeammate && random.chance(0.5))
            event.type = EventType::Pass;
        else if (event.type == EventType::Pass && !reachesTeammate && random.chance(0.5))
            event.type = EventType::Unclear;
    }
}

} // namespace

Match simulatedMatch(SimulationSettings settings, std::size_t index, Random& random) {
    TrackingKind kind = trackingKindFor(index, random);
    kind.tracker.lateStart = settings.lateStart;
    const bool drawn = kind.ballModel == BallModel::Drawn;
    static_cast<TrackerSettings&>(settings) = drawn ? TrackerSettings{.noise = 0} : kind.tracker;
    Match match = simulateMatch(settings);
    labelByOutcome(match.events, random);
    return drawn ? withRebuiltBall(match, BallModel::Drawn, kind.tracker, settings.seed) : match;
}

std::vector<WeightedMatch> simulatedMatches(int minutes, std::uint64_t seed, const Progress& progress) {
    constexpr int minutesEach = 6;
    std::vector<WeightedMatch> matches(std::size_t(std::max(0, minutes + minutesEach - 1) / minutesEach));
    const auto simulate = [&](std::size_t index) {
        Random random(seed * 100'003 + index);
        SimulationSettings settings;
        // Recordings also start just after the kick-off, which is taken at 1 s, and clips start anywhere.
        settings.lateStart = random.chance(0.6) ? random.uniform(3, 12) : random.uniform(0.6, 1.3);
        settings.seed = random.bits();
        settings.periods = 1;
        settings.periodLength = minutesEach * 60 * oneSecond;
        settings.stoppages = random.uniform(0.3, 1.1);
        // Shots, crosses and corners are too rare in ordinary play to be learned from it.
        settings.attack = random.chance(0.35) ? random.uniform(2, 3.5) : random.uniform(0.8, 1.5);
        settings.scrappy = random.chance(0.8);
        settings.finishing = 2;
        Match match = simulatedMatch(settings, index, random);
        matches[index].gold = goldOf(match);
        matches[index].unclearWeight = 0.7;
        matches[index].match = std::make_shared<const Match>(std::move(match));
    };
    parallelFor(matches.size(), simulate, progress);
    return matches;
}

std::vector<WeightedMatch> rebuiltMatches(const GoldMatch& real, std::uint64_t seed, const Progress& progress) {
    constexpr std::size_t otherTrackers = 2 * trackingKinds;
    constexpr std::size_t slowCopies = 4;
    std::vector<WeightedMatch> matches(otherTrackers + slowCopies);
    const auto rebuild = [&](std::size_t index) {
        Random random(seed * 200'003 + index);
        TrackingKind kind = trackingKindFor(index, random);
        // In slow data, what shows of a duel depends on when the samples fall, so each copy has them at other times.
        if (index >= otherTrackers)
            kind = {BallModel::Drawn,
                    {.rate = 2.5,
                     .noise = 0,
                     .lateStart = 0.08 * double(index - otherTrackers + 1),
                     .height = false,
                     .status = false,
                     .deadBall = DeadBall::Absent}};
        matches[index].match =
            std::make_shared<const Match>(withRebuiltBall(*real.match, kind.ballModel, kind.tracker, seed + index));
        matches[index].gold = real.gold;
        matches[index].weight = index < otherTrackers ? 0.5 : 1;
    };
    parallelFor(matches.size(), rebuild, progress);
    return matches;
}

} // namespace rondo::possession
