#pragma once

#include "match/event.h"

// What providers and analysts say of an event in words. The figures, the xG model and every export ask here.

namespace rondo {

/// Foot is either foot.
enum class BodyPart : std::uint8_t { Unknown, LeftFoot, RightFoot, Foot, Head, Other };
enum class CardColour : std::uint8_t { Unknown, Yellow, SecondYellow, Red };

/// From a shot's details, or else from the labels, in any letter case. "Left" alone counts only in a group such as
/// "Foot" or "Body part", since elsewhere it is more often a side of the pitch. Throw-ins and saves are Other.
BodyPart bodyPartOf(const Event& event);
/// From a card's labels, such as "Red" or "Second yellow card". Unknown for any other type of event.
CardColour cardColourOf(const Event& event);
bool sendsOff(const Event& event);
/// Whether the player goes off with no substitution, as for treatment. Only what follows tells whether they return.
bool stepsOff(const Event& event);

} // namespace rondo
