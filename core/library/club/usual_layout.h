#pragma once

#include "match/match.h"

// The layout that the user confirmed last, with which new matches start.
namespace rondo {

void setLayoutForNewMatches(const CodeLayout& layout);
/// As it is stored; empty where the user has confirmed none.
QByteArray usualLayoutText();
/// Gives `match` that layout, followed by the codes and labels that came with its files.
void adoptUsualLayout(Match& match);

} // namespace rondo
