#pragma once

#include "io/read/input/xml_file.h"
#include "io/read/reading.h"

namespace rondo {

/// Adds what one <Event> of Sportec's holds to `events`: usually one, and for a saved shot the save too.
void addSportecEvent(pugi::xml_node node, Moment at, const XmlFile& xml, Reading& reading, std::vector<Event>& events);

} // namespace rondo
