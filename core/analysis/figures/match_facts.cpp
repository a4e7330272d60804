#include "analysis/figures/match_facts.h"

#include "analysis/figures/time_on_pitch.h"
#include "analysis/tactics/possessions.h"
#include "match/complete_events.h"
#include "match/counted_events.h"
#include "match/moves.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros longestAssist = 30 * oneSecond;
/// The ball is in play for over half of a match, so far less than that means that most touches are not recorded.
constexpr double leastShareOnBall = 0.2;

/// Players' tracked places come before the event's own, which a provider only estimates.
void measureOpponents(const Match& match, const Event& pass, EventFacts& facts) {
    const PeriodTracks* tracks = match.tracks(pass.at.period);
    if (!tracks || pass.team == Team::None)
        return;
    const auto placeOf = [&](const QString& number, Micros time, Point stated) {
        const PlayerTrack* track = tracks->find({pass.team, number});
        const Point place = track ? tracks->placeAt(*track, time) : Point{};
        return place.known() ? place : stated;
    };
    const Micros arrival = pass.endTime.value_or(pass.at.time);
    const Point start = placeOf(pass.player, pass.at.time, pass.place);
    const Point end = pass.endTime ? placeOf(pass.receiver, arrival, pass.endPlace) : pass.endPlace;
    const Point goal = match.pitch.goal(match.attackSign(pass.team, pass.at.period));
    const std::size_t frame = tracks->nearestFrame(pass.at.time);
    int bypassed = 0;
    for (const PlayerTrack& track : tracks->players) {
        if (track.key.team != opponentOf(pass.team) || !track.at(frame).known())
            continue;
        const Point before = tracks->placeAt(track, pass.at.time);
        facts.nearestOpponent = std::fmin(facts.nearestOpponent, distance(before, start));
        bypassed += distance(before, goal) < distance(start, goal) &&
                    distance(tracks->placeAt(track, arrival), goal) > distance(end, goal);
    }
    if (pass.outcome == Outcome::Complete && end.known() && !std::isnan(facts.nearestOpponent))
        facts.bypassed = distance(end, goal) < distance(start, goal) ? bypassed : 0;
}

/// The complete pass that set up the last of `touches`, which are those of one move, or null. A shot or a touch of an
/// opponent's comes between them, but a deflection does not.
const Event* passToShooter(const EventList& touches) {
    const Event& shot = *touches.back();
    for (auto touch = touches.rbegin() + 1; touch != touches.rend(); ++touch) {
        const Event& earlier = **touch;
        if (earlier.type == EventType::Shot || (earlier.team != shot.team && earlier.type != EventType::Touch))
            break;
        if (earlier.type == EventType::Pass) {
            const bool isToShooter = earlier.receiver.isEmpty() || earlier.receiver == shot.player;
            return earlier.outcome == Outcome::Complete && isToShooter ? &earlier : nullptr;
        }
    }
    return nullptr;
}

} // namespace

int ShotSequence::passCount() const {
    return int(std::ranges::count(events, EventType::Pass, &Event::type));
}

MatchFacts::MatchFacts(CountedPtr match, const XgByEvent& xg)
    : match_(std::move(match)), events_(withoutShootOut(match_->counted)),
      facts_(match_->events.size() + match_->moments.size()), timeOnPitch_(rondo::timeOnPitch(*match_)) {
    for (const std::vector<Event>* events : {&match_->events, &match_->moments}) {
        for (const Event& event : *events) {
            const int sign = match_->attackSign(event.team, event.at.period);
            facts_[indexOf(event)] = {.from = event.place * sign, .to = event.endPlace * sign};
        }
    }
    for (const Event& event : match_->events) {
        EventFacts& facts = facts_[indexOf(event)];
        facts.action = actionKindOf(event);
        facts.wonDuel = facts.action == ActionKind::None ? std::nullopt : wonDuel(event);
        facts.losesBall = facts.action == ActionKind::None ? event.type == EventType::Dispossession : losesBall(event);
        listsPressures_ |= facts.action == ActionKind::Pressure && event.source != Source::Measured;
        if (event.type == EventType::Pass)
            measureOpponents(*match_, event, facts);
        else if (const auto found = xg.find(event.id); found != xg.end())
            facts.xg = found->second;
    }
    for (std::size_t index = 1; index < events_.size(); ++index) {
        const Event& before = *events_[index - 1];
        facts_[indexOf(before)].fetchesDeadBall = before.type == EventType::Recovery &&
                                                  before.at == events_[index]->at &&
                                                  events_[index]->setPiece != SetPiece::None;
    }
    const EventList shots = eventsOf(events_, EventType::Shot);
    showsShotOutcomes_ = 4 * std::ranges::count(shots, Outcome::Unknown, &Event::outcome) <= std::ssize(shots);
    measureTimeOnBall();
    findSequences();
    takeStatedAssists();
}

void MatchFacts::measureTimeOnBall() {
    const EventList flow = eventsWhere(events_, [this](const Event& event) {
        return (isOnBall(event) || stopsPlay(event)) && !of(event).fetchesDeadBall;
    });
    Micros total = 0;
    for (std::size_t index = 0; index < flow.size(); ++index) {
        const Event& event = *flow[index];
        if (!isOnBall(event) || event.team == Team::None)
            continue;
        const Event* next = index + 1 < flow.size() ? flow[index + 1] : nullptr;
        const bool playGoesOn = next && next->at.period == event.at.period && next->setPiece == SetPiece::None &&
                                next->at.time - event.at.time <= longestSilence;
        const Micros until = playGoesOn ? next->at.time : event.endTime.value_or(event.at.time);
        const Micros held = std::clamp<Micros>(until - event.at.time, 0, longestSilence);
        facts_[indexOf(event)].secondsOnBall = toSeconds(held);
        total += held;
    }
    const Micros played = playingTime(*match_).duration();
    showsPossession_ =
        double(total) > leastShareOnBall * double(played) && touchesFollowPlay(eventsWhere(flow, isOnBall), played);
}

void MatchFacts::findSequences() {
    EventList touches; // of both teams, in one move
    for (const Event* event : events_) {
        if (!isOnBall(*event) || event->team == Team::None || of(*event).fetchesDeadBall)
            continue;
        if (!touches.empty() && touches.back()->context.move != event->context.move)
            touches.clear();
        touches.push_back(event);
        if (event->type != EventType::Shot)
            continue;
        sequences_.push_back({eventsOf(touches, event->team)});
        if (const Event* pass = passToShooter(touches)) {
            facts_[indexOf(*pass)].setsUpShot = true;
            facts_[indexOf(*pass)].setsUpGoal = event->isGoal();
            facts_[indexOf(*pass)].xgAssisted = of(*event).xg;
        }
    }
}

/// A provider that marks assists also knows of those with a deflection or a duel before the goal.
void MatchFacts::takeStatedAssists() {
    const auto isStated = [](const Event* event) {
        return !event->labels.empty() && hasLabel(*event, {u"Goal assist", u"Shot assist"});
    };
    if (std::ranges::none_of(events_, isStated))
        return;
    const Event* goal = nullptr; // the next one that has no assist yet
    for (auto later = events_.rbegin(); later != events_.rend(); ++later) {
        const Event& event = **later;
        EventFacts& facts = facts_[indexOf(event)];
        facts.setsUpGoal = goal && goal->team == event.team && goal->at <= event.at + longestAssist &&
                           hasLabel(event, {u"Goal assist"});
        if (facts.setsUpGoal) {
            facts.setsUpShot = true;
            facts.xgAssisted = of(*std::exchange(goal, nullptr)).xg;
        }
        if (event.isGoal())
            goal = &event;
    }
}

std::vector<ShotSequence> MatchFacts::sequencesWith(const EventList& chosen) const {
    std::vector<ShotSequence> found;
    const auto isChosen = [&](const Event* event) { return std::ranges::binary_search(chosen, event); };
    for (const ShotSequence& sequence : sequences_)
        if (std::ranges::any_of(sequence.events, isChosen))
            found.push_back(sequence);
    return found;
}

EventList eventsWhere(const EventList& events, const std::function<bool(const Event&)>& wanted) {
    EventList found;
    for (const Event* event : events)
        if (wanted(*event))
            found.push_back(event);
    return found;
}

EventList eventsOf(const EventList& events, Team team) {
    return eventsWhere(events, [&](const Event& event) { return event.team == team; });
}

EventList eventsOf(const EventList& events, EventType type) {
    return eventsWhere(events, [&](const Event& event) { return event.type == type; });
}

EventList eventsOf(const EventList& events, const PlayerKey& player) {
    return eventsWhere(events, [&](const Event& event) { return event.playerKey() == player; });
}

EventList withoutShootOut(const EventList& events) {
    return eventsWhere(events, [](const Event& event) { return event.at.period != shootOutPeriod; });
}

} // namespace rondo
