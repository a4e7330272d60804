#pragma once

#include "match/camera.h"

namespace rondo {

/// What is known of a camera when it is calibrated.
enum class CameraMovement : std::uint8_t {
    None,  ///< the whole video shows one view, so earlier calibrations are replaced
    Moved, ///< it stands still but was moved now and then, so a calibration holds until the next
    Pans,  ///< it pans, zooms or cuts, so it has to be followed
};

/// Takes the place of any calibration of the same frame.
void addCalibration(VideoSource& video, const Calibration& calibration, CameraMovement movement);
/// Adds what was followed to the path of a moving camera.
void addPath(VideoSource& video, const CameraPath& path);
/// Turns the picture a quarter clockwise, and the pitch in it too.
void turnClockwise(VideoSource& video);

} // namespace rondo
