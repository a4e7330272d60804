#pragma once

#include "library/season/season.h"

namespace rondo {

/// openMatch(), with its ids, and detected where `reading` and periodsToDetect() say so.
Match openDetected(const QStringList& paths, const SeasonReading& reading, const Progress& progress = {});

} // namespace rondo
