#include "media/camera/grey_frame.h"

#include "media/video/image_pixels.h"

#include <opencv2/imgproc.hpp>

namespace rondo {

QSize workingSizeOf(QSize size) {
    constexpr int longest = 1600;
    while (std::max(size.width(), size.height()) > longest)
        size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1});
    return size;
}

cv::Mat1b greyOf(const QImage& picture) {
    cv::Mat1b grey;
    cv::cvtColor(pixelsOf(picture), grey, cv::COLOR_BGRA2GRAY);
    if (const QSize size = workingSizeOf(picture.size()); size != picture.size())
        cv::resize(grey, grey, {size.width(), size.height()}, 0, 0, cv::INTER_AREA);
    return grey;
}

GreyPicture::GreyPicture(cv::Mat1b grey)
    : pixels(std::move(grey)), unit(std::max(pixels.cols, pixels.rows)),
      middle((pixels.cols - 1) / 2.0, (pixels.rows - 1) / 2.0) {}

GreyPicture GreyPicture::halved() const {
    cv::Mat1b smaller;
    cv::pyrDown(pixels, smaller);
    GreyPicture half(smaller);
    half.unit = unit / 2;
    half.middle = middle / 2;
    return half;
}

Pyramid pyramidOf(const GreyPicture& picture) {
    constexpr double finest = 1000;
    constexpr std::size_t levels = 5;
    Pyramid pyramid{picture.unit > finest ? picture.halved() : picture};
    while (pyramid.size() < levels)
        pyramid.push_back(pyramid.back().halved());
    return pyramid;
}

} // namespace rondo
