#include "library/profile/team_profile.h"

#include "analysis/figures/starting_shape.h"
#include "analysis/tactics/roles.h"
#include "library/profile/chapters.h"
#include "match/pitch_zones.h"
#include "match/player_names.h"
#include "match/starters.h"

#include <algorithm>
#include <mutex>

namespace rondo {
namespace {

void addOpenPlay(AttackProfile& profile, const MatchFacts& facts, const Event& event) {
    const Pitch& pitch = facts.match().pitch;
    const EventFacts& own = facts.of(event);
    if (event.context.threat > 0 && event.setPiece == SetPiece::None) {
        const Flank flank = std::abs(own.from.y) < pitch.width / 6 ? Flank::Centre
                            : own.from.y > 0                       ? Flank::Left
                                                                   : Flank::Right;
        profile.threatByFlank[std::size_t(flank)] += *event.context.threat;
    }
    if (event.setPiece == SetPiece::GoalKick && own.to.known())
        ++(own.to.x < -finalThirdLine(pitch) ? profile.shortGoalKicks : profile.longGoalKicks);
    if (const auto origin = event.type == EventType::Shot ? attackOriginOf(facts, event) : std::nullopt) {
        ChanceCount& chances = profile.origins[*origin];
        ++chances.shots;
        chances.goals += event.isGoal();
        chances.xg.add(own.xg);
    }
}

void addSetPiece(AttackProfile& profile, const IndexedMatch& match, const Event& kick) {
    using enum MomentLabel;
    if (hasLabel(kick, FirstContactWon) && !kick.receiver.isEmpty())
        ++profile.firstContacts[match.playerKey({kick.team, kick.receiver})];
    if (kindOf(kick) != MomentKind::Corner)
        return;
    if (!kick.player.isEmpty() && (hasLabel(kick, Left) || hasLabel(kick, Right)))
        ++profile.cornerTakers[match.playerKey(kick.playerKey())][hasLabel(kick, Right)];
    for (const MomentLabel delivery : {PlayedShort, NearPost, GoalMouth, FarPost, EdgeOfBox, Overhit}) {
        if (!hasLabel(kick, delivery))
            continue;
        CornerCount& count = profile.deliveries[delivery];
        ++count.corners;
        count.withShot += hasLabel(kick, LedToShot) || hasLabel(kick, LedToGoal);
        count.withGoal += hasLabel(kick, LedToGoal);
    }
}

void addAttack(AttackProfile& profile, const IndexedMatch& indexed, const MatchFacts& facts, Team team) {
    for (const Event* event : eventsOf(facts.events(), team))
        addOpenPlay(profile, facts, *event);
    for (const Event& moment : facts.match().moments) {
        if (moment.team == team && moment.context.threat)
            addOpenPlay(profile, facts, moment);
        else if (moment.team == team && tacticsOf(facts.match()).setPieceOf(moment))
            addSetPiece(profile, indexed, moment);
    }
}

/// The roles of the formation `name`, each at its mean place and with no player.
std::vector<UsualLineUp::Place> meanRoles(const std::vector<std::optional<Formation>>& shapes, const QString& name) {
    std::vector<UsualLineUp::Place> places;
    int count = 0;
    for (const std::optional<Formation>& shape : shapes) {
        // A side that is a player short can go by the same name.
        if (!shape || shape->name != name || (!places.empty() && shape->places.size() != places.size()))
            continue;
        places.resize(shape->places.size(), {.place = {0, 0}});
        ++count;
        for (std::size_t role = 0; role < places.size(); ++role) {
            places[role].role = shape->places[role].role;
            places[role].place = places[role].place + (shape->places[role].place - places[role].place) / count;
        }
    }
    return places;
}

/// Who in `shape` came nearest to each of `roles`, of which it has as many. The goalkeeper is the first of both.
std::vector<PlayerKey> playersInRoles(const Formation& shape, const std::vector<UsualLineUp::Place>& roles) {
    const auto outfield = [](const auto& all) {
        std::vector<Point> places;
        for (std::size_t index = 1; index < all.size(); ++index)
            places.push_back(all[index].place);
        return standardised(std::move(places));
    };
    std::vector<PlayerKey> players{shape.places.front().player};
    for (const long player : fitRoles(outfield(roles), outfield(shape.places)).playerOfRole)
        players.push_back(shape.places[std::size_t(player) + 1].player);
    return players;
}

/// Gives each role of `name` to whoever filled it most often, and of equals latest, with no player in two. A match in
/// another formation counts for the nearest roles, or the eleven of a few matches would stand for all.
std::vector<UsualLineUp::Place> usualPlaces(const MatchSet& set, const std::vector<std::optional<Formation>>& shapes,
                                            const QString& name) {
    struct Claim {
        std::pair<int, std::size_t> timesAndLatest;
        UsualLineUp::Place place;
    };
    std::vector<UsualLineUp::Place> places = meanRoles(shapes, name);
    std::map<std::pair<std::size_t, QString>, Claim> claims; // by role and player
    for (std::size_t member = 0; member < shapes.size(); ++member) {
        if (!shapes[member] || shapes[member]->places.size() != places.size())
            continue;
        const Formation& shape = *shapes[member];
        const IndexedMatch& match = *set.members[member].match;
        const std::vector<PlayerKey> nearest = playersInRoles(shape, places);
        for (std::size_t role = 0; role < places.size(); ++role) {
            const PlayerKey& player = shape.name == name ? shape.places[role].player : nearest[role];
            if (player.number.isEmpty())
                continue;
            const QString key = match.playerKey(player);
            Claim& claim = claims[{role, key}];
            claim = {{claim.timesAndLatest.first + 1, member},
                     {.playerKey = key, .name = calledName(match.setup, player)}};
        }
    }
    std::vector<std::pair<std::size_t, Claim>> ranked;
    for (const auto& [roleAndPlayer, claim] : claims)
        ranked.emplace_back(roleAndPlayer.first, claim);
    std::ranges::stable_sort(ranked, std::greater(), [](const auto& entry) { return entry.second.timesAndLatest; });
    for (const auto& [role, claim] : ranked) {
        if (!places[role].playerKey.isEmpty() ||
            std::ranges::count(places, claim.place.playerKey, &UsualLineUp::Place::playerKey) > 0)
            continue;
        places[role].playerKey = claim.place.playerKey;
        places[role].name = claim.place.name;
    }
    return places;
}

void findUsualShape(UsualLineUp& lineUp, const MatchSet& set, const std::vector<std::optional<Formation>>& shapes) {
    // From the latest back, so that of two that are as common the later one comes first.
    for (auto shape = shapes.rbegin(); shape != shapes.rend(); ++shape) {
        if (!*shape)
            continue;
        lineUp.isTracked |= (*shape)->seconds > 0;
        const auto known = std::ranges::find(lineUp.shapes, (*shape)->name, &std::pair<QString, int>::first);
        if (known == lineUp.shapes.end())
            lineUp.shapes.emplace_back((*shape)->name, 1);
        else
            ++known->second;
    }
    std::ranges::stable_sort(lineUp.shapes, std::greater(), &std::pair<QString, int>::second);
    if (!lineUp.shapes.empty())
        lineUp.places = usualPlaces(set, shapes, lineUp.shapes.front().first);
}

} // namespace

template <>
std::span<const Named<AttackOrigin>> allNamed() {
    static constexpr Named<AttackOrigin> names[] = {
        {AttackOrigin::OpenPlay, "open_play", QT_TRANSLATE_NOOP("Names", "Open play")},
        {AttackOrigin::CounterAttack, "counter_attack", QT_TRANSLATE_NOOP("Names", "Counter-attack")},
        {AttackOrigin::Corner, "corner", QT_TRANSLATE_NOOP("Names", "Corner")},
        {AttackOrigin::FreeKick, "free_kick", QT_TRANSLATE_NOOP("Names", "Free kick")},
        {AttackOrigin::ThrowIn, "throw_in", QT_TRANSLATE_NOOP("Names", "Throw-in")},
        {AttackOrigin::Penalty, "penalty", QT_TRANSLATE_NOOP("Names", "Penalty")},
    };
    return names;
}

TeamProfile profileOf(const MatchSet& set, const Progress& progress) {
    TeamProfile profile;
    std::vector<std::optional<Formation>> shapes(set.members.size());
    std::vector<MatchShots> shots(set.members.size());
    ChapterPicker picker;
    std::mutex mutex;
    const auto visit = [&](std::size_t place, const AnalysisPtr& analysis) {
        const SetMember& member = set.members[place];
        const MatchFacts& facts = analysis->facts;
        shapes[place] = teamShapeOf(facts, member.side);
        shots[place].shots = analysis->shots.shots;
        const std::scoped_lock lock(mutex);
        for (const PlayerKey& starter : startersOf(facts.match(), member.side))
            ++profile.lineUp.starts[member.match->playerKey(starter)];
        addAttack(profile.own, *member.match, facts, member.side);
        addAttack(profile.conceded, *member.match, facts, opponentOf(member.side));
        picker.add(place, member, facts);
    };
    forEachMatch(set, visit, progress);
    findUsualShape(profile.lineUp, set, shapes);
    profile.chapters = picker.chapters();
    profile.xgCredit = xgCredit(shots, set.index->xgModel()->credit());
    return profile;
}

} // namespace rondo
