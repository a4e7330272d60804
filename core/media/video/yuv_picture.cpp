#include "media/video/yuv_picture.h"

#include "media/video/image_pixels.h"
#include "media/video/picture.h"

#include <opencv2/imgproc.hpp>

#include <array>
#include <cmath>
#include <cstring>
#include <vector>

namespace rondo {
namespace {

/// Pixels are taken in blocks of two rows of this width, whose fixed size lets the compiler use vector instructions.
constexpr std::size_t blockWidth = 32;

/// What red, green, blue and alpha each add to a stored value, in 256ths. Sums wrap around at 16 bits, which is exact
/// since every result fits in them, and lets a vector hold twice as many.
struct ChannelWeights {
    std::uint16_t red = 0;
    std::uint16_t green = 0;
    std::uint16_t blue = 0;
    std::uint16_t alpha = 0;

    uchar blend(QRgb pixel, uchar value) const {
        const auto channel = [pixel](int shift) { return std::uint16_t((pixel >> shift) & 0xFF); };
        const auto cover = std::uint16_t(channel(24) + (channel(24) >> 7)); // 0 to 256
        const auto sum =
            std::uint16_t(unsigned(value) * (256U - cover) + unsigned(red) * channel(16) +
                          unsigned(green) * channel(8) + unsigned(blue) * channel(0) + unsigned(alpha) * cover + 128U);
        return uchar(sum >> 8);
    }
};

/// For Y, Cb and Cr.
std::array<ChannelWeights, 3> storedWeights(ColourMatrix matrix) {
    const auto [red, blue] = lumaShares(matrix);
    // Green takes what the others leave of `all`, so that grey stays grey.
    const auto weights = [](float ofRed, float ofBlue, long all, std::uint16_t black) {
        const long reds = std::lround(ofRed * 256 / 255);
        const long blues = std::lround(ofBlue * 256 / 255);
        return ChannelWeights{std::uint16_t(reds), std::uint16_t(all - reds - blues), std::uint16_t(blues), black};
    };
    return {weights(219 * red, 219 * blue, 220, 16), weights(-112 * red / (1 - blue), 112, 0, 128),
            weights(112, -112 * blue / (1 - red), 0, 128)};
}

/// Lays `pixelAt(index)` over the first `count` of `values`, which is at most `Size`.
template <std::size_t Size, class PixelAt>
void blendValues(PixelAt pixelAt, ChannelWeights weights, uchar* values, std::size_t count) {
    std::array<uchar, Size> blended{};
    count == Size ? std::memcpy(blended.data(), values, Size) : std::memcpy(blended.data(), values, count);
    for (std::size_t index = 0; index < Size; ++index)
        blended[index] = weights.blend(pixelAt(index), blended[index]);
    count == Size ? std::memcpy(values, blended.data(), Size) : std::memcpy(values, blended.data(), count);
}

/// Of each channel, rounded down.
QRgb meanOfPixels(QRgb one, QRgb other) {
    return (one & other) + (((one ^ other) & 0xFEFEFEFEU) >> 1);
}

using Block = std::array<std::array<QRgb, blockWidth>, 2>;

/// `values` are where the block's two rows of luma, its Cb and its Cr begin.
void blendBlock(const Block& block, const std::array<ChannelWeights, 3>& weights, const std::array<uchar*, 4>& values,
                std::size_t count) {
    const auto blendAll = [&](auto pixelAt, auto meanAt) {
        for (const std::size_t line : {0U, 1U})
            blendValues<blockWidth>([&](std::size_t index) { return pixelAt(line, index); }, weights[0], values[line],
                                    count);
        for (const std::size_t plane : {1U, 2U})
            blendValues<blockWidth / 2>(meanAt, weights[plane], values[plane + 1], count / 2);
    };
    // Most of a shaded area is of one colour.
    const QRgb first = block[0][0];
    QRgb differences = 0;
    for (std::size_t index = 0; index < blockWidth; ++index)
        differences |= (block[0][index] ^ first) | (block[1][index] ^ first);
    if (differences == 0)
        return blendAll([first](std::size_t, std::size_t) { return first; }, [first](std::size_t) { return first; });
    std::array<QRgb, blockWidth / 2> means{};
    for (std::size_t index = 0; index < means.size(); ++index)
        means[index] = meanOfPixels(meanOfPixels(block[0][2 * index], block[0][2 * index + 1]),
                                    meanOfPixels(block[1][2 * index], block[1][2 * index + 1]));
    blendAll([&](std::size_t line, std::size_t index) { return block[line][index]; },
             [&](std::size_t index) { return means[index]; });
}

/// Calls `blended` with each row of `layer` that may have been painted on, when it is done with that.
template <class Blended>
void blendLayer(YuvPicture& picture, const QImage& layer, Blended blended) {
    const std::array<ChannelWeights, 3> weights = storedWeights(picture.matrix);
    const std::array planes{picture.plane(0), picture.plane(1), picture.plane(2)};
    const auto width = std::size_t(picture.size.width());
    const std::vector<QRgb> transparent(width, 0);
    for (int row = 0; row < picture.size.height(); row += 2) {
        const std::array lines{layer.constScanLine(row), layer.constScanLine(row + 1)};
        const auto isTransparent = [&](std::size_t column, std::size_t count) {
            return std::memcmp(lines[0] + 4 * column, transparent.data(), 4 * count) == 0 &&
                   std::memcmp(lines[1] + 4 * column, transparent.data(), 4 * count) == 0;
        };
        if (isTransparent(0, width))
            continue;
        Block block{};
        for (std::size_t column = 0; column < width; column += blockWidth) {
            const std::size_t count = std::min(blockWidth, width - column);
            if (isTransparent(column, count))
                continue;
            for (const std::size_t line : {0U, 1U})
                count == blockWidth ? std::memcpy(block[line].data(), lines[line] + 4 * column, 4 * blockWidth)
                                    : std::memcpy(block[line].data(), lines[line] + 4 * column, 4 * count);
            uchar* luma = planes[0] + std::size_t(row) * width + column;
            const std::size_t chroma = std::size_t(row / 2) * (width / 2) + column / 2;
            blendBlock(block, weights, {luma, luma + width, planes[1] + chroma, planes[2] + chroma}, count);
        }
        blended(row);
        blended(row + 1);
    }
}

} // namespace

uchar* YuvPicture::plane(int index) {
    const qsizetype pixels = qsizetype(size.width()) * size.height();
    planes.resize(pixels * 3 / 2);
    return reinterpret_cast<uchar*>(planes.data()) + (index == 0 ? 0 : pixels + (index - 1) * pixels / 4);
}

void YuvPicture::convert(const QImage& picture) {
    // OpenCV's conversion is the quicker, but knows only BT.601. RGB32 is an opaque layer.
    if (matrix != ColourMatrix::Bt601)
        return blendLayer(*this, picture, [](int) {});
    cv::cvtColor(pixelsOf(picture), cv::Mat(size.height() * 3 / 2, size.width(), CV_8UC1, plane(0)),
                 cv::COLOR_BGRA2YUV_I420);
}

void YuvPicture::takeLayer(QImage& layer) {
    layer.detach();
    blendLayer(*this, layer, [&](int row) { std::memset(layer.scanLine(row), 0, std::size_t(layer.bytesPerLine())); });
}

} // namespace rondo
