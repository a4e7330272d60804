#include "media/video/picture.h"

#include <opencv2/imgproc.hpp>

namespace rondo {
namespace {

/// From B, G, R to Y, Cb, Cr.
cv::Matx33f lumaChromaMatrix(float red, float blue) {
    const float green = 1 - red - blue;
    const float cb = 0.5F / (1 - blue);
    const float cr = 0.5F / (1 - red);
    return {blue, green, red, 0.5F, -green * cb, -red * cb, -blue * cr, -green * cr, 0.5F};
}

cv::Mat resized(cv::Mat picture, cv::Size size) {
    // Halving has a fast path, and leaves a ratio at which linear filtering does not shimmer.
    while (picture.cols >= 2 * size.width && picture.rows >= 2 * size.height)
        cv::resize(picture, picture, {picture.cols / 2, picture.rows / 2}, 0, 0, cv::INTER_AREA);
    if (picture.size() != size)
        cv::resize(picture, picture, size, 0, 0, cv::INTER_LINEAR);
    return picture;
}

} // namespace

QImage uprightPicture(const cv::Mat& decoded, const VideoInfo& info, QSize size) {
    const QSize stored = info.rotation % 180 == 0 ? size : size.transposed();
    cv::Mat picture = resized(decoded, {stored.width(), stored.height()});
    if (info.hdColours) {
        // OpenCV decodes everything by the BT.601 matrix, which makes the grass of an HD video too bright.
        static const cv::Matx33f correction =
            lumaChromaMatrix(0.2126F, 0.0722F).inv() * lumaChromaMatrix(0.299F, 0.114F);
        cv::transform(picture, picture, correction);
    }
    if (info.rotation != 0) {
        cv::Mat turned;
        cv::rotate(picture, turned, cv::ROTATE_90_CLOCKWISE + info.rotation / 90 - 1);
        picture = turned;
    }
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    cv::cvtColor(picture, cv::Mat(size.height(), size.width(), CV_8UC4, image.bits()), cv::COLOR_BGR2BGRA);
    return image;
}

void toYuv420(const QImage& picture, QByteArray& planes) {
    const int rows = picture.height() * 3 / 2;
    planes.resize(qsizetype(rows) * picture.width());
    const cv::Mat pixels(picture.height(), picture.width(), CV_8UC4, const_cast<uchar*>(picture.constBits()),
                         std::size_t(picture.bytesPerLine()));
    cv::cvtColor(pixels, cv::Mat(rows, picture.width(), CV_8UC1, planes.data()), cv::COLOR_BGRA2YUV_I420);
}

} // namespace rondo
