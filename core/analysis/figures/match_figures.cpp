#include "analysis/figures/match_figures.h"

#include <algorithm>

namespace rondo {
namespace {

FigureSubject teamSubject(const MatchFacts& facts, const Filter& filter, Team team) {
    const Filter ofAnyone = forAnyone(filter);
    FigureSubject subject{facts, filter, team};
    for (const Event* event : filter.source ? withoutShootOut(ofAnyone.apply(facts.match())) : facts.events()) {
        if (event->team == team && filter.accepts(*event, facts.match()))
            subject.events.push_back(event);
        else if (event->team == opponentOf(team) && ofAnyone.accepts(*event, facts.match()))
            subject.opponents.push_back(event);
    }
    for (const Event& moment : facts.match().moments)
        if (moment.team == team && filter.accepts(moment, facts.match()))
            subject.moments.push_back(&moment);
    return subject;
}

/// Those who took part in the chosen periods, whether or not any of their events passes the filter.
std::map<PlayerKey, EventList> eventsByPlayer(const FigureSubject& team) {
    std::map<PlayerKey, EventList> players;
    const auto add = [&](const PlayerKey& player, int period) {
        if (player.team == team.team && !player.number.isEmpty() && team.filter.covers(player, period))
            players.try_emplace(player);
    };
    for (const auto& [player, stretches] : team.facts.timeOnPitch())
        for (const Stretch& stretch : stretches)
            add(player, stretch.period);
    for (const Event* event : team.facts.events())
        if (event->team == team.team)
            add(event->playerKey(), event->at.period);
    for (const Event* event : team.events)
        if (!event->player.isEmpty())
            players[event->playerKey()].push_back(event);
    return players;
}

bool isWorthShowing(const Tally& tally, Figure figure, bool isOfWholePlay) {
    return isOfWholePlay ? !std::isnan(tally.value(figure)) : tally.value(figure) > 0;
}

} // namespace

MatchFigures::MatchFigures(const MatchFacts& facts, const Filter& filter) : isOfWholePlay(leavesPlayWhole(filter)) {
    const std::array<Needs, 2> met = needsMet(facts, filter);
    for (const Team team : bothTeams) {
        if (!coversTeam(filter, team))
            continue;
        const auto side = std::size_t(team);
        const FigureSubject subject = teamSubject(facts, filter, team);
        teams[side] = Tally(subject, met[side] | Need::WholeTeam);
        std::map<QString, EventList> moments;
        for (const Event* moment : subject.moments)
            moments[moment->player].push_back(moment);
        for (auto& [player, events] : eventsByPlayer(subject))
            players[player] = Tally(
                {facts, filter, team, player, std::move(events), {}, std::move(moments[player.number])}, met[side]);
    }
}

Figures MatchFigures::forTeams(const Figures& wanted) const {
    Figures figures = wanted;
    std::erase_if(figures, [&](Figure figure) {
        return !isWorthShowing(teams[0], figure, isOfWholePlay) && !isWorthShowing(teams[1], figure, isOfWholePlay);
    });
    return figures;
}

Figures MatchFigures::forPlayers(const Figures& wanted) const {
    Figures figures = wanted;
    std::erase_if(figures, [&](Figure figure) {
        return std::ranges::none_of(
            players, [&](const auto& player) { return isWorthShowing(player.second, figure, isOfWholePlay); });
    });
    return figures;
}

EventsBehind::EventsBehind(const MatchFacts& facts, const Filter& filter, Team team,
                           const std::optional<PlayerKey>& player)
    : subject_(teamSubject(facts, filter, team)) {
    if (!player)
        return;
    subject_.player = player;
    subject_.events = eventsOf(subject_.events, *player);
    subject_.moments = eventsOf(subject_.moments, *player);
    subject_.opponents.clear();
}

EventList EventsBehind::operator()(Figure figure) const {
    EventList events;
    FigureSubject subject = subject_;
    subject.behind = &events;
    figure->measure(subject);
    std::ranges::sort(events, {}, [](const Event* event) { return std::pair(event->at, event); });
    return events;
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
