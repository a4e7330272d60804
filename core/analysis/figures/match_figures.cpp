#include "analysis/figures/match_figures.h"

#include <algorithm>

namespace rondo {
namespace {

/// Shares are of both teams' time in the chosen periods, so that they keep their meaning when one team is chosen.
void addPossession(MatchFigures& figures, const MatchFacts& facts, const EventList& chosen, const Filter& filter) {
    for (const Event* event : facts.events()) {
        if (!filter.periods.empty() && !filter.periods.contains(event->at.period))
            continue;
        const EventFacts& own = facts.of(*event);
        const bool isChosen = std::ranges::binary_search(chosen, event);
        for (const Team team : bothTeams) {
            Tally& tally = figures.teams[std::size_t(team)];
            const double seconds = isChosen && event->team == team ? own.secondsOnBall : 0;
            tally.add(Figure::Possession, seconds, own.secondsOnBall);
            if (own.from.x > 0)
                tally.add(Figure::Territory, seconds, own.secondsOnBall);
        }
    }
}

Tally tallyOf(const Running& running) {
    Tally tally;
    tally.add(Figure::Distance, running.metres / 1000);
    tally.add(Figure::HighSpeedDistance, running.highSpeedMetres);
    tally.add(Figure::Sprints, double(running.sprints.size()));
    tally.add(Figure::TopSpeed, running.topSpeed * 3.6);
    return tally;
}

} // namespace

MatchFigures::MatchFigures(const MatchFacts& facts, const std::vector<Running>& running, const Filter& filter) {
    const EventList chosen = withoutShootOut(filter.apply(facts.match()));
    for (const Event* event : chosen) {
        if (event->team == Team::None)
            continue;
        teams[std::size_t(event->team)].add(facts, *event);
        if (event->type == EventType::OwnGoal)
            teams[std::size_t(opponentOf(event->team))].add(Figure::Goals, 1);
        if (!event->player.isEmpty())
            players[event->playerKey()].add(facts, *event);
    }
    // The time on the ball of lost passes, say, is no possession.
    if (facts.showsPossession() && filter == Filter{.team = filter.team, .periods = filter.periods})
        addPossession(*this, facts, chosen, filter);
    for (const Running& run : running) {
        if (run.metres > 0 && filter.covers(run.player, run.period)) {
            teams[std::size_t(run.player.team)].add(tallyOf(run));
            players[run.player].add(tallyOf(run));
        }
    }
    for (const auto& [player, stretches] : timeOnPitch(facts.match()))
        for (const Stretch& stretch : stretches)
            if (filter.covers(player, stretch.period))
                players[player].add(Figure::Minutes, toSeconds(stretch.duration()) / 60);
}

std::vector<Figure> MatchFigures::forTeams(const std::vector<Figure>& wanted) const {
    std::vector<Figure> figures = wanted;
    std::erase_if(figures, [&](Figure figure) { return teams[0].amount(figure) + teams[1].amount(figure) == 0; });
    return figures;
}

std::vector<Figure> MatchFigures::forPlayers(const std::vector<Figure>& wanted) const {
    std::vector<Figure> figures = wanted;
    std::erase_if(figures, [&](Figure figure) {
        return std::ranges::none_of(players, [&](const auto& player) { return player.second.amount(figure) > 0; });
    });
    return figures;
}

std::vector<TimeOnBall> possessionOverTime(const MatchFacts& facts, const EventList& events) {
    constexpr Micros minute = 60 * oneSecond;
    constexpr Micros mostPerPeriod = 24;
    Micros longest = 0;
    for (const Period& period : facts.match().periods)
        longest = std::max(longest, period.span.duration());
    const Micros length = minute * (longest < 15 * minute ? 1 : 5 * (1 + longest / (5 * minute * mostPerPeriod)));
    std::vector<TimeOnBall> spells;
    for (const Period& period : facts.match().periods) {
        const Stretch span = period.span;
        const Micros count = std::max<Micros>(1, (span.duration() + length * 3 / 5) / length);
        for (Micros index = 0; index < count && period.number() != shootOutPeriod; ++index)
            spells.push_back({{span.period, span.begin + length * index,
                               index + 1 < count ? span.begin + length * (index + 1) : span.end}});
    }
    for (const Event* event : events) {
        const auto spell = std::ranges::find_if(
            spells, [&](const TimeOnBall& candidate) { return candidate.span.contains(event->at); });
        if (spell == spells.end() || event->team == Team::None)
            continue;
        const EventFacts& own = facts.of(*event);
        spell->onBall[std::size_t(event->team)] += own.secondsOnBall;
        spell->attacking[std::size_t(event->team)] += own.from.x > 0 ? own.secondsOnBall : 0;
    }
    return spells;
}

} // namespace rondo
