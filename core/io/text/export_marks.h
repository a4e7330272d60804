#pragma once

#include "match/event.h"

// What the writers put into a file and the readers look for, so that an export which lies beside a match's files is not
// taken for more of its events.

namespace rondo {

/// A comment before the root element of a Sportscode timeline.
constexpr const char* sportscodeExportMark = "Exported by Rondo";
/// The label of an instance that is a measured moment, which Rondo works out again and need not read.
constexpr QLatin1String measuredLabelGroup("Source");
constexpr QLatin1String measuredLabelText("Measured by Rondo");
/// The name of the vendor in the Common Data Format's metadata, and the endings of the files beside NAME.jsonl.
constexpr const char* cdfVendor = "Rondo";
constexpr QLatin1String cdfMetadataEnding(".cdf_metadata.json");
constexpr QLatin1String cdfTrackingEnding(".cdf_tracking.jsonl");
/// Keys that Rondo adds to that metadata: the events that have no place, and a frame rate that is no whole number.
constexpr QLatin1String cdfUnplacedEventsKey("unplaced_events");
constexpr QLatin1String cdfExactRateKey("exact_fps");
/// The day that stands in that format's timestamps where a match has no date.
constexpr QLatin1String cdfUnknownDate("1970-01-01");
constexpr QLatin1String trackingCsvEnding(".tracking.csv");
/// Whether a filter has left events out. An events CSV then ends with this column, and an events JSON has this mark.
enum class Filtered : bool { No, Yes };
constexpr const char* filteredColumn = "filtered";
constexpr const char* filteredJsonMark = R"("filtered":true)";

/// The Sportscode row of an event: its code, "Goal", or its type's title. It is in English whatever the language, so
/// that a club's scripts keep matching.
QString sportscodeRowOf(const Event& event);

struct CodeLayout;
class VideoClock;

/// `event` as it is read back from a Sportscode export: a span of its row that starts its code's lead earlier.
Event asExportedTag(const Event& event, const CodeLayout& codes, const VideoClock& clock);

} // namespace rondo
