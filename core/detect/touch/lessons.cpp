#include "detect/touch/lessons.h"

#include "match/complete_events.h"

#include <algorithm>

namespace rondo::possession {
namespace {

bool gainsBall(EventType type) {
    return type == EventType::Reception || type == EventType::Recovery || type == EventType::Save;
}

bool playsBall(EventType type) {
    return type == EventType::Pass || type == EventType::Shot || type == EventType::Clearance ||
           type == EventType::Unclear;
}

/// The candidates of [from, to].
std::span<const Candidate> during(const std::vector<Candidate>& candidates, double from, double to) {
    const auto begin = std::ranges::lower_bound(candidates, from, {}, &Candidate::time);
    return {begin, std::max(begin, std::ranges::upper_bound(candidates, to, {}, &Candidate::time))};
}

/// The time of the player's candidate that best explains a label, or the label's own where there is none.
double snapped(const Scene& scene, const std::vector<Candidate>& candidates, const Event& event, double slack) {
    const double time = toSeconds(event.at.time);
    double best = time;
    double leastCost = INFINITY;
    for (const Candidate& candidate : during(candidates, time - slack, time + slack)) {
        const Point in = scene.ball[candidate.in].before;
        const Point out = scene.ball[candidate.out].after;
        const double change =
            playsBall(event.type) ? (distance(in, out) + out.length() - in.length()) / 2 : distance(in, out);
        const double cost = 4 * std::abs(candidate.time - time) / slack + 0.5 * candidate.distance -
                            0.15 * std::fmin(change, 10) - 0.4 * std::min(candidate.score, 1.0);
        if (candidate.actor->track->key == event.playerKey() && cost < leastCost) {
            leastCost = cost;
            best = candidate.time;
        }
    }
    return best;
}

} // namespace

bool tellsWhoHasTheBall(const Gold& gold) {
    return gold.types.contains(EventType::Pass) && gold.types.contains(EventType::Reception) &&
           gold.types.contains(EventType::Recovery);
}

Teacher::Teacher(const Scene& scene, const Gold& gold) : gold_(gold), scene_(scene), period_(scene.tracks.period) {
    for (const Event& event : gold.events)
        if (event.at.period == period_ && (isOnBall(event) || event.type == EventType::Unclear))
            marks_.push_back({toSeconds(event.at.time), &event});
}

std::vector<Lesson> Teacher::touchLessons(const std::vector<Candidate>& candidates, bool exactTimes) const {
    std::vector<Lesson> lessons(candidates.size());
    if (!tellsWhoHasTheBall(gold_))
        return lessons;
    for (std::size_t index = 0; index < candidates.size(); ++index)
        lessons[index].weight = flag(labelled(candidates[index].time));
    // An event that names no player leaves everyone near it in doubt.
    const auto teach = [&](const Event& event, double from, double to, Lesson lesson) {
        for (const Candidate& candidate : during(candidates, from - 1e-4, to + 1e-4)) {
            Lesson& taught = lessons[std::size_t(&candidate - candidates.data())];
            if (taught.label == 0 && event.player.isEmpty())
                taught.weight = 0;
            else if (candidate.actor->track->key == event.playerKey() &&
                     (taught.label == 0 || lesson.weight > taught.weight))
                taught = lesson;
        }
    };
    const double slack = gold_.fromProvider ? 1 : 0.6;
    const double blur = exactTimes ? 0.1 + scene_.ball.interval() / 4 : slack;
    std::vector<double> times;
    for (const Mark& mark : marks_)
        times.push_back(snapped(scene_, candidates, *mark.event, slack));
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        const Event& event = *marks_[index].event;
        const double time = times[index];
        teach(event, time - blur, time + blur, {0, 0});
        teach(event, time, time, {1, 2});
        const Event* next = index + 1 < marks_.size() ? marks_[index + 1].event : nullptr;
        const bool keepsIt = next && next->playerKey() == event.playerKey() && next->setPiece == SetPiece::None;
        if (gainsBall(event.type) || event.type == EventType::Touch || (event.type == EventType::Unclear && keepsIt)) {
            const double end = next ? std::min(times[index + 1], time + 20) : time + 5;
            teach(event, time, keepsIt ? end : std::min(end, time + 6), {int(keepsIt), keepsIt ? 0.6 : 0});
        }
    }
    return lessons;
}

const Event* Teacher::markNear(const Actor& actor, double time, bool (*accepts)(EventType)) const {
    const Mark* nearest = nullptr;
    auto mark = std::ranges::lower_bound(marks_, time - 1, {}, &Mark::time);
    for (; mark != marks_.end() && mark->time <= time + 1; ++mark) {
        const Event& event = *mark->event;
        const bool theirs =
            event.playerKey() == actor.track->key || (event.player.isEmpty() && event.team != opponentOf(actor.team()));
        if (theirs && accepts(event.type) && (!nearest || std::abs(mark->time - time) < std::abs(nearest->time - time)))
            nearest = &*mark;
    }
    return nearest ? nearest->event : nullptr;
}

SpellLessons Teacher::spellLessons(const Spell& spell, double unclearWeight) const {
    SpellLessons lessons;
    const double kickTime = spell.last().time;
    if (labelled(spell.first().time) && vouchesFor(EventType::Reception) && vouchesFor(EventType::Recovery)) {
        const Event* gain = markNear(spell.actor(), spell.first().time, gainsBall);
        lessons.gain = {int(!gain                                ? Gain::None
                            : gain->type == EventType::Reception ? Gain::Reception
                                                                 : Gain::Recovery),
                        1};
    }
    if (!labelled(kickTime))
        return lessons;

    const Event* kick = markNear(spell.actor(), kickTime, playsBall);
    const EventType type = kick ? kick->type : EventType::Other;
    const Kick label = type == EventType::Pass        ? Kick::Pass
                       : type == EventType::Shot      ? Kick::Shot
                       : type == EventType::Clearance ? Kick::Clearance
                                                      : Kick::None;
    const bool inRange = distance(spell.last().place, scene_.pitch.goal(spell.actor().sign)) < 30;
    lessons.kick = {int(label), type == EventType::Unclear
                                    ? unclearWeight
                                    : flag(label != Kick::None ||
                                           (vouchesFor(EventType::Pass) && (vouchesFor(EventType::Shot) || !inRange)))};

    bool restarts = false;
    auto mark = std::ranges::lower_bound(marks_, kickTime - 0.8, {}, &Mark::time);
    for (; mark != marks_.end() && mark->time <= kickTime + 0.8; ++mark)
        restarts = restarts || (mark->event->setPiece != SetPiece::None && (!kick || kick == mark->event));
    lessons.restart = {int(restarts), gold_.setPieces ? 1.0 : 0.0};
    return lessons;
}

} // namespace rondo::possession
