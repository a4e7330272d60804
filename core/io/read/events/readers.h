#pragma once

#include "io/read/format.h"
#include "io/text/values.h"

namespace rondo {

Format metricaCsvEventsFormat();
Format metricaJsonEventsFormat();
Format sportecEventsFormat();
Format optaLineUpsFormat();
Format optaEventsFormat();
Format ma3EventsFormat();
Format cdfEventsFormat();
Format rondoJsonFormat();
Format sportscodeFormat();

/// Throws BadRecord where one more event would pass the limit.
void checkEventCount(std::size_t eventsSoFar);
/// "event 12: CAUSE", for JSON, whose values know no line.
BadRecord inEvent(std::size_t index, const BadRecord& bad);

} // namespace rondo
