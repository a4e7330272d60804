#pragma once

#include "media/video/video_file.h"

namespace cv {
class Mat;
}

namespace rondo {

/// Turns the BGR values of a video with `transfer` and the primaries of BT.2020 into those of BT.709 on an ordinary
/// screen, in place. Reference white (203 cd/m², by ITU-R BT.2408) comes out near white, and what is brighter is
/// compressed into the rest of the range with its hue kept.
void toneMap(cv::Mat& pixels, Transfer transfer);

} // namespace rondo
