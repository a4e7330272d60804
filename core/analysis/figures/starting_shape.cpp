#include "analysis/figures/starting_shape.h"

#include "analysis/tactics/roles.h"
#include "match/positions.h"
#include "match/starters.h"

#include <algorithm>

namespace rondo {
namespace {

Position positionIn(const Match& match, const PlayerKey& key) {
    const Player* player = match.findPlayer(key);
    return player ? positionOf(*player) : Position::Unknown;
}

/// Unknown for a player with too few events in open play.
Point meanPlaceOnBall(const MatchFacts& facts, const PlayerKey& player) {
    constexpr int fewestEvents = 3;
    Point sum{0, 0};
    int count = 0;
    for (const Event* event : facts.events()) {
        const SetPiece restart = event->moveStart.value_or(event->setPiece);
        if (event->playerKey() == player && event->place.known() && event->setPiece == SetPiece::None &&
            restart != SetPiece::Corner) {
            sum = sum + facts.of(*event).from;
            ++count;
        }
    }
    return count < fewestEvents ? Point() : sum / count;
}

/// A wing-back may be listed as a defender or as a midfielder, and a winger as a midfielder or a forward.
bool suitsRole(Position position, std::string_view role) {
    if (position == Position::Unknown || role.ends_with("WB"))
        return position != Position::Forward;
    if (role.ends_with('B'))
        return position == Position::Defender;
    if (role.ends_with("DM") || role.ends_with("CM") || role == "AM")
        return position == Position::Midfielder;
    return position != Position::Defender;
}

std::optional<Formation> shapeFromEvents(const MatchFacts& facts, Team team, const std::vector<PlayerKey>& outfield) {
    // Full-backs touch the ball as high up as midfielders do, so the listed positions must have a say. This is what a
    // player in an unsuited role adds to RoleFit::cost.
    constexpr double unsuitedCost = 0.12;
    std::vector<Point> places;
    for (const PlayerKey& player : outfield)
        places.push_back(meanPlaceOnBall(facts, player));
    if (outfield.size() != playersASide - 1 || !std::ranges::all_of(places, &Point::known))
        return std::nullopt;
    std::optional<Formation> best;
    double leastCost = 0;
    for (const NamedFormation& named : namedFormations()) {
        if (named.roles.size() != outfield.size())
            continue;
        RoleFit fit = fitRoles(named.places, standardised(places));
        Formation formation{.team = team, .withBall = true, .name = named.name};
        for (std::size_t role = 0; role < named.roles.size(); ++role) {
            const auto player = std::size_t(fit.playerOfRole[role]);
            formation.places.push_back({named.roles[role], places[player], outfield[player], 1});
            fit.cost += suitsRole(positionIn(facts.match(), outfield[player]), named.roles[role]) ? 0 : unsuitedCost;
        }
        if (!best || fit.cost < leastCost) {
            best = std::move(formation);
            leastCost = fit.cost;
        }
    }
    return best;
}

} // namespace

std::optional<Formation> teamShapeOf(const MatchFacts& facts, Team team) {
    constexpr double keepersDepth = 6; // metres from the goal line at which the goalkeeper is drawn
    const CountedMatch& match = facts.match();
    std::vector<PlayerKey> outfield = startersOf(facts.match(), team);
    const auto found =
        std::ranges::find(outfield, Position::Goalkeeper, [&](const PlayerKey& key) { return positionIn(match, key); });
    const PlayerKey keeper = found == outfield.end() ? PlayerKey{team, {}} : *found;
    std::erase(outfield, keeper);
    const Formation* tracked = tacticsOf(match).mainFormation(team, false);
    if (!tracked)
        tracked = tacticsOf(match).mainFormation(team, true);
    std::optional<Formation> shape = tracked ? *tracked : shapeFromEvents(facts, team, outfield);
    if (shape)
        shape->places.insert(shape->places.begin(),
                             {QT_TRANSLATE_NOOP("Names", "GK"), {keepersDepth - match.pitch.length / 2, 0}, keeper, 1});
    return shape;
}

} // namespace rondo
