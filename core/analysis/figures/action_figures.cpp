#include "analysis/figures/action_figures.h"

#include "analysis/figures/measures.h"
#include "match/goals.h"
#include "match/passes.h"

#include <algorithm>

namespace rondo {
namespace measures::of_actions {
namespace {

/// Behind it lie the passes and carries that added something worth watching.
template <bool ofPasses, bool ofCarries>
void threat(Terms& terms) {
    for (const EventList* events : {&terms.events, &terms.moments}) {
        for (const Event* event : *events) {
            const std::optional<float> added = openPlayThreat(*event);
            if (!added || !std::array{ofCarries, ofPasses}[event->type == EventType::Pass])
                continue;
            terms.addOwn(*event, {*added});
            if (*added >= leastNotableThreat)
                terms.showOwn(*event);
        }
    }
}

void dispossessions(Terms& terms) {
    count(terms, terms.events, [](const Event&, const EventFacts& facts) { return facts.losesBall; });
}

void ballsLost(Terms& terms) {
    count(terms, terms.events,
          [](const Event& event, const EventFacts& facts) { return facts.losesBall || isFailedPass(event); });
}

template <ActionKind kind>
bool isAction(const Event& /*event*/, const EventFacts& facts) {
    return facts.action == kind;
}

template <ActionKind kind>
void actions(Terms& terms) {
    count(terms, terms.events, isAction<kind>);
}

template <ActionKind kind>
void won(Terms& terms) {
    count(terms, terms.events,
          [](const Event&, const EventFacts& facts) { return facts.action == kind && facts.wonDuel == true; });
}

void tackles(Terms& terms) {
    count(terms, terms.events,
          [](const Event&, const EventFacts& facts) { return isTackle(facts.action, facts.wonDuel); });
}

bool isDuel(const Event& /*event*/, const EventFacts& facts) {
    return facts.wonDuel.has_value();
}

bool isDuelWon(const Event& /*event*/, const EventFacts& facts) {
    return facts.wonDuel == true;
}

void duels(Terms& terms) {
    count(terms, terms.events, isDuel);
}

void duelsWon(Terms& terms) {
    count(terms, terms.events, isDuelWon);
}

void duelShare(Terms& terms) {
    share(terms, terms.events, isDuel, isDuelWon);
}

/// Whether `player` is a goalkeeper of whom it is known when they played.
bool keepsGoal(const MatchFacts& facts, const Player& player) {
    const auto hasEvent = [&](const PlayerKey& key) {
        return std::ranges::any_of(facts.events(), [&](const Event* event) { return event->playerKey() == key; });
    };
    // Without minutes, the only goalkeeper who has an event is taken to have played throughout.
    return player.goalkeeper && (facts.timeOnPitch().contains(player.key) ||
                                 std::ranges::none_of(facts.match().roster, [&](const Player& other) {
                                     return other.goalkeeper && other.key.team == player.key.team &&
                                            other.key != player.key && hasEvent(other.key);
                                 }));
}

/// Each goal adds `amount` for the team and for whoever kept its goal then. No other player has the figure.
void goalsLetIn(Terms& terms, bool withOwnGoals, Amount amount) {
    EventList goals;
    for (const EventList* events : {&terms.opponents, &terms.events})
        for (const Event* event : *events)
            if (scoringTeam(*event) == opponentOf(terms.team) && (withOwnGoals || event->isGoal()))
                goals.push_back(event);
    const auto letIn = [&](Whom whom, const Stretches* onPitch) {
        terms.add({}, whom, {0});
        for (const Event* goal : goals) {
            if (!onPitch || onPitch->contains(goal->at)) {
                terms.add(terms.passesForAnyone(*goal), whom, amount);
                terms.show(terms.passesForAnyone(*goal), whom, *goal);
            }
        }
    };
    terms.doubt({}, Whom::everyone());
    letIn(Whom::team(), nullptr);
    const std::map<PlayerKey, Stretches>& times = terms.facts.timeOnPitch();
    for (const Player& player : terms.match().roster)
        if (player.key.team == terms.team && keepsGoal(terms.facts, player))
            letIn(Whom::playerAlone(player.key.number), times.contains(player.key) ? &times.at(player.key) : nullptr);
}

void goalsConceded(Terms& terms) {
    goalsLetIn(terms, true, one);
}

void saveShare(Terms& terms) {
    goalsLetIn(terms, false, {0, 1});
    forEach(terms, terms.events, isAction<ActionKind::Save>, [&](const Event& save, const EventFacts&) {
        terms.addOwn(save, {1, 1});
        terms.showOwn(save);
        if (const Player* player = terms.match().findPlayer(save.playerKey());
            !player || !keepsGoal(terms.facts, *player))
            terms.add({}, Whom::playerAlone(save.player), unknown);
    });
}

constexpr FigureRow rows[] = {
    {"xt", QT_TRANSLATE_NOOP("Figures", "Expected threat (xT)"), QT_TRANSLATE_NOOP("Figures", "xT"),
     QT_TRANSLATE_NOOP(
         "Figures",
         "How much open-play passes and carries raised the chance of scoring; those that went backwards take away."),
     Unit::Xg, FigureGroup::Passing, Rank::Key, Need::Threat, Aggregation::Sum, threat<true, true>},
    {"xt_from_passes", QT_TRANSLATE_NOOP("Figures", "Threat from passes"), QT_TRANSLATE_NOOP("Figures", "xT passes"),
     QT_TRANSLATE_NOOP("Figures", "The expected threat that complete open-play passes added."), Unit::Xg,
     FigureGroup::Passing, Rank::Detail, Need::Threat, Aggregation::Sum, threat<true, false>},
    {"xt_from_carries", QT_TRANSLATE_NOOP("Figures", "Threat from carries"), QT_TRANSLATE_NOOP("Figures", "xT carries"),
     QT_TRANSLATE_NOOP("Figures", "The expected threat that runs with the ball added."), Unit::Xg,
     FigureGroup::Possession, Rank::Detail, Need::Threat, Aggregation::Sum, threat<false, true>},
    {"balls_lost", QT_TRANSLATE_NOOP("Figures", "Balls lost"), QT_TRANSLATE_NOOP("Figures", "Lost ball"),
     QT_TRANSLATE_NOOP("Figures", "Passes that were lost or went out, and dispossessions."), Unit::Count,
     FigureGroup::Possession, Rank::Detail, Need::Passes | Need::Dispossessions, Aggregation::Sum, ballsLost},
    {"dispossessions", QT_TRANSLATE_NOOP("Figures", "Dispossessions"), QT_TRANSLATE_NOOP("Figures", "Dispossessed"),
     QT_TRANSLATE_NOOP("Figures", "Balls lost to a tackle, in a failed dribble, or by a bad touch."), Unit::Count,
     FigureGroup::Possession, Rank::Detail, Need::Dispossessions, Aggregation::Sum, dispossessions},
    {"tackles", QT_TRANSLATE_NOOP("Figures", "Tackles"), QT_TRANSLATE_NOOP("Figures", "Tackles"),
     QT_TRANSLATE_NOOP("Figures", "Times that the ball was taken off an opponent, whoever had it next."), Unit::Count,
     FigureGroup::Defending, Rank::Detail, Need::Tackles, Aggregation::Sum, tackles},
    {"interceptions", QT_TRANSLATE_NOOP("Figures", "Interceptions"), QT_TRANSLATE_NOOP("Figures", "Intercepted"),
     QT_TRANSLATE_NOOP("Figures", "Opponents' passes that were cut out."), Unit::Count, FigureGroup::Defending,
     Rank::Detail, Need::Interceptions, Aggregation::Sum, actions<ActionKind::Interception>},
    {"blocks", QT_TRANSLATE_NOOP("Figures", "Blocks"), QT_TRANSLATE_NOOP("Figures", "Blocks"),
     QT_TRANSLATE_NOOP("Figures", "Shots that were blocked; some providers add passes."), Unit::Count,
     FigureGroup::Defending, Rank::Detail, Need::Blocks, Aggregation::Sum, actions<ActionKind::Block>},
    {"duels", QT_TRANSLATE_NOOP("Figures", "Duels"), QT_TRANSLATE_NOOP("Figures", "Duels"),
     QT_TRANSLATE_NOOP("Figures", "Contests for the ball, on the ground or in the air, that had a winner."),
     Unit::Count, FigureGroup::Duels, Rank::Detail, Need::Duels, Aggregation::Sum, duels},
    {"duels_won", QT_TRANSLATE_NOOP("Figures", "Duels won"), QT_TRANSLATE_NOOP("Figures", "Duels won"),
     QT_TRANSLATE_NOOP("Figures", "Contests for the ball that were won."), Unit::Count, FigureGroup::Duels,
     Rank::Detail, Need::Duels, Aggregation::Sum, duelsWon},
    {"duel_share", QT_TRANSLATE_NOOP("Figures", "Share of duels won"), QT_TRANSLATE_NOOP("Figures", "Duel %"),
     QT_TRANSLATE_NOOP("Figures", "Duels won, out of all that had a winner."), Unit::Share, FigureGroup::Duels,
     Rank::Detail, Need::Duels, Aggregation::Mean, duelShare},
    {"aerials_won", QT_TRANSLATE_NOOP("Figures", "Aerial duels won"), QT_TRANSLATE_NOOP("Figures", "Aerials won"),
     QT_TRANSLATE_NOOP("Figures", "Contests in the air that were won."), Unit::Count, FigureGroup::Duels, Rank::Detail,
     Need::Duels, Aggregation::Sum, won<ActionKind::Aerial>},
    {"dribbles", QT_TRANSLATE_NOOP("Figures", "Dribbles"), QT_TRANSLATE_NOOP("Figures", "Dribbles"),
     QT_TRANSLATE_NOOP("Figures", "Attempts to take the ball past an opponent."), Unit::Count, FigureGroup::Duels,
     Rank::Detail, Need::TakeOns, Aggregation::Sum, actions<ActionKind::TakeOn>},
    {"dribbles_won", QT_TRANSLATE_NOOP("Figures", "Dribbles won"), QT_TRANSLATE_NOOP("Figures", "Dribbles won"),
     QT_TRANSLATE_NOOP("Figures", "Times that the ball was taken past an opponent."), Unit::Count, FigureGroup::Duels,
     Rank::Detail, Need::TakeOns | Need::Duels, Aggregation::Sum, won<ActionKind::TakeOn>},
    {"saves", QT_TRANSLATE_NOOP("Figures", "Saves"), QT_TRANSLATE_NOOP("Figures", "Saves"),
     QT_TRANSLATE_NOOP("Figures", "Shots that the goalkeeper stopped."), Unit::Count, FigureGroup::Goalkeeping,
     Rank::Detail, Need::Saves, Aggregation::Sum, actions<ActionKind::Save>},
    {"goals_conceded", QT_TRANSLATE_NOOP("Figures", "Goals conceded in goal"), QT_TRANSLATE_NOOP("Figures", "Let in"),
     QT_TRANSLATE_NOOP("Figures", "Goals against, with own goals, while the goalkeeper was on the pitch."), Unit::Count,
     FigureGroup::Goalkeeping, Rank::Detail, Need::Score, Aggregation::Sum, goalsConceded},
    {"save_share", QT_TRANSLATE_NOOP("Figures", "Share of shots saved"), QT_TRANSLATE_NOOP("Figures", "Save %"),
     QT_TRANSLATE_NOOP("Figures", "Saves, out of the saves and the goals from shots."), Unit::Share,
     FigureGroup::Goalkeeping, Rank::Detail, Need::Saves | Need::Score, Aggregation::Mean, saveShare},
};

} // namespace
} // namespace measures::of_actions

std::span<const FigureRow> actionFigures() {
    return measures::of_actions::rows;
}

} // namespace rondo
