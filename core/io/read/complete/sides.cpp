#include "io/read/complete/sides.h"

namespace rondo {
namespace {

struct TeamSpread {
    int count = 0;
    double sum = 0;
    double left = 1e9;
    double right = -1e9;

    /// Only a player in line with the penalty areas can be a goalkeeper; one by a corner flag tells nothing.
    void add(Point place) {
        ++count;
        sum += place.x;
        if (std::abs(place.y) < Pitch::penaltyAreaWidth / 2) {
            left = std::min(left, place.x);
            right = std::max(right, place.x);
        }
    }
    /// A team's mean place moves with the ball. Its two outermost players show on which side its goalkeeper stands.
    double centre() const { return left > right ? sum / count : (sum / count + (left + right) / 2) / 2; }
};

struct KeeperEvidence {
    int seen = 0;
    int deepest = 0;
    double distanceToGoal = 0;
};

std::vector<KeeperEvidence> keeperEvidence(const PeriodTracks& period, Team team, Point ownGoal) {
    std::vector<KeeperEvidence> evidence(period.players.size());
    for (std::size_t frame = 0; frame < period.frameCount(); frame += sampleStep(period)) {
        KeeperEvidence* deepest = nullptr;
        double nearest = 1e9;
        for (std::size_t index = 0; index < evidence.size(); ++index) {
            const double away = distance(period.players[index].at(frame), ownGoal);
            if (period.players[index].key.team != team || std::isnan(away))
                continue;
            ++evidence[index].seen;
            evidence[index].distanceToGoal += away;
            if (away < nearest) {
                nearest = away;
                deepest = &evidence[index];
            }
        }
        if (deepest)
            ++deepest->deepest;
    }
    return evidence;
}

} // namespace

double homeDepthLead(const PeriodTracks& period) {
    std::array<double, 2> sums{}; // with both teams in view, and with one
    std::array<int, 2> counts{};
    for (std::size_t frame = 0; frame < period.frameCount(); frame += sampleStep(period)) {
        std::array<TeamSpread, 3> teams;
        for (const PlayerTrack& track : period.players) {
            if (const Point place = track.at(frame); place.known())
                teams[std::size_t(track.key.team)].add(place);
        }
        const TeamSpread& home = teams[0];
        const TeamSpread& away = teams[1];
        if (home.count + away.count == 0)
            continue;
        const std::size_t alone = home.count == 0 || away.count == 0;
        sums[alone] += (away.count > 0 ? away.centre() : 0) - (home.count > 0 ? home.centre() : 0);
        ++counts[alone];
    }
    return counts[0] > 0 ? sums[0] / counts[0] : counts[1] > 0 ? sums[1] / counts[1] : 0;
}

std::optional<bool> homeAttacksRightByEvents(const std::vector<Event>& events, int period) {
    double votes = 0;
    for (const Event& event : events) {
        if (event.at.period != period || event.team == Team::None || !event.place.known())
            continue;
        const double end = std::clamp(event.place.x / 30, -1.0, 1.0);
        double forward = 0;
        if (event.type == EventType::Shot || event.setPiece == SetPiece::Corner)
            forward = end;
        else if (event.type == EventType::Save || event.type == EventType::Clearance ||
                 event.setPiece == SetPiece::GoalKick)
            forward = -end;
        else if (event.type == EventType::Pass && event.endPlace.known())
            forward = std::clamp((event.endPlace.x - event.place.x) / 200, -0.1, 0.1);
        votes += event.team == Team::Home ? forward : -forward;
    }
    return votes == 0 ? std::nullopt : std::optional(votes > 0);
}

void markGoalkeepers(Match& match) {
    constexpr double farthestMean = 25; // metres from the goal
    std::set<PlayerKey> stated;
    for (const Player& player : match.roster)
        if (player.goalkeeper)
            stated.insert(player.key);
    std::set<PlayerKey> found;
    for (const PeriodTracks& period : match.tracking->periods) {
        for (const Team team : {Team::Home, Team::Away}) {
            const auto evidence =
                keeperEvidence(period, team, match.pitch.goal(-match.attackSign(team, period.period)));
            int mostSeen = 0;
            int statedSeen = 0;
            for (std::size_t index = 0; index < evidence.size(); ++index) {
                mostSeen = std::max(mostSeen, evidence[index].seen);
                statedSeen += stated.contains(period.players[index].key) ? evidence[index].seen : 0;
            }
            if (statedSeen >= 0.9 * mostSeen)
                continue;
            for (std::size_t index = 0; index < evidence.size(); ++index)
                if (const KeeperEvidence& player = evidence[index]; player.seen * 50 > mostSeen &&
                                                                    player.deepest >= 0.75 * player.seen &&
                                                                    player.distanceToGoal < farthestMean * player.seen)
                    found.insert(period.players[index].key);
        }
    }
    for (Player& player : match.roster)
        player.goalkeeper |= found.contains(player.key);
}

} // namespace rondo
