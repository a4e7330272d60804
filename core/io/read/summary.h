#pragma once

#include "match/match.h"

namespace rondo {

/// What was found in a match's files, in keys that stay as they are: teams, periods, rate, coverage and warnings.
QJsonObject summaryJson(const Match& match);
/// The same for people to read, line by line.
QStringList summaryLines(const Match& match);

} // namespace rondo
