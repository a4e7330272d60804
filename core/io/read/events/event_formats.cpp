#include "io/read/events/event_formats.h"

#include "base/tr.h"
#include "io/read/events/readers.h"

namespace rondo {

Formats eventFormats() {
    // Sportscode comes last: its clock is laid over the periods that the others give.
    return {metricaCsvEventsFormat(), metricaJsonEventsFormat(), sportecEventsFormat(),
            optaLineUpsFormat(),      optaEventsFormat(),        ma3EventsFormat(),
            cdfEventsFormat(),        rondoJsonFormat(),         sportscodeFormat()};
}

void checkEventCount(std::size_t eventsSoFar) {
    if (eventsSoFar >= limits::events)
        throw BadRecord(Tr::tr("the files hold more than the limit of %1 events").arg(limits::events));
}

BadRecord inEvent(std::size_t index, const BadRecord& bad) {
    return BadRecord(Tr::tr("event %1: %2").arg(index + 1).arg(bad.message()));
}

} // namespace rondo
