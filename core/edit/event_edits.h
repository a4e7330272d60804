#pragma once

#include "match/match.h"

#include <functional>
#include <map>
#include <span>

// A person's edits, each of which leaves an event consistent with itself.
namespace rondo {

/// The outcomes that an event of `type` can have, Unknown first; empty where it has none.
std::span<const Outcome> outcomesOf(EventType type);

/// Applies `change`. If that alters a detected or provider event, the event becomes the person's: accepted.
void correctEvent(Event& event, const std::function<void(Event&)>& change);

/// Drops the fields that the new type cannot have.
void retypeEvent(Event& event, EventType type, const QString& code = {});
void setEventPlayer(Event& event, const PlayerKey& player);
/// A pass with a receiver is complete.
void setEventReceiver(Event& event, const QString& number);
/// Ignored where the type cannot have that outcome.
void setEventOutcome(Event& event, Outcome outcome);
void setEventLabel(Event& event, const Label& label, bool present);

/// Moves events in time, within their period. A place that was the ball's moves with the ball.
void shiftEvents(Match& match, const std::vector<EventId>& ids, Micros by);
/// Deletes labels; marks detected and provider events as rejected, so that they do not come back.
void discardEvents(Match& match, const std::vector<EventId>& ids);

/// All of the match from the earlier of two moments to the later.
Stretches stretchesBetween(const MatchSetup& match, Moment a, Moment b);

/// Gives players other numbers in the roster, the tracks, the events, the clips and the saved filters. Numbers must
/// stay unique in each team.
void renumberPlayers(Match& match, const std::map<PlayerKey, QString>& newNumbers);

void renumberFilter(Filter& filter, const std::map<PlayerKey, QString>& newNumbers);

} // namespace rondo
