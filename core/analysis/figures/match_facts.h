#pragma once

#include "match/action_kinds.h"
#include "match/counted_events.h"
#include "match/counted_match.h"

#include <map>

namespace rondo {

using XgByEvent = std::map<EventId, double>;

/// A passer is pressed when an opponent is this near, in metres.
constexpr double pressingDistance = 3;

/// What an event means in the light of its neighbours and the tracking.
struct EventFacts {
    Point from; ///< with the event's team attacking right
    Point to;
    double secondsOnBall = 0; ///< until the next touch or stoppage
    double xg = unknownValue;
    double xgAssisted = unknownValue; ///< of the shot that this pass set up
    ActionKind action = ActionKind::None;
    std::optional<bool> wonDuel;
    bool losesBall = false; ///< without playing it
    bool setsUpShot = false;
    bool setsUpGoal = false;
    bool fetchesDeadBall = false;          ///< a "recovery" at the instant of a restart, as some labels have
    double nearestOpponent = unknownValue; ///< metres from the passer; needs tracking
    double bypassed = unknownValue;        ///< opponents whom a complete pass left behind the ball; needs tracking
};

/// A team's touches in the move of a shot, up to and with the shot; see match/moves.h.
struct ShotSequence {
    EventList events;

    const Event& shot() const { return *events.back(); }
    int passCount() const;
    Micros duration() const { return shot().at.time - events.front()->at.time; }
};

/// A match with the facts of its events and tracks, worked out once. Every statistic is a function of this and of
/// its events, so each follows the filter and can name the events behind it. Immutable, and usable from any thread.
class MatchFacts {
public:
    /// The figures of tactics and running are unknown unless `match` has been measured.
    explicit MatchFacts(CountedPtr match, const XgByEvent& xg = {});

    const CountedMatch& match() const { return *match_; }
    const CountedPtr& snapshot() const { return match_; }
    /// The counted events, without the shoot-out.
    const EventList& events() const { return events_; }
    /// `event` is an element of match().events or of match().moments.
    const EventFacts& of(const Event& event) const { return facts_[indexOf(event)]; }
    /// The sequences in which any of `chosen` takes part.
    std::vector<ShotSequence> sequencesWith(const EventList& chosen) const;
    /// Whether the touches follow each other closely enough for time on the ball to mean something.
    bool showsPossession() const { return showsPossession_; }
    /// Whether enough shots say how they ended for those on target to be counted.
    bool showsShotOutcomes() const { return showsShotOutcomes_; }
    /// Whether the provider or the analyst lists pressures, which then count in place of the measured ones.
    bool listsPressures() const { return listsPressures_; }
    /// See rondo::timeOnPitch().
    const std::map<PlayerKey, Stretches>& timeOnPitch() const { return timeOnPitch_; }

private:
    std::size_t indexOf(const Event& event) const {
        return event.id < 0 ? match_->events.size() + std::size_t(&event - match_->moments.data())
                            : std::size_t(&event - match_->events.data());
    }
    void measureTimeOnBall();
    void findSequences();
    void takeStatedAssists();

    CountedPtr match_;
    EventList events_;
    std::vector<EventFacts> facts_;
    std::vector<ShotSequence> sequences_;
    std::map<PlayerKey, Stretches> timeOnPitch_;
    bool showsPossession_ = false;
    bool showsShotOutcomes_ = false;
    bool listsPressures_ = false;
};

EventList eventsWhere(const EventList& events, const std::function<bool(const Event&)>& wanted);
EventList eventsOf(const EventList& events, Team team);
EventList eventsOf(const EventList& events, EventType type);
EventList eventsOf(const EventList& events, const PlayerKey& player);
EventList withoutShootOut(const EventList& events);

} // namespace rondo
