#pragma once
// Private to this folder: it includes OpenCV.

#include <opencv2/core.hpp>

#include <QImage>

#include <vector>

namespace rondo {

/// The size at which a video of `size` is looked at: halved until it is no longer than 1,600 pixels.
QSize workingSizeOf(QSize size);
/// The brightness of an RGB32 picture, at its working size.
cv::Mat1b greyOf(const QImage& picture);

/// A grey picture with points in picture units.
struct GreyPicture {
    cv::Mat1b pixels;
    double unit = 1; ///< pixels to a picture unit
    QPointF middle;  ///< in pixels from the middle of the first

    explicit GreyPicture(cv::Mat1b grey);
    /// At half the size.
    GreyPicture halved() const;

    QPointF toPixels(QPointF seen) const { return middle + seen * unit; }
    QPointF toUnits(QPointF pixel) const { return (pixel - middle) / unit; }
    /// Whether at() may be called within `margin` pixels of `pixel`. False for NaN.
    bool holds(QPointF pixel, double margin = 0) const {
        return pixel.x() >= margin && pixel.y() >= margin && pixel.x() < pixels.cols - 1.01 - margin &&
               pixel.y() < pixels.rows - 1.01 - margin;
    }
    /// Between the four pixels around it.
    float at(QPointF pixel) const {
        const int column = int(pixel.x());
        const int row = int(pixel.y());
        const auto right = float(pixel.x() - column);
        const auto down = float(pixel.y() - row);
        const uchar* above = pixels[row] + column;
        const uchar* below = above + pixels.step;
        const float top = float(above[0]) + right * float(above[1] - above[0]);
        return top + down * (float(below[0]) + right * float(below[1] - below[0]) - top);
    }
};

/// A frame as motion is measured in it: at up to 1,000 pixels, and then halved again and again.
using Pyramid = std::vector<GreyPicture>;
Pyramid pyramidOf(const GreyPicture& picture);

} // namespace rondo
