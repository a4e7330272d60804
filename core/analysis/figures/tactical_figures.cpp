#include "analysis/figures/tactical_figures.h"

#include "analysis/figures/measures.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/phases.h"
#include "analysis/tactics/pressing.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace measures::tactical {
namespace {

using enum MomentLabel;

/// What a measure must see in each chosen period.
enum class Sees : std::uint8_t { Events, Play, PlayersAtBall, OwnTeam, Opponents, BothTeams };

/// Makes the figure unknown where a chosen period does not show what is `needed`, or none is chosen. False where no
/// period shows it, so that there is nothing to add.
bool require(Terms& terms, Sees needed) {
    terms.doubt({}, Whom::everyone());
    bool isEverSeen = false;
    for (const TacticalCover& cover : tacticsOf(terms.match()).cover) {
        const bool own = cover.followsPlay && cover.showsTeam[std::size_t(terms.team)];
        const bool opponents = cover.tracksBall && cover.showsTeam[std::size_t(opponentOf(terms.team))];
        const std::array sees{true,      cover.followsPlay, cover.tracksBall, own && cover.tracksBall,
                              opponents, own && opponents};
        terms.add(When::inPeriod(cover.period), Whom::everyone(), sees[std::size_t(needed)] ? Amount{0} : unknown);
        isEverSeen |= sees[std::size_t(needed)];
    }
    if (isEverSeen)
        terms.add({When::Kind::SourceChosen}, Whom::everyone(), unknown);
    return isEverSeen;
}

bool hasAny(const Event& moment, std::initializer_list<MomentLabel> labels) {
    return labels.size() == 0 ||
           std::ranges::any_of(labels, [&](MomentLabel label) { return hasLabel(moment, label); });
}

/// The team's moments of `kind`, a MomentKind or a Phase, that have any of `labels`; with none, all of them.
template <auto kind, Sees needed, MomentLabel... labels>
void moments(Terms& terms) {
    if (require(terms, needed))
        count(terms, terms.moments, [code = codeOf(kind)](const Event& moment, const EventFacts&) {
            return moment.code == code && hasAny(moment, {labels...});
        });
}

template <bool onlyHigh>
void pressures(Terms& terms) {
    if (!terms.facts.listsPressures())
        return onlyHigh ? moments<MomentKind::Pressure, Sees::PlayersAtBall, AttackingThird>(terms)
                        : moments<MomentKind::Pressure, Sees::PlayersAtBall>(terms);
    const double third = finalThirdLine(terms.match().pitch);
    count(terms, terms.events, [third](const Event&, const EventFacts& facts) {
        return facts.action == ActionKind::Pressure && (!onlyHigh || facts.from.x >= third);
    });
}

/// The share of the time in the phases for which `isBase` holds that `isCounted` holds for too.
void shareOfPhases(Terms& terms, Sees needed, auto isBase, auto isCounted) {
    if (!require(terms, needed))
        return;
    terms.add({When::Kind::EventsChosen}, Whom::everyone(), unknown);
    for (const auto& [phase, when] : terms.phases())
        if (const double seconds = toSeconds(phase->span.duration()); isBase(*phase))
            terms.add(when, Whom::team(), {isCounted(*phase) ? seconds : 0, seconds});
}

void timeInControl(Terms& terms) {
    watchPhases(terms, hasBall);
    shareOfPhases(
        terms, Sees::Play, [](const PhaseSpan&) { return true; },
        [&](const PhaseSpan& phase) { return phase.onBall == terms.team; });
}

void timeInContest(Terms& terms) {
    if (terms.showsEvents())
        for (const Event* contest : momentsOf(terms.match(), Phase::Contest))
            terms.show(When::during(terms.match(), contest->at), Whom::team(), *contest);
    shareOfPhases(
        terms, Sees::Play, [](const PhaseSpan&) { return true; },
        [](const PhaseSpan& phase) { return phase.onBall == Team::None; });
}

template <Phase wanted>
void phaseShare(Terms& terms) {
    watchPhases(terms, [](Phase phase) { return phase == wanted; });
    const Team onBall = hasBall(wanted) ? terms.team : opponentOf(terms.team);
    shareOfPhases(
        terms, hasBall(wanted) ? Sees::Play : Sees::OwnTeam,
        [onBall](const PhaseSpan& phase) { return phase.onBall == onBall; },
        [](const PhaseSpan& phase) { return phase.withBall == wanted || phase.withoutBall == wanted; });
}

/// Both are counted in the three fifths of the pitch nearest the opponents' goal.
void passesPerDefensiveAction(Terms& terms) {
    if (!require(terms, Sees::Play))
        return;
    const double line = terms.match().pitch.length / 10;
    for (const Event* event : terms.opponents)
        if (event->type == EventType::Pass && terms.facts.of(*event).from.x < line)
            terms.add(terms.passesForAnyone(*event), Whom::team(), one);
    for (const Event* action : defensiveActions(terms.events, terms.facts.events())) {
        if (const EventFacts& facts = terms.facts.of(*action); facts.from.x > -line && !facts.fetchesDeadBall) {
            terms.add(terms.passes(*action), Whom::team(), {0, 1});
            terms.showOwn(*action);
        }
    }
}

void timeToWinBack(Terms& terms) {
    if (!require(terms, Sees::Play))
        return;
    for (const Event* moment : momentsOf(terms.match(), MomentKind::WinningBack, terms.team)) {
        const Stretch span{moment->at.period, moment->at.time, *moment->endTime};
        terms.addOwn(*moment, {toSeconds(timeInPlay(terms.match().measured->phases, span)), 1});
        terms.showOwn(*moment);
    }
}

/// Calls `visit` with each of the team's passes whose options were measured, and the teammates who were free.
void forEachOptions(Terms& terms, auto visit) {
    if (!require(terms, Sees::BothTeams))
        return;
    const Tactics& tactics = tacticsOf(terms.match());
    for (const Event* pass : terms.events)
        if (const PassOptions* options = tactics.optionsAt(*pass))
            visit(*pass, options->open);
}

void meanOpenOptions(Terms& terms) {
    forEachOptions(terms, [&](const Event& pass, const std::vector<PlayerKey>& open) {
        terms.addOwn(pass, {double(open.size()), 1});
        terms.showOwn(pass);
    });
}

void passesWithNoOption(Terms& terms) {
    forEachOptions(terms, [&](const Event& pass, const std::vector<PlayerKey>& open) {
        if (open.empty()) {
            terms.addOwn(pass, one);
            terms.showOwn(pass);
        }
    });
}

/// Counts a teammate's `pass` for the player who was free at it.
void countFree(Terms& terms, const Event& pass, const QString& player) {
    terms.add(terms.passesForAnyone(pass), Whom::player(player), one);
    terms.show(terms.passesForAnyone(pass), Whom::player(player), pass);
}

void timesFree(Terms& terms) {
    forEachOptions(terms, [&](const Event& pass, const std::vector<PlayerKey>& open) {
        for (const PlayerKey& player : open)
            countFree(terms, pass, player.number);
    });
}

void timesOverlooked(Terms& terms) {
    if (require(terms, Sees::BothTeams))
        for (const Event* moment : momentsOf(terms.match(), MomentKind::BetterOption, terms.team))
            countFree(terms, *moment, moment->receiver);
}

void runsFound(Terms& terms) {
    if (require(terms, Sees::BothTeams))
        share(
            terms, terms.moments,
            [](const Event& moment, const EventFacts&) {
                return hasAny(moment, {BallCame, BallWasLost, BallDidNotCome});
            },
            [](const Event& moment, const EventFacts&) { return hasLabel(moment, BallCame); });
}

/// The sum and the number of what `valueOf` gives for the team's corners and wide free kicks, where that is known.
void overSetPieces(Terms& terms, auto valueOf) {
    if (!require(terms, Sees::Events))
        return;
    const Tactics& tactics = tacticsOf(terms.match());
    const std::array codes{codeOf(MomentKind::Corner), codeOf(MomentKind::WideFreeKick)};
    for (const Event* moment : terms.moments) {
        const SetPieceFacts* facts =
            moment->code == codes[0] || moment->code == codes[1] ? tactics.setPieceOf(*moment) : nullptr;
        if (const std::optional<double> value = facts ? valueOf(*moment, *facts) : std::nullopt) {
            terms.addOwn(*moment, {*value, 1});
            terms.showOwn(*moment);
        }
    }
}

std::optional<double> ifAny(double value) {
    return value > 0 ? std::optional(value) : std::nullopt;
}

void firstContactsWon(Terms& terms) {
    overSetPieces(terms, [](const Event& moment, const SetPieceFacts&) {
        return hasAny(moment, {FirstContactWon, FirstContactLost})
                   ? std::optional<double>(hasLabel(moment, FirstContactWon))
                   : std::nullopt;
    });
}

template <std::optional<int> SetPieceFacts::*players>
void inBox(Terms& terms) {
    overSetPieces(terms,
                  [](const Event&, const SetPieceFacts& facts) { return std::optional<double>(facts.*players); });
}

void setPieceShots(Terms& terms) {
    overSetPieces(terms, [](const Event&, const SetPieceFacts& facts) { return ifAny(double(facts.shots.size())); });
}

void setPieceGoals(Terms& terms) {
    overSetPieces(terms, [](const Event& moment, const SetPieceFacts&) { return ifAny(hasLabel(moment, LedToGoal)); });
}

void setPieceXg(Terms& terms) {
    overSetPieces(terms, [&](const Event&, const SetPieceFacts& facts) {
        double xg = 0;
        for (const EventId id : facts.shots)
            if (const Event* shot = terms.match().findEvent(id))
                xg += std::fmax(0, terms.facts.of(*shot).xg);
        return ifAny(xg);
    });
}

constexpr FigureRow table[] = {
    {"time_in_control", QT_TRANSLATE_NOOP("Figures", "Time in control"), QT_TRANSLATE_NOOP("Figures", "In control"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in play with the ball under control."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, timeInControl},
    {"time_in_contest", QT_TRANSLATE_NOOP("Figures", "Time in contest"), QT_TRANSLATE_NOOP("Figures", "In contest"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in play with the ball under the control of neither team."),
     Unit::Share, FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, timeInContest},
    {"phase_build_up", QT_TRANSLATE_NOOP("Figures", "Build-up"), QT_TRANSLATE_NOOP("Figures", "Build-up"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in control spent building up in the own third."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::BuildUp>},
    {"phase_progression", QT_TRANSLATE_NOOP("Figures", "Progression"), QT_TRANSLATE_NOOP("Figures", "Progression"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in control spent in the middle third."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::Progression>},
    {"phase_final_third", QT_TRANSLATE_NOOP("Figures", "Final third"), QT_TRANSLATE_NOOP("Figures", "Final third"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in control spent in the final third."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::FinalThird>},
    {"phase_counter_attack", QT_TRANSLATE_NOOP("Figures", "Counter-attack"),
     QT_TRANSLATE_NOOP("Figures", "Counter-attack"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in control spent in counter-attacks."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::CounterAttack>},
    {"phase_set_play", QT_TRANSLATE_NOOP("Figures", "Set play"), QT_TRANSLATE_NOOP("Figures", "Set play"),
     QT_TRANSLATE_NOOP("Figures", "Share of the time in control spent in set plays."), Unit::Share, FigureGroup::Phases,
     Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::SetPlay>},
    {"phase_high_press", QT_TRANSLATE_NOOP("Figures", "High press"), QT_TRANSLATE_NOOP("Figures", "High press"),
     QT_TRANSLATE_NOOP("Figures", "Share of the opponents' time in control spent pressing high."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::HighPress>},
    {"phase_mid_block", QT_TRANSLATE_NOOP("Figures", "Mid block"), QT_TRANSLATE_NOOP("Figures", "Mid block"),
     QT_TRANSLATE_NOOP("Figures", "Share of the opponents' time in control spent in a mid block."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::MidBlock>},
    {"phase_low_block", QT_TRANSLATE_NOOP("Figures", "Low block"), QT_TRANSLATE_NOOP("Figures", "Low block"),
     QT_TRANSLATE_NOOP("Figures", "Share of the opponents' time in control spent in a low block."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::LowBlock>},
    {"phase_counter_press", QT_TRANSLATE_NOOP("Figures", "Counter-press"),
     QT_TRANSLATE_NOOP("Figures", "Counter-press"),
     QT_TRANSLATE_NOOP("Figures", "Share of the opponents' time in control spent counter-pressing."), Unit::Share,
     FigureGroup::Phases, Rank::Detail, Need::WholeTeam, Aggregation::Mean, phaseShare<Phase::CounterPress>},
    {"counter_attacks", QT_TRANSLATE_NOOP("Figures", "Counter-attacks"), QT_TRANSLATE_NOOP("Figures", "Counters"),
     QT_TRANSLATE_NOOP("Figures", "Quick breaks after winning the ball."), Unit::Count, FigureGroup::Phases,
     Rank::Detail, Need::WholeTeam, Aggregation::Sum, moments<Phase::CounterAttack, Sees::Play>},
    {"counter_attacks_with_shot", QT_TRANSLATE_NOOP("Figures", "Counter-attacks with a shot"),
     QT_TRANSLATE_NOOP("Figures", "Counters to shot"),
     QT_TRANSLATE_NOOP("Figures", "Counter-attacks that held a shot."), Unit::Count, FigureGroup::Phases, Rank::Detail,
     Need::WholeTeam | Need::Shots, Aggregation::Sum, moments<Phase::CounterAttack, Sees::Play, LedToShot, LedToGoal>},
    {"line_breaks", QT_TRANSLATE_NOOP("Figures", "Line breaks"), QT_TRANSLATE_NOOP("Figures", "Line breaks"),
     QT_TRANSLATE_NOOP("Figures",
                       "Complete passes and carries that left a whole unit of the opponents behind the ball."),
     Unit::Count, FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents>},
    {"line_breaks_by_pass", QT_TRANSLATE_NOOP("Figures", "Line breaks by a pass"),
     QT_TRANSLATE_NOOP("Figures", "By pass"), QT_TRANSLATE_NOOP("Figures", "Passes that broke a line."), Unit::Count,
     FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ByPass>},
    {"line_breaks_by_carry", QT_TRANSLATE_NOOP("Figures", "Line breaks by a carry"),
     QT_TRANSLATE_NOOP("Figures", "By carry"), QT_TRANSLATE_NOOP("Figures", "Carries that broke a line."), Unit::Count,
     FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ByCarry>},
    {"line_breaks_forwards", QT_TRANSLATE_NOOP("Figures", "Forwards broken"),
     QT_TRANSLATE_NOOP("Figures", "Past forwards"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks past the opponents' forwards."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ThroughAttack, RoundAttack, OverAttack>},
    {"line_breaks_midfield", QT_TRANSLATE_NOOP("Figures", "Midfield broken"),
     QT_TRANSLATE_NOOP("Figures", "Past midfield"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks past the opponents' midfield."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ThroughMidfield, RoundMidfield, OverMidfield>},
    {"line_breaks_defence", QT_TRANSLATE_NOOP("Figures", "Defence broken"),
     QT_TRANSLATE_NOOP("Figures", "Past defence"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks past the opponents' defence."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ThroughDefence, RoundDefence, OverDefence>},
    {"line_breaks_through", QT_TRANSLATE_NOOP("Figures", "Line breaks through a unit"),
     QT_TRANSLATE_NOOP("Figures", "Through"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks between two players of a unit."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, ThroughAttack, ThroughMidfield, ThroughDefence>},
    {"line_breaks_round", QT_TRANSLATE_NOOP("Figures", "Line breaks round a unit"),
     QT_TRANSLATE_NOOP("Figures", "Round"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks outside the widest player of a unit."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, RoundAttack, RoundMidfield, RoundDefence>},
    {"line_breaks_over", QT_TRANSLATE_NOOP("Figures", "Line breaks over a unit"), QT_TRANSLATE_NOOP("Figures", "Over"),
     QT_TRANSLATE_NOOP("Figures", "Line breaks over the heads of a unit."), Unit::Count, FigureGroup::Lines,
     Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::LineBreak, Sees::Opponents, OverAttack, OverMidfield, OverDefence>},
    {"receptions_between_lines", QT_TRANSLATE_NOOP("Figures", "Receptions between the lines"),
     QT_TRANSLATE_NOOP("Figures", "Between lines"),
     QT_TRANSLATE_NOOP("Figures",
                       "Passes received inside the opponents' block, behind their midfield and before their defence."),
     Unit::Count, FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::ReceptionBetween, Sees::Opponents>},
    {"receptions_behind_defence", QT_TRANSLATE_NOOP("Figures", "Receptions behind the defence"),
     QT_TRANSLATE_NOOP("Figures", "In behind"),
     QT_TRANSLATE_NOOP("Figures", "Passes received beyond the opponents' deepest outfield player."), Unit::Count,
     FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::ReceptionBehind, Sees::Opponents>},
    {"final_third_entries", QT_TRANSLATE_NOOP("Figures", "Final-third entries"),
     QT_TRANSLATE_NOOP("Figures", "Entries"),
     QT_TRANSLATE_NOOP("Figures", "Passes and carries that took the ball into the final third."), Unit::Count,
     FigureGroup::Lines, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::FinalThirdEntry, Sees::Play>},
    {"pressures", QT_TRANSLATE_NOOP("Figures", "Pressures on the ball"), QT_TRANSLATE_NOOP("Figures", "Pressures"),
     QT_TRANSLATE_NOOP(
         "Figures",
         "As the provider lists them, or else times that a player could reach the opponent on the ball within 1.3 s."),
     Unit::Count, FigureGroup::Pressing, Rank::Detail, Need::Nothing, Aggregation::Sum, pressures<false>},
    {"high_pressures", QT_TRANSLATE_NOOP("Figures", "Pressures in the attacking third"),
     QT_TRANSLATE_NOOP("Figures", "High pressures"),
     QT_TRANSLATE_NOOP("Figures", "Pressures in the third nearest the opponents' goal."), Unit::Count,
     FigureGroup::Pressing, Rank::Detail, Need::Nothing, Aggregation::Sum, pressures<true>},
    {"forced_turnovers", QT_TRANSLATE_NOOP("Figures", "Forced turnovers"), QT_TRANSLATE_NOOP("Figures", "Forced"),
     QT_TRANSLATE_NOOP("Figures", "Times that an opponent lost the ball under pressure."), Unit::Count,
     FigureGroup::Pressing, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::ForcedTurnover, Sees::PlayersAtBall>},
    {"ppda", QT_TRANSLATE_NOOP("Figures", "Passes allowed per defensive action"), QT_TRANSLATE_NOOP("Figures", "PPDA"),
     QT_TRANSLATE_NOOP("Figures", "The opponents' passes for each tackle, interception or foul, in the three fifths of "
                                  "the pitch nearest their goal. Fewer means a harder press."),
     Unit::Ratio, FigureGroup::Pressing, Rank::Detail, Need::PlacedRecoveries | Need::Possession | Need::WholeTeam,
     Aggregation::Mean, passesPerDefensiveAction},
    {"time_to_win_back", QT_TRANSLATE_NOOP("Figures", "Time to win it back (s)"),
     QT_TRANSLATE_NOOP("Figures", "Win back s"),
     QT_TRANSLATE_NOOP("Figures", "Time in play from losing the ball until the team has it again, on average."),
     Unit::Seconds, FigureGroup::Pressing, Rank::Detail, Need::WholeTeam, Aggregation::Mean, timeToWinBack},
    {"regains_within_5s", QT_TRANSLATE_NOOP("Figures", "Regains within 5 s"),
     QT_TRANSLATE_NOOP("Figures", "Regains 5 s"),
     QT_TRANSLATE_NOOP("Figures", "Times that the ball was won back within five seconds of losing it."), Unit::Count,
     FigureGroup::Pressing, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::WinningBack, Sees::Play, WithinFiveSeconds>},
    {"runs_in_behind", QT_TRANSLATE_NOOP("Figures", "Runs in behind"), QT_TRANSLATE_NOOP("Figures", "Runs behind"),
     QT_TRANSLATE_NOOP("Figures", "Fast runs without the ball at the space behind the opponents' last line."),
     Unit::Count, FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::RunInBehind, Sees::BothTeams>},
    {"overlaps", QT_TRANSLATE_NOOP("Figures", "Overlapping runs"), QT_TRANSLATE_NOOP("Figures", "Overlaps"),
     QT_TRANSLATE_NOOP("Figures", "Fast runs round the outside of a teammate who has the ball on the wing."),
     Unit::Count, FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::Overlap, Sees::OwnTeam>},
    {"runs_to_come_short", QT_TRANSLATE_NOOP("Figures", "Runs to come short"),
     QT_TRANSLATE_NOOP("Figures", "Came short"),
     QT_TRANSLATE_NOOP("Figures", "Runs back towards the ball from ahead of it."), Unit::Count, FigureGroup::Runs,
     Rank::Detail, Need::Nothing, Aggregation::Sum, moments<MomentKind::RunToComeShort, Sees::OwnTeam>},
    {"runs_found", QT_TRANSLATE_NOOP("Figures", "Runs that got the ball"), QT_TRANSLATE_NOOP("Figures", "Runs found"),
     QT_TRANSLATE_NOOP("Figures", "Share of these runs after which the runner received a pass."), Unit::Share,
     FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Mean, runsFound},
    {"open_options", QT_TRANSLATE_NOOP("Figures", "Free teammates at a pass"), QT_TRANSLATE_NOOP("Figures", "Options"),
     QT_TRANSLATE_NOOP("Figures", "Teammates who were free and could be reached at a pass in open play, on average."),
     Unit::Count, FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Mean, meanOpenOptions},
    {"passes_with_no_option", QT_TRANSLATE_NOOP("Figures", "Passes with nobody free"),
     QT_TRANSLATE_NOOP("Figures", "No option"),
     QT_TRANSLATE_NOOP("Figures", "Passes in open play at which no teammate was free."), Unit::Count, FigureGroup::Runs,
     Rank::Detail, Need::Nothing, Aggregation::Sum, passesWithNoOption},
    {"better_options", QT_TRANSLATE_NOOP("Figures", "Better options not taken"),
     QT_TRANSLATE_NOOP("Figures", "Better options"),
     QT_TRANSLATE_NOOP("Figures", "Complete passes at which an unmarked teammate stood at least 10 m nearer the goal, "
                                  "and beyond two more opponents."),
     Unit::Count, FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Sum,
     moments<MomentKind::BetterOption, Sees::BothTeams>},
    {"times_free", QT_TRANSLATE_NOOP("Figures", "Times free"), QT_TRANSLATE_NOOP("Figures", "Free"),
     QT_TRANSLATE_NOOP("Figures", "Times that a player was free at a teammate's pass."), Unit::Count, FigureGroup::Runs,
     Rank::Detail, Need::Nothing, Aggregation::Sum, timesFree},
    {"times_overlooked", QT_TRANSLATE_NOOP("Figures", "Times overlooked"), QT_TRANSLATE_NOOP("Figures", "Overlooked"),
     QT_TRANSLATE_NOOP("Figures", "Times that a player was the better option, and the pass went elsewhere."),
     Unit::Count, FigureGroup::Runs, Rank::Detail, Need::Nothing, Aggregation::Sum, timesOverlooked},
    {"wide_free_kicks", QT_TRANSLATE_NOOP("Figures", "Wide free kicks"),
     QT_TRANSLATE_NOOP("Figures", "Wide free kicks"),
     QT_TRANSLATE_NOOP("Figures", "Free kicks delivered from a wing within 40 m of the goal line."), Unit::Count,
     FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::PassPaths, Aggregation::Sum,
     moments<MomentKind::WideFreeKick, Sees::Events>},
    {"first_contacts_won", QT_TRANSLATE_NOOP("Figures", "First contacts won"),
     QT_TRANSLATE_NOOP("Figures", "First contact"),
     QT_TRANSLATE_NOOP(
         "Figures",
         "Share of the deliveries from corners and wide free kicks that a teammate reached before an opponent."),
     Unit::Share, FigureGroup::SetPieces, Rank::Detail, Need::SetPieces, Aggregation::Mean, firstContactsWon},
    {"attackers_in_box", QT_TRANSLATE_NOOP("Figures", "Attackers in the box"), QT_TRANSLATE_NOOP("Figures", "In box"),
     QT_TRANSLATE_NOOP("Figures", "Own players in the penalty area at a corner or wide free kick, on average."),
     Unit::Count, FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::WholeTeam, Aggregation::Mean,
     inBox<&SetPieceFacts::attackersInBox>},
    {"defenders_in_box", QT_TRANSLATE_NOOP("Figures", "Defenders faced in the box"),
     QT_TRANSLATE_NOOP("Figures", "Faced in box"),
     QT_TRANSLATE_NOOP("Figures",
                       "Opposing outfield players in the penalty area at a corner or wide free kick, on average."),
     Unit::Count, FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::WholeTeam, Aggregation::Mean,
     inBox<&SetPieceFacts::defendersInBox>},
    {"set_piece_shots", QT_TRANSLATE_NOOP("Figures", "Shots from deliveries"),
     QT_TRANSLATE_NOOP("Figures", "Delivery shots"),
     QT_TRANSLATE_NOOP("Figures",
                       "Shots within 20 s of a corner or wide free kick. A player's are those from their kicks."),
     Unit::Count, FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::Shots, Aggregation::Sum, setPieceShots},
    {"set_piece_goals", QT_TRANSLATE_NOOP("Figures", "Goals from deliveries"),
     QT_TRANSLATE_NOOP("Figures", "Delivery goals"),
     QT_TRANSLATE_NOOP("Figures",
                       "Goals within 20 s of a corner or wide free kick. A player's are those from their kicks."),
     Unit::Count, FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::Score, Aggregation::Sum, setPieceGoals},
    {"set_piece_xg", QT_TRANSLATE_NOOP("Figures", "xG from deliveries"), QT_TRANSLATE_NOOP("Figures", "Delivery xG"),
     QT_TRANSLATE_NOOP("Figures", "The xG of the shots from corners and wide free kicks."), Unit::Xg,
     FigureGroup::SetPieces, Rank::Detail, Need::SetPieces | Need::Shots, Aggregation::Sum, setPieceXg},
};

} // namespace
} // namespace measures::tactical

std::span<const FigureRow> tacticalFigures() {
    return measures::tactical::table;
}

} // namespace rondo
