#include "analysis/figures/action_figures.h"

#include "analysis/figures/measures.h"
#include "match/goals.h"

#include <algorithm>

namespace rondo {
namespace measures::of_actions {
namespace {

using Subject = const FigureSubject&;

/// Behind it lie the passes and carries that added something worth watching.
template <bool ofPasses, bool ofCarries>
Amount threat(Subject subject) {
    constexpr double leastWatched = 0.01;
    Amount total{0};
    const auto add = [&](const Event& event, const EventFacts&) {
        const bool isWanted = std::array{ofCarries, ofPasses}[event.type == EventType::Pass];
        if (!event.context.threat || event.setPiece != SetPiece::None || !isWanted)
            return false;
        total.value += *event.context.threat;
        return *event.context.threat >= leastWatched;
    };
    count(subject, subject.events, add);
    count(subject, subject.moments, add);
    return total;
}

Amount dispossessions(Subject subject) {
    return count(subject, subject.events, [](const Event&, const EventFacts& facts) { return facts.losesBall; });
}

Amount ballsLost(Subject subject) {
    return count(subject, subject.events, [](const Event& event, const EventFacts& facts) {
        return facts.losesBall ||
               (event.type == EventType::Pass && (event.outcome == Outcome::Lost || event.outcome == Outcome::Out));
    });
}

template <ActionKind kind>
Amount actions(Subject subject) {
    return count(subject, subject.events, [](const Event&, const EventFacts& facts) { return facts.action == kind; });
}

template <ActionKind kind>
Amount won(Subject subject) {
    return count(subject, subject.events,
                 [](const Event&, const EventFacts& facts) { return facts.action == kind && facts.wonDuel == true; });
}

Amount tackles(Subject subject) {
    return count(subject, subject.events,
                 [](const Event&, const EventFacts& facts) { return isTackle(facts.action, facts.wonDuel); });
}

Amount duels(Subject subject) {
    return count(subject, subject.events,
                 [](const Event&, const EventFacts& facts) { return facts.wonDuel.has_value(); });
}

Amount duelsWon(Subject subject) {
    return count(subject, subject.events, [](const Event&, const EventFacts& facts) { return facts.wonDuel == true; });
}

Amount duelShare(Subject subject) {
    const auto wins = std::ranges::count_if(
        subject.events, [&](const Event* event) { return subject.facts.of(*event).wonDuel == true; });
    return {double(wins), duels(subject).value};
}

/// Whether the subject is a team, or a goalkeeper of whom it is known when they played.
bool keepsGoal(Subject subject) {
    if (!subject.player)
        return true;
    const CountedMatch& match = subject.facts.match();
    const Player* player = match.findPlayer(*subject.player);
    if (!player || !player->goalkeeper)
        return false;
    // Without minutes, the only goalkeeper who has an event is taken to have played throughout.
    return subject.facts.timeOnPitch().contains(*subject.player) ||
           std::ranges::none_of(match.roster, [&](const Player& other) {
               return other.goalkeeper && other.key.team == subject.team && other.key != player->key &&
                      !eventsOf(subject.facts.events(), other.key).empty();
           });
}

Amount goalsLetIn(Subject subject, bool withOwnGoals) {
    const std::map<PlayerKey, Stretches>& times = subject.facts.timeOnPitch();
    const auto onPitch = subject.player ? times.find(*subject.player) : times.end();
    const Filter ofAnyone = forAnyone(subject.filter);
    return count(subject, subject.facts.events(), [&](const Event& event, const EventFacts&) {
        return scoringTeam(event) == opponentOf(subject.team) && (withOwnGoals || event.isGoal()) &&
               (onPitch == times.end() || onPitch->second.contains(event.at)) &&
               ofAnyone.accepts(event, subject.facts.match());
    });
}

Amount goalsConceded(Subject subject) {
    return keepsGoal(subject) ? goalsLetIn(subject, true) : Amount();
}

Amount saveShare(Subject subject) {
    if (!keepsGoal(subject))
        return {};
    const double saves = actions<ActionKind::Save>(subject).value;
    return {saves, saves + goalsLetIn(subject, false).value};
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
