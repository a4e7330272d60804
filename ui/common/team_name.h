#pragma once

#include "match/match.h"

class QFontMetrics;

namespace rondo {

/// The team's name in at most `width` pixels: whole, or else its longest word that fits and that the other team's name
/// lacks, such as "Nürnberg" or "United". It is cut only where no such word has four letters.
QString fittedTeamName(const MatchSetup& match, Team team, const QFontMetrics& metrics, int width);

} // namespace rondo
