#pragma once

#include "media/video/video_file.h"

#include <QImage>

namespace rondo {

/// A picture as the encoder takes it: a plane of luma from 16 to 235, and then those of Cb and Cr at half the width and
/// height.
struct YuvPicture {
    QSize size; ///< with even sides
    ColourMatrix matrix = ColourMatrix::Bt601;
    QByteArray planes;

    /// The plane at `index`, from 0 to 2. It is made first if need be, with any content.
    uchar* plane(int index);
    /// `picture` is RGB32 of the same size.
    void convert(const QImage& picture);
    /// Lays `layer`, which is premultiplied ARGB32 of the same size, over the picture and makes it transparent again.
    /// Only what has been painted takes time.
    void takeLayer(QImage& layer);
};

} // namespace rondo
