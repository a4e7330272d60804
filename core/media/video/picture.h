#pragma once

#include "media/video/video_file.h"

#include <QImage>

namespace rondo {

struct DecodedPicture;

/// A frame as it was decoded, made into RGB32 of `size`: deinterlaced, upright, and in its true colours. Screen, stills
/// and clips all get their pictures from here.
QImage uprightPicture(DecodedPicture decoded, const VideoInfo& info, QSize size);

/// An RGB32 picture with even sides as planar YUV 4:2:0 by the BT.601 matrix.
void toYuv420(const QImage& picture, QByteArray& planes);

} // namespace rondo
