#include "analysis/tactics/phases.h"

#include "match/counter_mark.h"
#include "match/move_start.h"

#include <algorithm>

namespace rondo {
namespace {

/// A phase that interrupts another for less is not one.
constexpr Micros shortestPhase = 3 * oneSecond;
/// For so long after a turnover, a team stands where it attacked.
constexpr Micros transition = 5 * oneSecond;
// Limits of blockHeight().
constexpr double lowBlock = 1.0 / 3;
constexpr double highBlock = 0.55;
constexpr double highestMidBlock = 0.6;

std::vector<const Hold*> holdsOf(const Possession& possession) {
    std::vector<const Hold*> holds;
    for (const Spell& spell : possession.spells)
        for (const Hold& hold : spell.holds)
            holds.push_back(&hold);
    return holds;
}

/// When the set play with which the attack begins is over; its begin where there is none.
Micros endOfSetPlay(const Attack& attack) {
    constexpr Micros longestRoutine = 4 * oneSecond;
    constexpr double boxMargin = 2; // metres
    const Event& restart = attack.possession.firstTouch();
    const Pitch& pitch = attack.match.pitch;
    const auto isAtBox = [&](Point place) {
        return place.x > pitch.length / 2 - Pitch::penaltyAreaDepth - boxMargin &&
               std::abs(place.y) < Pitch::penaltyAreaWidth / 2;
    };
    bool isSetPlay = restart.setPiece == SetPiece::Corner || restart.setPiece == SetPiece::Penalty;
    if (restart.setPiece == SetPiece::FreeKick || restart.setPiece == SetPiece::ThrowIn) {
        const Micros until = restart.at.time + (restart.setPiece == SetPiece::FreeKick ? longestRoutine : 0);
        for (const Hold* hold : holdsOf(attack.possession))
            isSetPlay |= hold->end <= until && (hold->last->type == EventType::Shot ||
                                                isAtBox(hold->last->endPlace * attack.possession.sign));
    }
    if (!isSetPlay)
        return restart.at.time;
    for (const AttackFrame& frame :
         attack.framesBetween(restart.at.time + longestRoutine, restart.at.time + longestSetPlay))
        if (attack.possession.ballAt(frame.time).x < attack.finalThird())
            return frame.time;
    return restart.at.time + longestSetPlay;
}

/// Until the hold after `last` begins, so that its pass or shot lies within.
Micros endAfter(const Attack& attack, const std::vector<const Hold*>& holds, std::size_t last) {
    return last + 1 < holds.size() ? holds[last + 1]->begin : attack.possession.span().end;
}

Stretch markedCounter(const Attack& attack) {
    constexpr Micros longestStart = 5 * oneSecond;
    const std::vector<const Hold*> holds = holdsOf(attack.possession);
    Stretch counter;
    for (std::size_t index = 0; index < holds.size(); ++index) {
        if (!isMarkedAsCounter(*holds[index]->last) && !isMarkedAsCounter(*holds[index]->first))
            continue;
        if (counter.duration() == 0)
            counter.begin = holds[holds[index]->begin - holds.front()->begin <= longestStart ? 0 : index]->begin;
        counter.end = endAfter(attack, holds, index);
    }
    return counter;
}

/// Empty where the attack is none.
Stretch counterAttack(const Attack& attack) {
    constexpr Micros longestBreak = 14 * oneSecond; // to the final third
    constexpr Micros longestCounter = 20 * oneSecond;
    constexpr double leastGain = 25;   // metres
    constexpr double leastSpeed = 3.5; // m/s towards the goal line
    constexpr double furthestBack = 8; // metres behind the furthest point reached
    const std::vector<const Hold*> holds = holdsOf(attack.possession);
    const Hold& won = *holds.front();
    // A provider that marks only shots still has the last word on them.
    for (std::size_t index = 0; index < holds.size() && holds[index]->end - won.begin <= longestCounter; ++index) {
        const Event& touch = *holds[index]->last;
        if (touch.shot && !touch.shot->playPattern.isEmpty())
            return isMarkedAsCounter(touch) ? Stretch{0, won.begin, endAfter(attack, holds, index)} : Stretch();
    }
    if (!attack.possession.isWonInPlay)
        return {};
    double furthest = won.from.x;
    bool breaksAway = false;
    Micros end = won.begin;
    for (std::size_t index = 0; index < holds.size(); ++index) {
        const Hold& hold = *holds[index];
        if (hold.begin - won.begin > longestCounter || hold.from.x < furthest - furthestBack) {
            const bool isCutBack = breaksAway && hold.last->type == EventType::Shot;
            if (index > 1 && (!isCutBack || hold.begin - won.begin > longestCounter))
                break;
        }
        for (const AttackFrame& frame : attack.framesBetween(hold.begin - Attack::step, hold.end + Attack::step)) {
            const double x = attack.possession.ballAt(frame.time).x;
            furthest = std::fmax(furthest, x);
            breaksAway |= x >= attack.finalThird() && frame.time - won.begin <= longestBreak &&
                          x - won.from.x >= std::max(leastGain, leastSpeed * toSeconds(frame.time - won.begin));
        }
        end = endAfter(attack, holds, index);
    }
    return breaksAway ? Stretch{0, won.begin, end} : Stretch();
}

/// `phases` has one for each of `frames`.
void dropInterruptions(const std::vector<AttackFrame>& frames, std::vector<Phase>& phases) {
    for (std::size_t begin = 1; begin < phases.size(); ++begin) {
        if (phases[begin] == phases[begin - 1])
            continue;
        std::size_t end = begin;
        while (end < phases.size() && phases[end] == phases[begin])
            ++end;
        if (end < phases.size() && phases[end] == phases[begin - 1] &&
            frames[end].time - frames[begin].time < shortestPhase)
            std::fill(phases.begin() + std::ptrdiff_t(begin), phases.begin() + std::ptrdiff_t(end), phases[end]);
    }
}

/// How far the defenders' outfield players are from their own goal line on average, as a share of the pitch's length.
double blockHeight(const Attack& attack, const AttackFrame& frame) {
    double sum = 0;
    double count = 0;
    for (const MovingPlayer& player : frame.positions.players) {
        if (player.team == attack.defenders() && !player.goalkeeper) {
            sum += player.place.x;
            ++count;
        }
    }
    return 0.5 - sum / count / attack.match.pitch.length;
}

/// When the defenders' counter-press is over; the attack's begin where there is none.
Micros endOfCounterPress(const Attack& attack, const std::vector<Event>& pressures) {
    constexpr Micros latestPressure = 3 * oneSecond;
    constexpr double huntingRange = 10; // metres
    constexpr double huntingSpeed = 2;  // m/s towards the ball
    const Possession& possession = attack.possession;
    const Micros won = possession.span().begin;
    if (!possession.isWonInPlay || possession.isWonFromShot || !(possession.ballAt(won).x < attack.finalThird()) ||
        std::ranges::none_of(pressures,
                             [&](const Event& pressure) { return pressure.at.time <= won + latestPressure; }))
        return won;
    // Running after a ball that has got away is no counter-press.
    if (possession.ballAt(won + latestPressure).x - possession.ballAt(won).x > huntingRange)
        return won;
    for (const AttackFrame& frame : attack.framesBetween(won + oneSecond / 2, won + latestPressure)) {
        const Point ball = possession.ballAt(frame.time);
        const auto hunts = [&](const MovingPlayer& player) {
            const double range = distance(ball, player.place);
            return player.team == attack.defenders() && range <= huntingRange &&
                   dot(player.velocity, ball - player.place) >= huntingSpeed * range;
        };
        if (std::ranges::count_if(frame.positions.players, hunts) >= 2)
            return won + transition;
    }
    return won;
}

/// A team that stands high and presses nobody is in a mid block, or else in no phase.
void dropUnpressed(const Attack& attack, const std::vector<Event>& pressures, std::vector<Phase>& phases) {
    constexpr Micros shortestPress = 2 * oneSecond;
    const std::vector<AttackFrame>& frames = attack.frames;
    for (std::size_t begin = 0, end = 0; begin < phases.size(); begin = end) {
        while (end < phases.size() && phases[end] == phases[begin])
            ++end;
        const auto liesWithin = [&](const Event& pressure) {
            return pressure.at.time <= frames[end - 1].time && *pressure.endTime >= frames[begin].time;
        };
        if (phases[begin] != Phase::HighPress ||
            (frames[end - 1].time - frames[begin].time >= shortestPress && std::ranges::any_of(pressures, liesWithin)))
            continue;
        for (std::size_t index = begin; index < end; ++index)
            phases[index] = blockHeight(attack, frames[index]) <= highestMidBlock ? Phase::MidBlock : Phase::None;
    }
}

std::vector<Phase> phasesWithoutBall(const Attack& attack, const std::vector<Event>& pressures) {
    constexpr double margin = 0.02; // by which a team must pass a limit to leave its phase
    const Micros counterPressEnds = endOfCounterPress(attack, pressures);
    const Micros settled = attack.possession.span().begin + (attack.possession.isWonInPlay ? transition : 0);
    std::vector<Phase> phases;
    for (const AttackFrame& frame : attack.frames) {
        const Phase before = phases.empty() ? Phase::None : phases.back();
        if (frame.time < counterPressEnds) {
            phases.push_back(Phase::CounterPress);
        } else if (!frame.showsDefence || frame.phase == Phase::SetPlay || frame.phase == Phase::CounterAttack) {
            phases.push_back(Phase::None);
        } else if (const double height = blockHeight(attack, frame);
                   height >= highBlock - (before == Phase::HighPress ? margin : 0)) {
            phases.push_back(frame.time < settled ? Phase::None : Phase::HighPress);
        } else {
            phases.push_back(height < lowBlock + (before == Phase::LowBlock ? margin : 0) ? Phase::LowBlock
                                                                                          : Phase::MidBlock);
        }
    }
    dropInterruptions(attack.frames, phases);
    dropUnpressed(attack, pressures, phases);
    return phases;
}

void labelResult(const Attack& attack, Event& moment) {
    MomentLabel result = MomentLabel::NoShot;
    for (const Hold* hold : holdsOf(attack.possession))
        if (hold->last->type == EventType::Shot && hold->end >= moment.at.time && hold->end <= *moment.endTime)
            result = hold->last->isGoal() ? MomentLabel::LedToGoal : MomentLabel::LedToShot;
    moment.labels = {labelOf(result)};
}

} // namespace

bool providerMarksCounters(const CountedMatch& match) {
    return std::ranges::any_of(match.counted, [](const Event* event) {
        return event->source == Source::Provider && !event->shot && isMarkedAsCounter(*event);
    });
}

void markPhasesWithBall(Attack& attack, bool byProvidersMarks) {
    constexpr double margin = 3; // metres by which the ball must fall back to leave a third
    const Micros setPlayEnds = endOfSetPlay(attack);
    const Stretch counter = byProvidersMarks ? markedCounter(attack) : counterAttack(attack);
    std::vector<Phase> phases;
    for (const AttackFrame& frame : attack.frames) {
        const Phase before = phases.empty() ? Phase::None : phases.back();
        const double x = attack.possession.ballAt(frame.time).x;
        if (frame.time >= counter.begin && frame.time < counter.end)
            phases.push_back(Phase::CounterAttack);
        else if (frame.time < setPlayEnds)
            phases.push_back(Phase::SetPlay);
        else if (std::isnan(x))
            phases.push_back(before >= Phase::BuildUp && before <= Phase::FinalThird ? before : Phase::Progression);
        else if (x >= attack.finalThird() - (before == Phase::FinalThird ? margin : 0))
            phases.push_back(Phase::FinalThird);
        else
            phases.push_back(x >= -attack.finalThird() - (before == Phase::Progression ? margin : 0)
                                 ? Phase::Progression
                                 : Phase::BuildUp);
    }
    dropInterruptions(attack.frames, phases);
    // A ball that is won on the line between two thirds belongs to the one that it goes to.
    if (const auto change = std::ranges::adjacent_find(phases, std::not_equal_to());
        attack.possession.isWonInPlay && change != phases.end() && change - phases.begin() < oneSecond / Attack::step)
        std::fill(phases.begin(), change + 1, change[1]);
    for (std::size_t index = 0; index < phases.size(); ++index)
        attack.frames[index].phase = phases[index];
}

std::vector<PhaseSpan> phaseSpans(const Attack& attack, const std::vector<Event>& pressures) {
    const std::vector<Phase> without = phasesWithoutBall(attack, pressures);
    std::vector<PhaseSpan> spans;
    for (const Spell& spell : attack.possession.spells) {
        const std::span<const AttackFrame> frames = attack.framesBetween(spell.span.begin, spell.span.end - 1);
        // A touch that an opponent blocks at once falls between two frames.
        if (const Phase phase = attack.phaseAt(spell.span.begin);
            frames.empty() && spell.span.duration() > 0 && phase != Phase::None)
            spans.push_back({spell.span, attack.team(), phase});
        for (const AttackFrame& frame : frames) {
            const Phase against = without[std::size_t(&frame - attack.frames.data())];
            if (&frame == &frames.front()) {
                spans.push_back({spell.span, attack.team(), frame.phase, against});
            } else if (frame.phase != spans.back().withBall || against != spans.back().withoutBall) {
                spans.back().span.end = frame.time;
                spans.push_back({{spell.span.period, frame.time, spell.span.end}, attack.team(), frame.phase, against});
            }
        }
    }
    return spans;
}

void addPhaseMoments(const Attack& attack, const std::vector<PhaseSpan>& spans, std::vector<Event>& moments) {
    for (const auto& [team, phase] :
         {std::pair(attack.team(), &PhaseSpan::withBall), std::pair(attack.defenders(), &PhaseSpan::withoutBall)}) {
        for (std::size_t begin = 0, end = 0; begin < spans.size(); begin = end) {
            const Phase now = spans[begin].*phase;
            while (end < spans.size() && spans[end].*phase == now)
                ++end;
            if (now == Phase::None)
                continue;
            Event& moment = moments.emplace_back(newMoment(codeOf(now), spans[begin].span.start(), {team, {}}));
            moment.endTime = spans[end - 1].span.end;
            moment.place = attack.possession.ballAt(moment.at.time) * attack.possession.sign;
            moment.endPlace = attack.possession.ballAt(*moment.endTime) * attack.possession.sign;
            if (now == Phase::CounterAttack || now == Phase::SetPlay || now == Phase::FinalThird)
                labelResult(attack, moment);
        }
    }
}

Micros timeInPlay(const std::vector<PhaseSpan>& phases, Stretch stretch) {
    const auto endOf = [](const PhaseSpan& phase) { return Moment{phase.span.period, phase.span.end}; };
    Micros time = 0;
    for (auto phase = std::ranges::upper_bound(phases, stretch.start(), {}, endOf);
         phase != phases.end() && phase->span.start() < Moment{stretch.period, stretch.end}; ++phase)
        time += std::min(phase->span.end, stretch.end) - std::max(phase->span.begin, stretch.begin);
    return time;
}

} // namespace rondo
