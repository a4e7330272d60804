#pragma once

#include "match/match.h"

namespace rondo {

/// What stands on a player's mark: the shirt number; without one their initials, or else the end of their id.
QString markText(const MatchSetup& match, const PlayerKey& player);
/// "9 Crespo" for "9 Hernán Jorge Crespo", and the end of a long id.
QString shortPlayerName(const MatchSetup& match, const PlayerKey& player);
/// The same, but "No. 9" where the name is not known.
QString calledName(const MatchSetup& match, const PlayerKey& player);
/// The name without the shirt number, which changes between seasons; the number where that is all there is.
QString personOf(const MatchSetup& match, const PlayerKey& player);

} // namespace rondo
