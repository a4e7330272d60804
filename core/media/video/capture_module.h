#pragma once

namespace rondo {

/// Loads OpenCV's video reader, which takes about 0.2 s and otherwise delays the program's first frame. Any thread may
/// call it, any number of times. A failure shows when a frame is read.
void loadCaptureModule();

} // namespace rondo
