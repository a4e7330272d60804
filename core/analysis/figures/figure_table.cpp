// The figures of events: each one's function, which states its terms, and below them its row. Nothing else needs to
// change for a new one. figureTable() joins them with the rows of other files.

#include "analysis/figures/action_figures.h"
#include "analysis/figures/measures.h"
#include "analysis/figures/tactical_figures.h"
#include "analysis/figures/time_on_pitch.h"
#include "match/goals.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace measures {
namespace {

/// For the team and each of its players, whatever the filter.
void ofMatch(Terms& terms, int value) {
    terms.add({}, Whom::everyone(), {double(value)});
}

void matches(Terms& terms) {
    ofMatch(terms, 1);
}

/// The final score's.
int goalDifference(const Terms& terms) {
    const std::array<int, 2>& goals = terms.match().score.goals;
    return goals[std::size_t(terms.team)] - goals[std::size_t(opponentOf(terms.team))];
}

void wins(Terms& terms) {
    ofMatch(terms, goalDifference(terms) > 0);
}

void draws(Terms& terms) {
    ofMatch(terms, goalDifference(terms) == 0);
}

void losses(Terms& terms) {
    ofMatch(terms, goalDifference(terms) < 0);
}

void points(Terms& terms) {
    ofMatch(terms, goalDifference(terms) > 0 ? 3 : goalDifference(terms) == 0);
}

/// With only a few tags, the periods reach no further than those do, and so say nothing of the time played.
void minutes(Terms& terms) {
    const auto played = [&](Whom whom, const Stretch& stretch) {
        terms.add(When::inPeriod(stretch.period), whom, {toSeconds(stretch.duration()) / 60});
    };
    terms.doubt({}, Whom::everyone());
    if (terms.facts.showsPossession() || !terms.facts.timeOnPitch().empty()) {
        terms.add({}, Whom::team(), {0});
        for (const Stretch& stretch : playingTime(terms.match()))
            played(Whom::team(), stretch);
    }
    for (const auto& [player, stretches] : terms.facts.timeOnPitch()) {
        if (player.team != terms.team)
            continue;
        terms.add({}, Whom::playerAlone(player.number), {0});
        for (const Stretch& stretch : stretches)
            played(Whom::playerAlone(player.number), stretch);
    }
}

/// Counts the opponents' events that raise the score of `team`.
void countOpponentsScoring(Terms& terms, Team team, Whom whom) {
    for (const Event* event : terms.opponents) {
        if (scoringTeam(*event) == team) {
            terms.add(terms.passesForAnyone(*event), whom, one);
            terms.show(terms.passesForAnyone(*event), whom, *event);
        }
    }
}

void goals(Terms& terms) {
    count(terms, EventType::Shot, [](const Event& shot, const EventFacts&) { return shot.isGoal(); });
    // An own goal is by none of the players whom a filter names.
    countOpponentsScoring(terms, terms.team, Whom::player({}));
}

void goalsAgainst(Terms& terms) {
    countAll<EventType::OwnGoal>(terms);
    countOpponentsScoring(terms, opponentOf(terms.team), Whom::team());
}

bool isShot(const Event& event, const EventFacts& /*facts*/) {
    return event.type == EventType::Shot;
}

void xg(Terms& terms) {
    sum(terms, &EventFacts::xg, isShot);
}

void xgAgainst(Terms& terms) {
    forEach(terms, terms.opponents, isShot, [&](const Event& shot, const EventFacts& facts) {
        addFact(terms, terms.passesForAnyone(shot), Whom::team(), shot, facts.xg);
    });
}

void shotsOnTarget(Terms& terms) {
    count(terms, EventType::Shot,
          [](const Event& shot, const EventFacts&) { return shot.isGoal() || shot.outcome == Outcome::Saved; });
}

void assists(Terms& terms) {
    count(terms, terms.events, [](const Event&, const EventFacts& facts) { return facts.setsUpGoal; });
}

bool setsUpShot(const Event& /*pass*/, const EventFacts& facts) {
    return facts.setsUpShot;
}

void keyPasses(Terms& terms) {
    count(terms, terms.events, setsUpShot);
}

void xgAssisted(Terms& terms) {
    sum(terms, &EventFacts::xgAssisted, setsUpShot);
}

bool anyEvent(const Event& /*event*/, const EventFacts& /*facts*/) {
    return true;
}

void possession(Terms& terms) {
    shareOfTime(terms, anyEvent);
}

void territory(Terms& terms) {
    shareOfTime(terms, [](const Event&, const EventFacts& facts) { return facts.from.x > 0; });
}

void corners(Terms& terms) {
    count(terms, terms.events,
          [](const Event& event, const EventFacts&) { return event.setPiece == SetPiece::Corner; });
}

void passAccuracy(Terms& terms) {
    accuracy(terms, anyEvent);
}

/// The complete passes with both ends known for which `rule(from, to, pitch)` holds.
void countPaths(Terms& terms, bool onlyOpenPlay, auto rule) {
    count(terms, EventType::Pass, [&](const Event& pass, const EventFacts& facts) {
        return pass.outcome == Outcome::Complete && (!onlyOpenPlay || pass.setPiece == SetPiece::None) &&
               facts.from.known() && facts.to.known() && rule(facts.from, facts.to, terms.match().pitch);
    });
}

void progressivePasses(Terms& terms) {
    countPaths(terms, true, [](Point from, Point to, const Pitch& pitch) {
        const double before = distance(from, pitch.goal(1));
        return before - distance(to, pitch.goal(1)) >= std::max(5.0, before / 4);
    });
}

void passesIntoFinalThird(Terms& terms) {
    countPaths(terms, false, [](Point from, Point to, const Pitch& pitch) {
        return from.x < finalThirdLine(pitch) && to.x >= finalThirdLine(pitch);
    });
}

void passesIntoBox(Terms& terms) {
    countPaths(terms, true, [](Point from, Point to, const Pitch& pitch) {
        return !inRightPenaltyArea(from, pitch) && inRightPenaltyArea(to, pitch);
    });
}

void crosses(Terms& terms) {
    count(terms, EventType::Pass, [](const Event& pass, const EventFacts&) { return pass.cross; });
}

bool isPressed(const Event& /*pass*/, const EventFacts& facts) {
    return facts.nearestOpponent <= pressingDistance;
}

void passesUnderPressure(Terms& terms) {
    count(terms, EventType::Pass, isPressed);
}

void accuracyUnderPressure(Terms& terms) {
    accuracy(terms, isPressed);
}

void opponentsBypassed(Terms& terms) {
    sum(terms, &EventFacts::bypassed, [](const Event& event, const EventFacts&) {
        return event.type == EventType::Pass && event.outcome == Outcome::Complete;
    });
}

void recoveries(Terms& terms) {
    count(terms, EventType::Recovery, [](const Event&, const EventFacts& facts) { return !facts.fetchesDeadBall; });
}

void highRecoveries(Terms& terms) {
    count(terms, EventType::Recovery,
          [](const Event&, const EventFacts& facts) { return !facts.fetchesDeadBall && facts.from.x > 0; });
}

constexpr FigureRow table[] = {
    {"matches", QT_TRANSLATE_NOOP("Figures", "Matches"), QT_TRANSLATE_NOOP("Figures", "Matches"),
     QT_TRANSLATE_NOOP("Figures", "Matches played."), Unit::Count, FigureGroup::Results, Rank::Key, Need::Nothing,
     Aggregation::Sum, matches},
    {"wins", QT_TRANSLATE_NOOP("Figures", "Wins"), QT_TRANSLATE_NOOP("Figures", "Won"),
     QT_TRANSLATE_NOOP("Figures", "Matches won, without a shoot-out."), Unit::Count, FigureGroup::Results, Rank::Detail,
     Need::Score, Aggregation::Sum, wins},
    {"draws", QT_TRANSLATE_NOOP("Figures", "Draws"), QT_TRANSLATE_NOOP("Figures", "Drawn"),
     QT_TRANSLATE_NOOP("Figures", "Matches that ended level, or went to a shoot-out."), Unit::Count,
     FigureGroup::Results, Rank::Detail, Need::Score, Aggregation::Sum, draws},
    {"losses", QT_TRANSLATE_NOOP("Figures", "Losses"), QT_TRANSLATE_NOOP("Figures", "Lost"),
     QT_TRANSLATE_NOOP("Figures", "Matches lost, without a shoot-out."), Unit::Count, FigureGroup::Results,
     Rank::Detail, Need::Score, Aggregation::Sum, losses},
    {"points", QT_TRANSLATE_NOOP("Figures", "Points"), QT_TRANSLATE_NOOP("Figures", "Points"),
     QT_TRANSLATE_NOOP("Figures", "Three for a win and one for a draw."), Unit::Count, FigureGroup::Results,
     Rank::Detail, Need::Score, Aggregation::Sum, points},
    {"minutes", QT_TRANSLATE_NOOP("Figures", "Minutes played"), QT_TRANSLATE_NOOP("Figures", "Min"),
     QT_TRANSLATE_NOOP("Figures", "Minutes on the pitch, with added time."), Unit::Minutes, FigureGroup::Results,
     Rank::Key, Need::Nothing, Aggregation::Sum, minutes},
    {"goals_against", QT_TRANSLATE_NOOP("Figures", "Goals against"), QT_TRANSLATE_NOOP("Figures", "Conceded"),
     QT_TRANSLATE_NOOP("Figures", "The opponents' goals, with own goals."), Unit::Count, FigureGroup::Results,
     Rank::Detail, Need::Score | Need::WholeTeam, Aggregation::Sum, goalsAgainst},
    {"xg_against", QT_TRANSLATE_NOOP("Figures", "Expected goals against"), QT_TRANSLATE_NOOP("Figures", "xG against"),
     QT_TRANSLATE_NOOP("Figures", "The xG of the opponents' shots."), Unit::Xg, FigureGroup::Results, Rank::Detail,
     Need::OpponentsShots | Need::WholeTeam, Aggregation::Sum, xgAgainst},
    {"goals", QT_TRANSLATE_NOOP("Figures", "Goals"), QT_TRANSLATE_NOOP("Figures", "Goals"),
     QT_TRANSLATE_NOOP("Figures", "Goals scored. A team's include the opponents' own goals."), Unit::Count,
     FigureGroup::Shooting, Rank::Key, Need::Score, Aggregation::Sum, goals},
    {"xg", QT_TRANSLATE_NOOP("Figures", "Expected goals (xG)"), QT_TRANSLATE_NOOP("Figures", "xG"),
     QT_TRANSLATE_NOOP("Figures", "The sum of each shot's chance of scoring. A shot with no place has none."), Unit::Xg,
     FigureGroup::Shooting, Rank::Key, Need::Shots, Aggregation::Sum, xg},
    {"shots", QT_TRANSLATE_NOOP("Figures", "Shots"), QT_TRANSLATE_NOOP("Figures", "Shots"),
     QT_TRANSLATE_NOOP("Figures", "All attempts, without the shoot-out."), Unit::Count, FigureGroup::Shooting,
     Rank::Key, Need::Shots, Aggregation::Sum, countAll<EventType::Shot>},
    {"shots_on_target", QT_TRANSLATE_NOOP("Figures", "Shots on target"), QT_TRANSLATE_NOOP("Figures", "On target"),
     QT_TRANSLATE_NOOP("Figures", "Shots that were scored or saved."), Unit::Count, FigureGroup::Shooting, Rank::Key,
     Need::Shots | Need::ShotOutcomes, Aggregation::Sum, shotsOnTarget},
    {"assists", QT_TRANSLATE_NOOP("Figures", "Assists"), QT_TRANSLATE_NOOP("Figures", "Assists"),
     QT_TRANSLATE_NOOP("Figures",
                       "As the provider marks them, or else complete passes whose receiver went on to score."),
     Unit::Count, FigureGroup::Shooting, Rank::Detail, Need::Passes | Need::BuildUp | Need::Score, Aggregation::Sum,
     assists},
    {"key_passes", QT_TRANSLATE_NOOP("Figures", "Key passes"), QT_TRANSLATE_NOOP("Figures", "Key passes"),
     QT_TRANSLATE_NOOP("Figures", "Complete passes whose receiver went on to shoot."), Unit::Count,
     FigureGroup::Shooting, Rank::Detail, Need::Passes | Need::BuildUp | Need::Shots, Aggregation::Sum, keyPasses},
    {"xg_assisted", QT_TRANSLATE_NOOP("Figures", "Expected assists (xA)"), QT_TRANSLATE_NOOP("Figures", "xA"),
     QT_TRANSLATE_NOOP("Figures", "The xG of the shots that key passes set up."), Unit::Xg, FigureGroup::Shooting,
     Rank::Key, Need::Passes | Need::BuildUp | Need::Shots, Aggregation::Sum, xgAssisted},
    {"possession", QT_TRANSLATE_NOOP("Figures", "Possession"), QT_TRANSLATE_NOOP("Figures", "Possession"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time on the ball, from each touch to the next."), Unit::Share,
     FigureGroup::Possession, Rank::Key, Need::Possession | Need::WholeTeam, Aggregation::Mean, possession},
    {"territory", QT_TRANSLATE_NOOP("Figures", "Territory"), QT_TRANSLATE_NOOP("Figures", "Territory"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time that either team had the ball in the other's half."), Unit::Share,
     FigureGroup::Possession, Rank::Key, Need::Possession | Need::WholeTeam, Aggregation::Mean, territory},
    {"corners", QT_TRANSLATE_NOOP("Figures", "Corners"), QT_TRANSLATE_NOOP("Figures", "Corners"),
     QT_TRANSLATE_NOOP("Figures", "Corner kicks taken."), Unit::Count, FigureGroup::Possession, Rank::Detail,
     Need::SetPieces, Aggregation::Sum, corners},
    {"offsides", QT_TRANSLATE_NOOP("Figures", "Offsides"), QT_TRANSLATE_NOOP("Figures", "Offside"),
     QT_TRANSLATE_NOOP("Figures", "Times caught offside."), Unit::Count, FigureGroup::Possession, Rank::Detail,
     Need::Offsides, Aggregation::Sum, countAll<EventType::Offside>},
    {"passes", QT_TRANSLATE_NOOP("Figures", "Passes"), QT_TRANSLATE_NOOP("Figures", "Passes"),
     QT_TRANSLATE_NOOP("Figures", "All attempts, with crosses and set pieces."), Unit::Count, FigureGroup::Passing,
     Rank::Key, Need::Passes, Aggregation::Sum, countAll<EventType::Pass>},
    {"pass_accuracy", QT_TRANSLATE_NOOP("Figures", "Pass accuracy"), QT_TRANSLATE_NOOP("Figures", "Pass %"),
     QT_TRANSLATE_NOOP("Figures", "Share of the passes with a known outcome that reached a teammate."), Unit::Share,
     FigureGroup::Passing, Rank::Key, Need::Passes, Aggregation::Mean, passAccuracy},
    {"progressive_passes", QT_TRANSLATE_NOOP("Figures", "Progressive passes"),
     QT_TRANSLATE_NOOP("Figures", "Prog. passes"),
     QT_TRANSLATE_NOOP("Figures",
                       "Complete open-play passes that cut the distance to goal by a quarter, and by 5 m or more."),
     Unit::Count, FigureGroup::Passing, Rank::Key, Need::Passes | Need::PassPaths, Aggregation::Sum, progressivePasses},
    {"passes_into_final_third", QT_TRANSLATE_NOOP("Figures", "Passes into the final third"),
     QT_TRANSLATE_NOOP("Figures", "Into third"),
     QT_TRANSLATE_NOOP("Figures", "Complete passes from outside the final third into it."), Unit::Count,
     FigureGroup::Passing, Rank::Detail, Need::Passes | Need::PassPaths, Aggregation::Sum, passesIntoFinalThird},
    {"passes_into_box", QT_TRANSLATE_NOOP("Figures", "Passes into the box"), QT_TRANSLATE_NOOP("Figures", "Into box"),
     QT_TRANSLATE_NOOP("Figures", "Complete open-play passes from outside the penalty area into it."), Unit::Count,
     FigureGroup::Passing, Rank::Detail, Need::Passes | Need::PassPaths, Aggregation::Sum, passesIntoBox},
    {"crosses", QT_TRANSLATE_NOOP("Figures", "Crosses"), QT_TRANSLATE_NOOP("Figures", "Crosses"),
     QT_TRANSLATE_NOOP("Figures", "Passes marked as crosses."), Unit::Count, FigureGroup::Passing, Rank::Detail,
     Need::Passes | Need::Crosses, Aggregation::Sum, crosses},
    {"passes_under_pressure", QT_TRANSLATE_NOOP("Figures", "Passes under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Passes played with an opponent within 3 m."), Unit::Count, FigureGroup::Passing,
     Rank::Detail, Need::Passes | Need::Opponents, Aggregation::Sum, passesUnderPressure},
    {"accuracy_under_pressure", QT_TRANSLATE_NOOP("Figures", "Accuracy under pressure"),
     QT_TRANSLATE_NOOP("Figures", "Pressed pass %"),
     QT_TRANSLATE_NOOP("Figures", "Share of the passes under pressure that reached a teammate."), Unit::Share,
     FigureGroup::Passing, Rank::Detail, Need::Passes | Need::Opponents, Aggregation::Mean, accuracyUnderPressure},
    {"opponents_bypassed", QT_TRANSLATE_NOOP("Figures", "Opponents bypassed"), QT_TRANSLATE_NOOP("Figures", "Bypassed"),
     QT_TRANSLATE_NOOP("Figures",
                       "Opponents who were nearer their goal than the ball before a complete pass, and not after it."),
     Unit::Count, FigureGroup::Passing, Rank::Key, Need::Passes | Need::Opponents, Aggregation::Sum, opponentsBypassed},
    {"recoveries", QT_TRANSLATE_NOOP("Figures", "Recoveries"), QT_TRANSLATE_NOOP("Figures", "Won ball"),
     QT_TRANSLATE_NOOP("Figures", "Times that the ball was won or picked up."), Unit::Count, FigureGroup::Defending,
     Rank::Key, Need::Recoveries, Aggregation::Sum, recoveries},
    {"high_recoveries", QT_TRANSLATE_NOOP("Figures", "High recoveries"), QT_TRANSLATE_NOOP("Figures", "Won high"),
     QT_TRANSLATE_NOOP("Figures", "Recoveries in the opponents' half."), Unit::Count, FigureGroup::Defending,
     Rank::Detail, Need::PlacedRecoveries, Aggregation::Sum, highRecoveries},
    {"clearances", QT_TRANSLATE_NOOP("Figures", "Clearances"), QT_TRANSLATE_NOOP("Figures", "Cleared"),
     QT_TRANSLATE_NOOP("Figures", "Balls played away from danger."), Unit::Count, FigureGroup::Defending, Rank::Detail,
     Need::Clearances, Aggregation::Sum, countAll<EventType::Clearance>},
    {"fouls", QT_TRANSLATE_NOOP("Figures", "Fouls"), QT_TRANSLATE_NOOP("Figures", "Fouls"),
     QT_TRANSLATE_NOOP("Figures", "Fouls committed."), Unit::Count, FigureGroup::Defending, Rank::Detail, Need::Fouls,
     Aggregation::Sum, countAll<EventType::Foul>},
    {"cards", QT_TRANSLATE_NOOP("Figures", "Cards"), QT_TRANSLATE_NOOP("Figures", "Cards"),
     QT_TRANSLATE_NOOP("Figures", "Yellow and red cards."), Unit::Count, FigureGroup::Defending, Rank::Detail,
     Need::Cards, Aggregation::Sum, countAll<EventType::Card>},
};

/// A key that the table lacks does not compile.
consteval Figure rowWithKey(std::string_view key) {
    std::size_t index = 0;
    while (table[index].key != key)
        ++index;
    return Figure(index);
}

} // namespace
} // namespace measures

std::span<const FigureRow> figureTable() {
    static const std::vector<FigureRow> rows = [] {
        std::vector<FigureRow> all;
        for (const std::span<const FigureRow> part :
             {std::span<const FigureRow>(measures::table), actionFigures(), trackingFigures(), tacticalFigures()})
            all.insert(all.end(), part.begin(), part.end());
        return all;
    }();
    return rows;
}

constinit const Figure Figure::Matches = measures::rowWithKey("matches");
constinit const Figure Figure::Minutes = measures::rowWithKey("minutes");
constinit const Figure Figure::Goals = measures::rowWithKey("goals");
constinit const Figure Figure::Xg = measures::rowWithKey("xg");
constinit const Figure Figure::Shots = measures::rowWithKey("shots");
constinit const Figure Figure::KeyPasses = measures::rowWithKey("key_passes");
constinit const Figure Figure::XgAssisted = measures::rowWithKey("xg_assisted");
constinit const Figure Figure::Possession = measures::rowWithKey("possession");
constinit const Figure Figure::Territory = measures::rowWithKey("territory");
constinit const Figure Figure::Passes = measures::rowWithKey("passes");
constinit const Figure Figure::Progressive = measures::rowWithKey("progressive_passes");
constinit const Figure Figure::Recoveries = measures::rowWithKey("recoveries");
constinit const Figure Figure::HighRecoveries = measures::rowWithKey("high_recoveries");

} // namespace rondo
