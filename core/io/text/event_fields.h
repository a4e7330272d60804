#pragma once

#include "match/event.h"

// What an event stores. The project, the events JSON and the events CSV are all written and read from these lists, in
// this order. The keys are part of those formats and never change. Times are in seconds, and places in metres.

namespace rondo {

struct EventField {
    enum class Trait : std::uint8_t {
        None,
        Required,  ///< always written, even where it has its default value
        Shirt,     ///< a player's number, which a spreadsheet may have turned into "7.0"
        OpenWords, ///< a word that Rondo does not know is kept as a label when a table is read
    };

    const char* key;
    Trait trait = Trait::None;
    int decimals = 0; ///< of a number in an export; a project keeps all
};

/// Calls `visit(EventField, member of event, member of a default event)` for each field but the id and the shot's.
template <class AnyEvent>
void forEachEventField(AnyEvent& event, const auto& visit) {
    using enum EventField::Trait;
    static const Event plain;
    visit(EventField{"period", Required}, event.at.period, plain.at.period);
    visit(EventField{"time", Required}, event.at.time, plain.at.time);
    visit(EventField{"type", Required}, event.type, plain.type);
    visit(EventField{"team"}, event.team, plain.team);
    visit(EventField{"player", Shirt}, event.player, plain.player);
    visit(EventField{"set_piece", OpenWords}, event.setPiece, plain.setPiece);
    visit(EventField{"x", None, 3}, event.place.x, plain.place.x);
    visit(EventField{"y", None, 3}, event.place.y, plain.place.y);
    visit(EventField{"end_time"}, event.endTime, plain.endTime);
    visit(EventField{"end_x", None, 3}, event.endPlace.x, plain.endPlace.x);
    visit(EventField{"end_y", None, 3}, event.endPlace.y, plain.endPlace.y);
    visit(EventField{"receiver", Shirt}, event.receiver, plain.receiver);
    visit(EventField{"outcome", OpenWords}, event.outcome, plain.outcome);
    visit(EventField{"confidence", None, 4}, event.confidence, plain.confidence);
    visit(EventField{"source", Required}, event.source, plain.source);
    visit(EventField{"cross"}, event.cross, plain.cross);
    visit(EventField{"code"}, event.code, plain.code);
    visit(EventField{"labels"}, event.labels, plain.labels);
    visit(EventField{"note"}, event.note, plain.note);
    visit(EventField{"review"}, event.review, plain.review);
    visit(EventField{"provider_id"}, event.providerId, plain.providerId);
    visit(EventField{"original_time"}, event.originalTime, plain.originalTime);
    visit(EventField{"move_start", OpenWords}, event.moveStart, plain.moveStart);
}

/// The same for a shot's details, but for the freeze frame, which fits in no table.
template <class AnyShot>
void forEachShotField(AnyShot& shot, const auto& visit) {
    static const ShotDetails plain;
    visit(EventField{"body_part"}, shot.bodyPart, plain.bodyPart);
    visit(EventField{"technique"}, shot.technique, plain.technique);
    visit(EventField{"play_pattern"}, shot.playPattern, plain.playPattern);
    visit(EventField{"position"}, shot.position, plain.position);
    visit(EventField{"aerial_won"}, shot.aerialWon, plain.aerialWon);
    visit(EventField{"first_time"}, shot.firstTime, plain.firstTime);
    visit(EventField{"one_on_one"}, shot.oneOnOne, plain.oneOnOne);
    visit(EventField{"under_pressure"}, shot.underPressure, plain.underPressure);
    visit(EventField{"provider_xg", EventField::Trait::None, 8}, shot.providerXg, plain.providerXg);
}

/// Whether a field is written as nothing: no key in JSON, and an empty cell in a table.
template <class Value>
bool isLeftOut(const EventField& field, const Value& value, const Value& byDefault) {
    if constexpr (std::is_same_v<Value, double>)
        return !std::isfinite(value);
    else
        return field.trait != EventField::Trait::Required && value == byDefault;
}

/// Where a restart is optional, None needs a word of its own.
constexpr QLatin1String openPlayKey("open_play");

/// A place that was read with only one of its coordinates is no place.
inline void dropHalfPlaces(Event& event) {
    for (Point* place : {&event.place, &event.endPlace})
        if (!place->known())
            *place = {};
}

} // namespace rondo
