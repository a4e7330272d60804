#pragma once

#include "io/read/gps/vest.h"

namespace rondo {

/// For each of a session's files, a Vest without fixes: who wore it, by a line "Athlete:" above the table or else by
/// what sets the file's name apart from the others. Among those words, "away" gives the side, "2nd half" the period,
/// and a lone number of one or two digits the shirt.
Vests wearersOf(const InputFiles& files);

} // namespace rondo
