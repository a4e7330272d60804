#pragma once

#include "match/event.h"

namespace rondo {

/// "Ball lost" for "BALL LOST", "BallLost" and "ballLost".
QString sentenceCase(const QString& name);

/// Adds nothing for an empty text.
void addLabel(Event& event, const QString& group, const QString& text);

/// A provider's event that follows from `cause`, such as a pass's reception: it shares only the source and the id.
Event followingEvent(const Event& cause, EventType type, Micros time, const PlayerKey& player, Point place = {});

/// For providers that only say "unsuccessful": a lost pass before a throw-in, corner or goal kick went out.
/// `events` are in order of time.
void markPassesThatWentOut(std::vector<Event>& events);

} // namespace rondo
