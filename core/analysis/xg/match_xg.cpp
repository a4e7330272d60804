#include "analysis/xg/match_xg.h"

#include "base/tr.h"
#include "match/goals.h"
#include "match/player_names.h"

namespace rondo {
namespace {

/// The chance of each number of goals.
std::vector<double> goalChances(const MatchShots& match, Team team) {
    std::vector<double> chances{1};
    for (const Shot& shot : match.shots) {
        if (shot.event.team != team)
            continue;
        chances.push_back(0);
        for (std::size_t goals = chances.size(); goals-- > 0;)
            chances[goals] = std::lerp(chances[goals], goals > 0 ? chances[goals - 1] : 0, shot.xgOrZero());
    }
    return chances;
}

} // namespace

void rateShots(MatchShots& match, const XgModel& model) {
    std::vector<ShotSituation> situations;
    for (const Shot& shot : match.shots)
        situations.push_back(shot.situation);
    const std::vector<double> chances = model.predict(situations);
    for (std::size_t index = 0; index < chances.size(); ++index)
        match.shots[index].xg = chances[index];
}

MatchShots ratedShots(const CountedMatch& match, const EventList& events, const XgModel& model) {
    MatchShots shots = shotsOf(match, events);
    rateShots(shots, model);
    return shots;
}

MatchShots ratedShots(const CountedMatch& match, const XgModel& model) {
    return ratedShots(match, match.counted, model);
}

void RatingGaps::add(const MatchShots& match, const XgModel& model) {
    for (const Shot& shot : match.shots) {
        const ShotSituation& situation = shot.situation;
        if (situation.isPenalty())
            continue;
        if (!situation.place.known())
            ++withoutPlace_;
        else if (situation.players.empty())
            ++withoutPlayers_;
        else if (!situation.keeper())
            ++withoutKeeper_;
        for (const QString& word : model.vocabulary.unknownWords(situation))
            unknownWords_.insert(word);
    }
}

QStringList RatingGaps::notes() const {
    QStringList notes;
    if (withoutPlace_ > 0)
        notes << Tr::tr("Shots with no place, and so no xG: %1.").arg(withoutPlace_);
    if (withoutPlayers_ > 0)
        notes << Tr::tr("Shots rated without the other players, whose places are unknown: %1.").arg(withoutPlayers_);
    if (withoutKeeper_ > 0)
        notes << Tr::tr("Shots rated without the goalkeeper, whose place is unknown: %1.").arg(withoutKeeper_);
    if (!unknownWords_.empty())
        notes << Tr::tr("Categories that the model does not know, treated as missing: %1.")
                     .arg(QStringList(unknownWords_.begin(), unknownWords_.end()).mid(0, 10).join(", "));
    return notes;
}

std::optional<ResultChances> resultChances(const MatchShots& match) {
    const auto isRated = [](const Shot& shot) { return !std::isnan(shot.xg) && shot.event.team != Team::None; };
    if (!match.isWhole || !std::ranges::all_of(match.shots, isRated))
        return std::nullopt;
    const std::vector<double> home = goalChances(match, Team::Home);
    const std::vector<double> away = goalChances(match, Team::Away);
    if (home.size() == 1 || away.size() == 1)
        return std::nullopt;
    ResultChances result;
    for (std::size_t scored = 0; scored < home.size(); ++scored)
        for (std::size_t conceded = 0; conceded < away.size(); ++conceded)
            (scored > conceded   ? result.homeWin
             : scored < conceded ? result.awayWin
                                 : result.draw) += home[scored] * away[conceded];
    return result;
}

XgRace xgRace(const MatchShots& match) {
    const auto minutes = [](Micros time) { return toSeconds(time) / 60; };
    XgRace race;
    std::map<int, double> zeroOfPeriod;
    for (const Period& period : match.match.periods) {
        if (period.number() == shootOutPeriod)
            continue;
        const double begin = race.periods.empty() ? 0 : race.periods.back().end;
        race.periods.push_back(
            {begin, begin + minutes(period.span.duration()), minutes(match.match.matchClock(period.span.start()))});
        zeroOfPeriod[period.number()] = begin - minutes(period.span.begin);
    }
    const auto addStep = [&](Team team, const Event& event, double xg, const QString& scorer) {
        if (team != Team::None)
            race.steps[std::size_t(team)].push_back(
                {zeroOfPeriod[event.at.period] + minutes(event.at.time), xg, scorer, event.id});
    };
    for (const Shot& shot : match.shots)
        addStep(shot.event.team, shot.event, shot.xgOrZero(),
                shot.event.isGoal() ? personOf(match.match, shot.event.playerKey()) : QString());
    for (const Event& ownGoal : match.ownGoals)
        addStep(scoringTeam(ownGoal), ownGoal, 0, Tr::tr("Own goal"));
    for (std::vector<RaceStep>& steps : race.steps) {
        std::ranges::stable_sort(steps, {}, &RaceStep::minute);
        double total = 0;
        for (RaceStep& step : steps)
            step.total = total += step.total;
    }
    return race;
}

} // namespace rondo
