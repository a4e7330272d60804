#pragma once

#include "io/read/events/opta_mapping.h"
#include "io/text/values.h"

// Opta's F24 and Stats Perform's MA3 hold the same events under other names.
namespace rondo {

/// One event as its file states it.
struct OptaRecord {
    OptaEvent event; ///< its moment and its player are still open
    double period = unknownValue;
    double clockSeconds = unknownValue; ///< on the stadium's clock, in whole seconds
    std::optional<Micros> timestamp;
    QString teamId;
    QString playerId;
    QString playerName;
};

/// Opta leaves out the leading zeros of milliseconds: "14.39" is 14.039 s.
std::optional<Micros> optaTimestamp(const QString& text);

/// Adds the events, and those players of the feed's own line-ups whom no other file has named. `reading` must know both
/// teams. Throws what `errorAt` makes of a record's index and a cause.
void addOptaFeed(std::vector<OptaRecord> records, Reading& reading,
                 const std::function<Error(std::size_t, const BadRecord&)>& errorAt);

} // namespace rondo
