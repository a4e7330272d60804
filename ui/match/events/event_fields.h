#pragma once

#include "match/match.h"

// How an event's fields read on screen and what they may be set to, for the list, the editor and tooltips alike.
namespace rondo {

enum class EventField { Time, Kind, Player, Outcome, Descriptors, Receiver, SetPiece, Source, Note };
constexpr int eventFieldCount = int(EventField::Note) + 1;

QString fieldTitle(EventField field);
QString fieldText(const MatchSetup& match, const Event& event, EventField field);
/// A few lines that tell everything of an event.
QString eventSummary(const MatchSetup& match, const Event& event);
bool isBeforeKickOff(const MatchSetup& match, Moment moment);
/// The match clock, or that the period has not kicked off yet, where the clock would be negative.
QString clockText(const MatchSetup& match, Moment moment, int decimals);

struct FieldChoice {
    QString title;
    Team team = Team::None; ///< whose colour goes with it
    bool current = false;
    std::function<void(Event&)> apply;
};

/// Empty for a field that is typed or does not apply to this event, and for a measured moment.
std::vector<FieldChoice> fieldChoices(const MatchSetup& match, const Event& event, EventField field);

/// Reads "63:12.4" on the stadium clock of `period`.
std::optional<Moment> parseClock(const MatchSetup& match, int period, const QString& text);

} // namespace rondo
