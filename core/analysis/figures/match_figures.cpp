#include "analysis/figures/match_figures.h"

#include "analysis/figures/match_terms.h"

#include <algorithm>

namespace rondo {
namespace {

/// Gathers the events behind a figure of a team, or of one of its players.
class EventFinder final : public Terms {
public:
    EventFinder(const MatchFacts& matchFacts, const Filter& filter, Team side, const std::optional<PlayerKey>& player)
        : Terms(matchFacts, side), filter_(filter), test_(filter), player_(player) {}

    void add(When when, Whom whom, Amount amount) override {
        isUnknown_ |= std::isnan(amount.value) && applies(when, whom);
    }
    void doubt(When /*when*/, Whom /*whom*/) override {}
    void show(When when, Whom whom, const Event& event, bool isSubstitute) override {
        if (applies(when, whom))
            (isSubstitute ? substitutes_ : found_).push_back(&event);
    }
    bool showsEvents() const override { return true; }

    EventList found() const { return isUnknown_ ? EventList() : found_.empty() ? substitutes_ : found_; }

private:
    bool isFor(Whom whom) const {
        if (whom.kind == Whom::Kind::Everyone)
            return true;
        if (whom.kind == Whom::Kind::Team)
            return !player_;
        return (player_ ? whom.number == player_->number : whom.kind == Whom::Kind::Player) &&
               (filter_.players.empty() || filter_.players.contains({team, whom.number.toString()}));
    }

    bool applies(When when, Whom whom) const {
        if (!isFor(whom))
            return false;
        return when.isOfEvent() ? test_(eventAt(when.value), match(), counts(when.value)) >= when.leastPassing()
                                : when.holdsFor(filter_);
    }

    const Filter& filter_;
    const PassingTest test_;
    const std::optional<PlayerKey>& player_;
    EventList found_;
    EventList substitutes_;
    bool isUnknown_ = false;
};

std::vector<Passing> passingIn(const CountedMatch& match, const Filter& filter) {
    const PassingTest test(filter);
    const std::vector<bool> counts = countingPlaces(match);
    std::vector<Passing> passing;
    for (const std::vector<Event>* events : {&match.events, &match.moments})
        for (const Event& event : *events)
            passing.push_back(test(event, match, counts[passing.size()]));
    return passing;
}

bool isWorthShowing(const Tally& tally, Figure figure, bool isOfWholePlay) {
    return isOfWholePlay ? !std::isnan(tally.value(figure)) : tally.value(figure) > 0;
}

} // namespace

MatchFigures::MatchFigures(const MatchFacts& facts, const Filter& filter) : isOfWholePlay(leavesPlayWhole(filter)) {
    const std::vector<Passing> passing = passingIn(facts.match(), filter);
    for (const TeamTerms& terms : termsOf(facts)) {
        if (!coversTeam(filter, terms.team))
            continue;
        terms.addTeam(filter, passing, teams[std::size_t(terms.team)]);
        terms.addPlayers(filter, passing, [this](const PlayerKey& player) -> Tally& { return players[player]; });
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
    : facts_(facts), filter_(filter), team_(team), player_(player) {}

EventList EventsBehind::operator()(Figure figure) const {
    if (!coversTeam(filter_, team_))
        return {};
    EventFinder finder(facts_, filter_, team_, player_);
    figureTable()[figure.index()].stateTerms(finder);
    EventList events = finder.found();
    std::ranges::sort(events, {}, [](const Event* event) { return std::pair(event->at, event); });
    events.erase(std::unique(events.begin(), events.end()), events.end());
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
