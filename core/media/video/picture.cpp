#include "media/video/picture.h"

#include "media/video/frame_decoder.h"
#include "media/video/tone_map.h"
#include "media/video/yuv_picture.h"

#include <opencv2/imgproc.hpp>

namespace rondo {
namespace {

using Channels = DecodedPicture::Channels;

/// From B, G, R to Y, Cr, Cb.
cv::Matx33f lumaChromaMatrix(ColourMatrix matrix) {
    const auto [red, blue] = lumaShares(matrix);
    const float green = 1 - red - blue;
    const float cb = 0.5F / (1 - blue);
    const float cr = 0.5F / (1 - red);
    return {blue, green, red, -blue * cr, -green * cr, 0.5F, 0.5F, -green * cb, -red * cb};
}

void convertToBgr(cv::Mat& pixels, Channels channels, ColourMatrix matrix) {
    const cv::Matx33f fromLumaChroma = lumaChromaMatrix(matrix).inv();
    if (channels == Channels::Bgr601) {
        // OpenCV decodes everything by the BT.601 matrix, which makes the grass of an HD video too bright.
        if (matrix != ColourMatrix::Bt601)
            cv::transform(pixels, pixels, fromLumaChroma * lumaChromaMatrix(ColourMatrix::Bt601));
        return;
    }
    const bool isFull = channels == Channels::YCrCbFull;
    const float luma = isFull ? 1 : 255.0F / 219;
    const float chroma = isFull ? 1 : 255.0F / 224;
    const cv::Matx34f fromStored(luma, 0, 0, isFull ? 0 : -16 * luma, 0, chroma, 0, -128 * chroma, 0, 0, chroma,
                                 -128 * chroma);
    cv::transform(pixels, pixels, fromLumaChroma * fromStored);
}

/// Shows the frame's first moment. A pixel of the other field is kept where it lies between those above and below it,
/// as it does where nothing moves, and is otherwise brought between them.
void deinterlace(DecodedPicture& picture, FirstField first) {
    if (picture.channels == Channels::Bgr601) {
        cv::cvtColor(picture.pixels, picture.pixels, cv::COLOR_BGR2YCrCb);
        picture.channels = Channels::YCrCbFull;
    }
    cv::Mat& pixels = picture.pixels;
    const int shown = first == FirstField::Top ? 0 : 1;
    // In 4:2:0 the fields take turns by pairs of rows for colour, so only one row in four has the first's own.
    for (int row = 0; row < pixels.rows; ++row) {
        const int from = std::min(row / 4 * 4 + 3 * shown, pixels.rows - 1);
        const uchar* source = pixels.ptr(from);
        uchar* target = pixels.ptr(row);
        const bool isOther = row % 2 != shown;
        const uchar* above = isOther ? pixels.ptr(row > 0 ? row - 1 : 1) : target;
        const uchar* below = isOther && row + 1 < pixels.rows ? pixels.ptr(row + 1) : above;
        for (int at = 0; at < 3 * pixels.cols; at += 3) {
            target[at] = std::max(std::min(target[at], std::max(above[at], below[at])), std::min(above[at], below[at]));
            target[at + 1] = source[at + 1];
            target[at + 2] = source[at + 2];
        }
    }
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

QImage uprightPicture(DecodedPicture decoded, const VideoInfo& info, QSize size) {
    if (info.firstField != FirstField::None && decoded.pixels.rows > 1)
        deinterlace(decoded, info.firstField);
    const QSize stored = info.rotation % 180 == 0 ? size : size.transposed();
    cv::Mat picture = resized(decoded.pixels, {stored.width(), stored.height()});
    convertToBgr(picture, decoded.channels, info.matrix);
    if (info.hasWideGamut || info.transfer != Transfer::Ordinary)
        toneMap(picture, info.transfer);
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

void scalePlanes(const std::array<cv::Mat, 3>& planes, YuvPicture& picture) {
    for (const int plane : {0, 1, 2}) {
        const cv::Size size = cv::Size(picture.size.width(), picture.size.height()) / (plane == 0 ? 1 : 2);
        resized(planes[std::size_t(plane)], size).copyTo(cv::Mat(size, CV_8U, picture.plane(plane)));
    }
}

std::pair<float, float> lumaShares(ColourMatrix matrix) {
    return matrix == ColourMatrix::Bt601   ? std::pair(0.299F, 0.114F)
           : matrix == ColourMatrix::Bt709 ? std::pair(0.2126F, 0.0722F)
                                           : std::pair(0.2627F, 0.0593F);
}

} // namespace rondo
