#pragma once

#include "match/match.h"

// What a club's code stands for, so that its "Corner" or "Shot" counts in the score, xG and reports.
namespace rondo {

/// Type Other is the club's own code, which stands for nothing built in.
struct Meaning {
    EventType type = EventType::Other;
    Outcome outcome = Outcome::Unknown;
    SetPiece setPiece = SetPiece::None;

    bool operator==(const Meaning&) const = default;
};

/// All that a code can stand for, the club's own first.
std::vector<Meaning> allMeanings();
QString meaningTitle(const Meaning& meaning);
Meaning meaningOf(const Code& code);
/// Only the club's own code can be a span.
void setMeaning(Code& code, const Meaning& meaning);

/// What the English or translated words of a code's name suggest, such as a corner for "Milan corners". It is for a
/// person to confirm.
Meaning guessMeaning(const QString& name, const MatchSetup& match);
/// The one team that the name mentions, by its name or as home or away.
Team guessTeam(const QString& name, const MatchSetup& match);

/// Whether it is a span of an imported timeline that does not stand for a built-in type.
bool isImportedSpan(const Event& event);

/// Makes an event of the code `before` one of the code `after`: its name, its meaning and a fixed team. An imported
/// span becomes an instant `after`'s lead into it; `extras` keeps its length, for exports and for the way back.
void recodeEvent(Event& event, const Code& before, const Code& after, SportscodeExtras& extras);
/// Gives the imported spans among `events` what `layout` says of their codes.
void recodeImportedSpans(std::vector<Event>& events, const CodeLayout& layout, SportscodeExtras& extras);

/// Takes the club's name from an event that was corrected into something else than that name stands for.
void dropOutdatedCode(Event& event, const CodeLayout& layout);

} // namespace rondo
