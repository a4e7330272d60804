#include "analysis/tactics/formations.h"

#include "analysis/tactics/moments.h"
#include "analysis/tactics/roles.h"
#include "base/parallel.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros sightingInterval = 2 * oneSecond;
/// A formation is named for each minute of settled play, which is some five minutes of the match.
constexpr std::size_t sightingsPerWindow = 30;
constexpr std::size_t fewestSightings = 10;
/// How much better another formation must fit, summed over its windows, to count as a change. See RoleFit::cost.
constexpr double costOfChange = 0.15;

/// A team's outfield players at one instant.
struct Sighting {
    Moment at;
    std::vector<Point> places; ///< with the team attacking right
    std::vector<Point> shape;  ///< the same, standardised
    std::vector<const PlayerTrack*> tracks;
};

using Sightings = std::span<const Sighting>;

std::vector<Sighting> sightingsOf(const PositionSource& source, const Visibility& visibility,
                                  const std::vector<PhaseSpan>& phases, Team team, bool withBall) {
    std::vector<Sighting> sightings;
    for (const PhaseSpan& phase : phases) {
        if (phase.onBall != (withBall ? team : opponentOf(team)) || phase.withoutBall == Phase::CounterPress ||
            (phase.withBall != Phase::BuildUp && phase.withBall != Phase::Progression) ||
            !visibility.showsTeam(phase.span.period, team))
            continue;
        for (Micros time = (phase.span.begin / sightingInterval + 1) * sightingInterval; time < phase.span.end;
             time += sightingInterval) {
            Sighting& sighting = sightings.emplace_back(Sighting{.at = {phase.span.period, time}});
            const Positions positions = source.at(sighting.at);
            for (const MovingPlayer& player : positions.players) {
                if (player.team == team && !player.goalkeeper) {
                    sighting.places.push_back(player.place * positions.attackSign(team));
                    sighting.tracks.push_back(player.track);
                }
            }
            sighting.shape = standardised(sighting.places);
        }
    }
    return sightings;
}

/// Keeps those with as many players as most of their neighbours: a red card lasts, and a player out of view does not.
std::vector<Sighting> withWholeTeam(const std::vector<Sighting>& sightings) {
    std::vector<Sighting> kept;
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        const std::size_t first = index - std::min(index, sightingsPerWindow);
        const Sightings near =
            Sightings(sightings).subspan(first, std::min(index + sightingsPerWindow + 1, sightings.size()) - first);
        const auto hasAsMany = [&](const Sighting& other) {
            return other.places.size() == sightings[index].places.size();
        };
        if (2 * std::ranges::count_if(near, hasAsMany) > std::ssize(near))
            kept.push_back(sightings[index]);
    }
    return kept;
}

/// The mean of whoever fills each role, after Bialkowski et al. (2014): it starts from one sighting, and fits each
/// to the roles so far.
std::vector<Point> meanRoles(Sightings sightings) {
    constexpr int rounds = 2;
    const std::size_t count = sightings.front().shape.size();
    std::vector<Point> roles = sightings[sightings.size() / 2].shape;
    for (int round = 0; round < rounds; ++round) {
        std::vector<Point> means(count, {0, 0});
        for (const Sighting& sighting : sightings) {
            const RoleFit fit = fitRoles(roles, sighting.shape);
            for (std::size_t role = 0; role < count; ++role)
                means[role] = means[role] + sighting.shape[std::size_t(fit.playerOfRole[role])];
        }
        roles = standardised(std::move(means));
    }
    return roles;
}

/// For each window, the index of its formation, on the way through `costs` that costs least with its changes.
std::vector<std::size_t> steadiestChoice(std::vector<std::vector<double>> costs) {
    for (std::size_t window = 1; window < costs.size(); ++window) {
        const double changed = std::ranges::min(costs[window - 1]) + costOfChange;
        for (std::size_t choice = 0; choice < costs[window].size(); ++choice)
            costs[window][choice] += std::min(costs[window - 1][choice], changed);
    }
    std::vector<std::size_t> chosen(costs.size());
    for (std::size_t window = costs.size(); window-- > 0;) {
        const auto best = std::ranges::min_element(costs[window]);
        const bool stays = window + 1 < costs.size() && costs[window][chosen[window + 1]] <= *best + costOfChange;
        chosen[window] = stays ? chosen[window + 1] : std::size_t(best - costs[window].begin());
    }
    return chosen;
}

/// How many of `sightings` come before the change from one formation to the other.
std::size_t changeWithin(Sightings sightings, const NamedFormation& before, const NamedFormation& after) {
    std::size_t best = 1;
    double lead = 0;
    double bestLead = -INFINITY;
    for (std::size_t index = 0; index + 1 < sightings.size(); ++index) {
        lead +=
            fitRoles(after.places, sightings[index].shape).cost - fitRoles(before.places, sightings[index].shape).cost;
        if (lead > bestLead) {
            bestLead = lead;
            best = index + 1;
        }
    }
    return best;
}

Formation describeFormation(Sightings sightings, const NamedFormation& named) {
    Formation formation{.name = named.name,
                        .begin = sightings.front().at,
                        .end = sightings.back().at + sightingInterval,
                        .seconds = toSeconds(sightingInterval) * double(sightings.size())};
    const std::size_t count = named.roles.size();
    std::vector<Point> sums(count, {0, 0});
    std::vector<std::map<PlayerKey, int>> fillers(count);
    for (const Sighting& sighting : sightings) {
        const RoleFit fit = fitRoles(named.places, sighting.shape);
        for (std::size_t role = 0; role < count; ++role) {
            sums[role] = sums[role] + sighting.places[std::size_t(fit.playerOfRole[role])];
            ++fillers[role][sighting.tracks[std::size_t(fit.playerOfRole[role])]->key];
        }
    }
    // Two who swap may each fill both roles most, so the roles are given out in the order of who is surest of one.
    formation.places.resize(count);
    for (std::size_t given = 0; given < count; ++given) {
        std::size_t surest = 0;
        std::pair<PlayerKey, int> filler{{}, -1};
        for (std::size_t role = 0; role < count; ++role) {
            fillers[role].try_emplace({sightings.front().tracks.front()->key.team, {}}, 0);
            const auto most =
                std::ranges::max_element(fillers[role], {}, [](const auto& entry) { return entry.second; });
            if (formation.places[role].role.isEmpty() && most->second > filler.second) {
                surest = role;
                filler = *most;
            }
        }
        const auto total = double(sightings.size());
        formation.places[surest] = {QString::fromLatin1(named.roles[surest]), sums[surest] / total, filler.first,
                                    filler.second / total};
        for (std::map<PlayerKey, int>& others : fillers)
            if (!filler.first.number.isEmpty())
                others.erase(filler.first);
    }
    return formation;
}

/// All of `sightings` have the same number of players.
void addFormations(Sightings sightings, std::vector<Formation>& formations) {
    std::vector<const NamedFormation*> choices;
    for (const NamedFormation& named : namedFormations())
        if (named.places.size() == sightings.front().places.size())
            choices.push_back(&named);
    if (choices.empty() || sightings.size() < fewestSightings)
        return;
    const std::size_t windows = std::max<std::size_t>(1, sightings.size() / sightingsPerWindow);
    const auto startOf = [&](std::size_t window) { return window * sightings.size() / windows; };
    std::vector<std::vector<double>> costs(windows);
    for (std::size_t window = 0; window < windows; ++window) {
        const std::vector<Point> roles =
            meanRoles(sightings.subspan(startOf(window), startOf(window + 1) - startOf(window)));
        for (const NamedFormation* named : choices)
            costs[window].push_back(fitRoles(named->places, roles).cost);
    }
    const std::vector<std::size_t> chosen = steadiestChoice(std::move(costs));
    std::size_t begin = 0;
    for (std::size_t window = 0; window < windows; ++window) {
        const bool isLast = window + 1 == windows;
        if (!isLast && chosen[window + 1] == chosen[window])
            continue;
        const NamedFormation& named = *choices[chosen[window]];
        const std::size_t from = std::max(begin, startOf(window));
        const std::size_t end = isLast ? sightings.size()
                                       : from + changeWithin(sightings.subspan(from, startOf(window + 2) - from), named,
                                                             *choices[chosen[window + 1]]);
        formations.push_back(describeFormation(sightings.subspan(begin, end - begin), named));
        begin = end;
    }
}

} // namespace

std::vector<Formation> measureFormations(const PositionSource& source, const Visibility& visibility,
                                         const std::vector<PhaseSpan>& phases, const Progress& progress) {
    std::array<std::vector<Formation>, 4> parts;
    const auto measurePart = [&](std::size_t part) {
        const auto team = Team(part / 2);
        const bool withBall = part % 2 == 0;
        const std::vector<Sighting> sightings = withWholeTeam(sightingsOf(source, visibility, phases, team, withBall));
        for (auto begin = sightings.begin(), end = begin; begin != sightings.end(); begin = end) {
            end = std::find_if(begin, sightings.end(),
                               [&](const Sighting& other) { return other.places.size() != begin->places.size(); });
            addFormations({begin, end}, parts[part]);
        }
        for (Formation& formation : parts[part]) {
            formation.team = team;
            formation.withBall = withBall;
        }
    };
    parallelFor(parts.size(), measurePart, progress);
    std::vector<Formation> formations;
    for (const std::vector<Formation>& part : parts)
        formations.insert(formations.end(), part.begin(), part.end());
    std::ranges::stable_sort(formations, {}, &Formation::begin);
    return formations;
}

void addFormationChanges(const std::vector<Formation>& formations, std::vector<Event>& moments) {
    std::map<std::pair<Team, bool>, QString> names;
    for (const Formation& formation : formations) {
        const QString before = std::exchange(names[{formation.team, formation.withBall}], formation.name);
        if (before.isEmpty() || before == formation.name)
            continue;
        moments.push_back(newMoment(codeOf(MomentKind::FormationChange), formation.begin, {formation.team, {}}));
        moments.back().labels = {{QT_TRANSLATE_NOOP("Names", "Formation"), formation.name},
                                 labelOf(formation.withBall ? MomentLabel::WithBall : MomentLabel::WithoutBall)};
    }
}

} // namespace rondo
