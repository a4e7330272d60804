#pragma once

#include "io/read/format.h"

namespace rondo {

/// Streams a DFL positions file: a <FrameSet> for each object and period, with a <Frame> for each moment.
void readSportecPositions(const InputFile& file, Reading& reading);

} // namespace rondo
