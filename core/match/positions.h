#pragma once

#include "match/names.h"

namespace rondo {

/// The line in which a player plays. It is the finest division that every provider gives, so that players compare
/// across them. Wing-backs are defenders, and wingers forwards.
enum class Position : std::uint8_t { Unknown, Goalkeeper, Defender, Midfielder, Forward };

/// For keyOf(), titleOf() and fromKey().
template <>
std::span<const Named<Position>> allNamed();

/// From a provider's words or abbreviation in any letter case, such as "Left Center Back", "LCB" or the DFL's "IVL".
/// "Substitute" is Unknown.
Position positionNamed(const QString& words);

/// In this match. Over many matches, take the one that is known for the most minutes.
Position positionOf(const Player& player);

} // namespace rondo
