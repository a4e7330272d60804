#include "detect/touch/targets.h"

#include "match/complete_events.h"

#include <algorithm>

namespace rondo::possession {
namespace {

bool gainsBall(EventType type) {
    return type == EventType::Reception || type == EventType::Recovery || type == EventType::Save;
}

bool playsBall(EventType type) {
    return type == EventType::Pass || type == EventType::Shot || type == EventType::Clearance ||
           type == EventType::Unclear || type == EventType::OwnGoal;
}

Gain gainOf(const Event* label) {
    if (!label)
        return Gain::None;
    return label->type == EventType::Reception ? Gain::Reception : Gain::Recovery;
}

Kick kickOf(EventType type) {
    switch (type) {
    case EventType::Pass: return Kick::Pass;
    case EventType::Shot: return Kick::Shot;
    case EventType::Clearance: return Kick::Clearance;
    default: return Kick::None;
    }
}

/// The time of the player's candidate that best explains a label, or the label's own where there is none.
double snapped(const TrackedPlay& play, const std::vector<Candidate>& candidates, const Event& event, double slack) {
    const double time = toSeconds(event.at.time);
    double best = time;
    double leastCost = INFINITY;
    for (const Candidate& candidate : candidatesDuring(candidates, time - slack, time + slack)) {
        const Point in = play.ball[candidate.in].before;
        const Point out = play.ball[candidate.out].after;
        const double change =
            playsBall(event.type) ? (distance(in, out) + out.length() - in.length()) / 2 : distance(in, out);
        // Being near the label in time counts most. A sharp change of flight and a good score can only tip the balance.
        const double timeCost = 4 * std::abs(candidate.time - time) / slack;
        const double distanceCost = 0.5 * candidate.distance;
        const double changeCredit = 0.15 * std::fmin(change, 10);
        const double scoreCredit = 0.4 * std::min(candidate.score, 1.0);
        const double cost = timeCost + distanceCost - changeCredit - scoreCredit;
        if (candidate.player->track->key == event.playerKey() && cost < leastCost) {
            leastCost = cost;
            best = candidate.time;
        }
    }
    return best;
}

} // namespace

bool labelsPossession(const Gold& gold) {
    return gold.types.contains(EventType::Pass) && gold.types.contains(EventType::Reception) &&
           gold.types.contains(EventType::Recovery);
}

TargetFinder::TargetFinder(const TrackedPlay& play, const Gold& gold)
    : gold_(gold), play_(play), period_(play.tracks.period) {
    for (const Event& event : gold.events) {
        if (event.at.period != period_)
            continue;
        if (isOnBall(event) || playsBall(event.type))
            labels_.push_back({toSeconds(event.at.time), &event});
        if (stopsPlay(event) || event.isGoal())
            stops_.push_back(toSeconds(event.endTime.value_or(event.at.time)));
    }
    std::ranges::sort(stops_);
}

std::vector<Target> TargetFinder::touchTargets(const std::vector<Candidate>& candidates, bool exactTimes) const {
    std::vector<Target> targets(candidates.size());
    if (!labelsPossession(gold_))
        return targets;
    for (std::size_t index = 0; index < candidates.size(); ++index)
        targets[index].weight = flag(labelled(candidates[index].time));
    // An event that names no player leaves everyone near it in doubt.
    const auto assign = [&](const Event& event, double from, double to, Target target) {
        for (const Candidate& candidate : candidatesDuring(candidates, from - 1e-4, to + 1e-4)) {
            Target& assigned = targets[std::size_t(&candidate - candidates.data())];
            if (assigned.label == 0 && event.player.isEmpty())
                assigned.weight = 0;
            else if (candidate.player->track->key == event.playerKey() &&
                     (assigned.label == 0 || target.weight > assigned.weight))
                assigned = target;
        }
    };
    constexpr Target ignored{0, 0};
    constexpr Target labelledTouch{1, 2};
    constexpr Target dribbleTouch{1, 0.6}; // it only follows from the labels around it, so it counts less
    constexpr double longestHold = 20;     // s up to the player's own next label
    constexpr double longestDoubt = 6;     // s for which they may have kept the ball where the next label is another's
    constexpr double doubtAfterLast = 5;   // s
    // A label is up to `slack` seconds from its touch, and the player's other candidates within `blur` may be that
    // touch too.
    const double slack = gold_.fromProvider ? 1 : 0.6;
    const double blur = exactTimes ? 0.1 + play_.ball.interval() / 4 : slack;
    std::vector<double> times;
    for (const TimedEvent& timed : labels_)
        times.push_back(snapped(play_, candidates, *timed.event, slack));
    for (std::size_t index = 0; index < labels_.size(); ++index) {
        const Event& event = *labels_[index].event;
        const double time = times[index];
        assign(event, time - blur, time + blur, ignored);
        assign(event, time, time, labelledTouch);
        const Event* next = index + 1 < labels_.size() ? labels_[index + 1].event : nullptr;
        const bool keepsIt = next && next->playerKey() == event.playerKey() && next->setPiece == SetPiece::None;
        if (gainsBall(event.type) || event.type == EventType::Touch || (event.type == EventType::Unclear && keepsIt)) {
            if (keepsIt)
                assign(event, time, std::min(times[index + 1], time + longestHold), dribbleTouch);
            else
                assign(event, time, next ? std::min(times[index + 1], time + longestDoubt) : time + doubtAfterLast,
                       ignored);
        }
    }
    return targets;
}

const Event* TargetFinder::labelNear(const TrackedPlayer& player, double time, bool (*accepts)(EventType)) const {
    const TimedEvent* nearest = nullptr;
    auto timed = std::ranges::lower_bound(labels_, time - 1, {}, &TimedEvent::time);
    for (; timed != labels_.end() && timed->time <= time + 1; ++timed) {
        const Event& event = *timed->event;
        const bool theirs = event.playerKey() == player.track->key ||
                            (event.player.isEmpty() && event.team != opponentOf(player.team()));
        if (theirs && accepts(event.type) &&
            (!nearest || std::abs(timed->time - time) < std::abs(nearest->time - time)))
            nearest = &*timed;
    }
    return nearest ? nearest->event : nullptr;
}

Target TargetFinder::deadTarget(double time) const {
    constexpr double longestPlay = 20; // s between two labels of live play; after more, a restart may lack its label
    constexpr double kickError = 0.3;  // s
    const auto next = std::ranges::lower_bound(labels_, time, {}, &TimedEvent::time);
    if (!gold_.setPieces || !labelled(time) || next == labels_.end() || !labelled(next->time))
        return {};
    // Some labels have the taker gain the dead ball as they restart play.
    const bool restartFollows = std::any_of(next, std::min(next + 2, labels_.end()), [&](const TimedEvent& timed) {
        return timed.time == next->time && timed.event->setPiece != SetPiece::None;
    });
    if (next == labels_.begin())
        return {1, flag(restartFollows)};
    const TimedEvent& last = next[-1];
    if (!restartFollows)
        return {0, flag(next->time - last.time < longestPlay)};
    if (time > next->time - kickError)
        return {};
    if (const auto stop = std::ranges::lower_bound(stops_, last.time); stop != stops_.end() && *stop < next->time)
        return {int(time > *stop), 1};
    // No label says when play stopped. A kick is out within a few seconds, and a dribble may go on for longer.
    return {1, flag(time > last.time + (playsBall(last.event->type) ? 3.5 : 6))};
}

SpellTargets TargetFinder::spellTargets(const Spell& spell, double unclearWeight) const {
    constexpr double shootingRange = 30; // m
    constexpr double restartSlack = 0.8; // s between a set piece's label and its kick
    SpellTargets targets;
    const double kickTime = spell.last().time;
    if (labelled(spell.first().time) && labelsAll(EventType::Reception) && labelsAll(EventType::Recovery)) {
        const Event* gain = labelNear(spell.player(), spell.first().time, gainsBall);
        targets.gain = {int(gainOf(gain)), 1};
    }
    if (!labelled(kickTime))
        return targets;

    const Event* kick = labelNear(spell.player(), kickTime, playsBall);
    const EventType type = kick ? kick->type : EventType::Other;
    const Kick label = kickOf(type);
    const bool inRange = distance(spell.last().place, play_.pitch.goal(spell.player().sign)) < shootingRange;
    // The lack of a label means no kick only where every kick that this could be would have been labelled.
    const bool wouldBeLabelled = labelsAll(EventType::Pass) && (labelsAll(EventType::Shot) || !inRange);
    const bool isKnown = label != Kick::None || wouldBeLabelled;
    targets.kick = {int(label), type == EventType::Unclear ? unclearWeight : flag(isKnown)};

    bool restarts = false;
    auto timed = std::ranges::lower_bound(labels_, kickTime - restartSlack, {}, &TimedEvent::time);
    for (; timed != labels_.end() && timed->time <= kickTime + restartSlack; ++timed)
        restarts = restarts || (timed->event->setPiece != SetPiece::None && (!kick || kick == timed->event));
    targets.restart = {int(restarts), gold_.setPieces ? 1.0 : 0.0};
    return targets;
}

} // namespace rondo::possession
