#pragma once

#include "analysis/xg/shot.h"
#include "match/names.h"
#include "render/plots/panels.h"

// Maps of the events of many matches, once those are pooled on one pitch.

namespace rondo {

enum class SeasonMap : std::uint8_t { Shots, Passing, Threat, SetPieces, Events };

template <>
std::span<const Named<SeasonMap>> allNamed();

/// Whether the map needs the event.
bool belongsOn(SeasonMap map, const Event& event);
/// Whether it sets what a team did against what it conceded.
bool showsBothSides(SeasonMap map);

/// Of the home side's eleven who passed most, since those who took part longest are all who stayed at the club.
PassNetwork usualNetwork(const MatchFacts& facts);

/// `facts` has the events that belong on the map, and `shots` its shots; the panels refer to both. With `isOneTeam`,
/// the home side is the same team throughout.
Panels seasonPanels(SeasonMap map, const MatchFacts& facts, const MatchShots& shots, bool isOneTeam);

} // namespace rondo
