#pragma once

#include "ui/report/pdf/sections.h"
#include "ui/report/pdf/table.h"

namespace rondo::report {

/// A row for each of `shots`, with the play that led to it.
Table shotTable(const Subject& subject, const EventList& shots);

} // namespace rondo::report
