#pragma once

#include "media/video/video_file.h"

#include <QImage>

#include <array>

namespace cv {
class Mat;
}

namespace rondo {

struct DecodedPicture;
struct YuvPicture;

/// A frame as it was decoded, made into RGB32 of `size`: deinterlaced, upright, and in its true colours. Screen, stills
/// and clips all get their pictures from here.
QImage uprightPicture(DecodedPicture decoded, const VideoInfo& info, QSize size);

/// The same for planes that need only to be scaled to the size of `picture`. They are Y, Cb and Cr.
void scalePlanes(const std::array<cv::Mat, 3>& planes, YuvPicture& picture);

/// The shares of red and of blue in luma.
std::pair<float, float> lumaShares(ColourMatrix matrix);

} // namespace rondo
