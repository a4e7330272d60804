#pragma once

#include <QImage>
#include <opencv2/core.hpp>

namespace rondo {

/// The pixels of an RGB32 `picture` as OpenCV's BGRA, with no copy. They are only to be read, while `picture` lives.
/// Only source files include this header, since OpenCV is slow to compile.
inline cv::Mat pixelsOf(const QImage& picture) {
    return {picture.height(), picture.width(), CV_8UC4, const_cast<uchar*>(picture.constBits()),
            std::size_t(picture.bytesPerLine())};
}

} // namespace rondo
