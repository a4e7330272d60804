#pragma once

#include "io/read/input/xml_file.h"
#include "io/read/reading.h"

#include <QJsonValue>

namespace rondo {

/// Add what every Stats Perform feed starts with: the match, its teams and any line-ups. They throw Error where an
/// earlier feed is of another match.
void addStatsPerformMatch(const InputFile& file, const XmlFile& xml, Reading& reading);
void addStatsPerformMatch(const InputFile& file, const QJsonValue& root, Reading& reading);

} // namespace rondo
