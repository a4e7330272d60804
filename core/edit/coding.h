#pragma once

#include "edit/quick_label.h"
#include "match/pad_items.h"

// What the buttons of the code window do to a match.
namespace rondo {

/// A span that has been started and not ended.
struct OpenSpan {
    SpanName name;
    EventId id = 0;

    bool operator==(const OpenSpan&) const = default;
};

using OpenSpans = std::vector<OpenSpan>;

bool isSpanCode(const Code& code);
/// Ends a span within its period. It runs backwards from its start where `now` lies before that.
void endSpanAt(Match& match, EventId id, Moment now);
/// What a press of `code` does to other spans: it ends those that it stops or excludes, and adds those that it
/// starts. These end what they stop or exclude in turn, but start no others.
void switchSpans(Match& match, const Code& code, const OpenSpans& open, Moment now);

/// The event that a press of `code` makes; see quickLabel(). A code that is fixed to a team has that team. Otherwise a
/// built-in type takes `lastTeam` where there is no tracking, and a span has none, since nothing tells whose it is.
QuickLabel codedEvent(const Match& match, const Code& code, Moment pressed, double speed, Team lastTeam);
/// The labelled shot that `event`, a shot with an outcome that was pressed at `pressed`, only tells the end of. It is
/// the last play on the ball, under 5 s before (a penalty: 2 minutes), by nobody else, with no other outcome.
/// `stated` is the match with nothing filled in. Null where there is none.
const Event* shotEndedBy(const Match& stated, const Event& event, const Code& code, Moment pressed);

bool canDescribe(const Event& event, const Descriptor& descriptor);
bool hasDescriptor(const Event& event, const Descriptor& descriptor);
void setDescriptor(Event& event, const Descriptor& descriptor, bool present);

/// The metres to goal of a shot from so far that its place, team or direction of play is likely wrong.
std::optional<double> doubtfulShotDistance(const MatchSetup& match, const Event& event);
/// Turns the direction of play in `period`, and in each other period where no placed shot bears it out.
void turnDirectionOfPlay(Match& match, int period);

} // namespace rondo
