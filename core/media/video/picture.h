#pragma once

#include "media/video/video_file.h"

#include <QImage>

namespace cv {
class Mat;
}

namespace rondo {

/// A frame as OpenCV decodes it (BGR, as stored) made into RGB32 of `size`: upright, and in its true colours.
QImage uprightPicture(const cv::Mat& decoded, const VideoInfo& info, QSize size);

/// An RGB32 picture with even sides as planar YUV 4:2:0 by the BT.601 matrix.
void toYuv420(const QImage& picture, QByteArray& planes);

} // namespace rondo
