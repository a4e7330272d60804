#include "analysis/xg/match_xg.h"

#include "base/tr.h"
#include "match/goals.h"
#include "match/player_names.h"

namespace rondo {
namespace {

bool isOfSameAttack(const Event& shot, const Event& other) {
    return shot.context.move >= 0 && shot.context.move == other.context.move;
}

/// For each shot, the chance that it is the one that scores in its attack.
std::vector<double> scoringChances(const MatchShots& match) {
    std::vector<double> chances;
    std::array<double, 3> allMissed{};
    std::array<const Event*, 3> previous{};
    for (const Shot& shot : match.shots) {
        const auto side = std::size_t(shot.event.team);
        if (!previous[side] || !isOfSameAttack(shot.event, *previous[side]))
            allMissed[side] = 1;
        chances.push_back(allMissed[side] * shot.xgOrZero());
        allMissed[side] -= chances.back();
        previous[side] = &shot.event;
    }
    return chances;
}

/// The chance of each number of goals.
std::vector<double> goalChances(const MatchShots& match, Team team) {
    const std::vector<double> ofShots = scoringChances(match);
    std::vector<double> attacks;
    const Event* previous = nullptr;
    for (std::size_t index = 0; index < ofShots.size(); ++index) {
        const Event& shot = match.shots[index].event;
        if (shot.team != team)
            continue;
        if (!previous || !isOfSameAttack(shot, *previous))
            attacks.push_back(0);
        attacks.back() += ofShots[index];
        previous = &shot;
    }
    std::vector<double> chances{1};
    for (const double attack : attacks) {
        chances.push_back(0);
        for (std::size_t goals = chances.size(); goals-- > 0;)
            chances[goals] = std::lerp(chances[goals], goals > 0 ? chances[goals - 1] : 0, attack);
    }
    return chances;
}

void takeProvidersXg(MatchShots& match, const XgModel& model) {
    // Whoever has chosen a model that is free of StatsBomb's terms must not get their numbers by this way.
    if (namesStatsBomb(match.match.credits) && !namesStatsBomb(model.origin.credits))
        return;
    const auto lacksPlayers = [](const Shot& shot) { return shot.situation.players.empty(); };
    // Whether one penalty has a freeze frame depends on its outcome, so for penalties the other shots decide.
    std::set<bool> othersLackPlayers;
    for (const Shot& shot : match.shots)
        if (!shot.situation.isPenalty())
            othersLackPlayers.insert(lacksPlayers(shot));
    for (Shot& shot : match.shots) {
        shot.xgIsProviders = shot.providerXg() && shot.situation.place.known() &&
                             (shot.situation.isPenalty() ? othersLackPlayers == std::set{true} : lacksPlayers(shot));
        if (shot.xgIsProviders)
            shot.xg = *shot.providerXg();
    }
}

} // namespace

void rateShots(MatchShots& match, const XgModel& model) {
    std::vector<ShotSituation> situations;
    for (const Shot& shot : match.shots)
        situations.push_back(shot.situation);
    const std::vector<double> chances = model.predict(situations);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        match.shots[index].xg = chances[index];
        match.shots[index].xgIsProviders = false;
    }
    takeProvidersXg(match, model);
}

MatchShots ratedShots(const CountedMatch& match, const EventList& events, const XgModel& model) {
    MatchShots shots = shotsOf(match, events);
    rateShots(shots, model);
    return shots;
}

MatchShots ratedShots(const CountedMatch& match, const XgModel& model) {
    return ratedShots(match, match.counted, model);
}

QString xgCredit(std::span<const MatchShots> matches, const QString& modelCredit) {
    qsizetype byProvider = 0;
    qsizetype byModel = 0;
    for (const MatchShots& match : matches)
        for (const Shot& shot : match.shots)
            ++(shot.xgIsProviders ? byProvider : byModel);
    if (byProvider == 0)
        return modelCredit;
    if (byModel == 0)
        return Tr::tr("The xG is the provider's own, as the data does not place the other players.");
    return (Tr::tr("Shots with the provider's own xG, as the data does not place the other players: %L1.")
                .arg(byProvider) +
            ' ' + modelCredit)
        .trimmed();
}

bool namesStatsBomb(const QStringList& credits) {
    return !credits.filter(u"StatsBomb", Qt::CaseInsensitive).isEmpty();
}

void RatingGaps::add(const MatchShots& match, const XgModel& model) {
    for (const Shot& shot : match.shots) {
        const ShotSituation& situation = shot.situation;
        if (situation.isPenalty() || shot.xgIsProviders)
            continue;
        if (!situation.place.known())
            ++withoutPlace_;
        else if (model.looksAtPlayers() && situation.players.empty())
            ++withoutPlayers_;
        else if (model.looksAtPlayers() && !situation.keeper())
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
    const std::vector<double> chances = scoringChances(match);
    for (std::size_t index = 0; index < chances.size(); ++index) {
        const Event& shot = match.shots[index].event;
        addStep(shot.team, shot, chances[index], shot.isGoal() ? personOf(match.match, shot.playerKey()) : QString());
    }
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
