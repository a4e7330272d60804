#pragma once

#include "media/camera/camera_view.h"

#include <QPainter>

namespace rondo::test {

/// Someone of 1.75 m who stands at `place`, with a shadow.
inline void paintPerson(QImage& picture, const CameraPose& pose, Point place, const QColor& shirt) {
    const CameraView view(pose, {}, picture.rect());
    const double across = view.scaleAt(place);
    const double up = view.uprightScaleAt(place);
    QPainter painter(&picture);
    painter.translate(view.map(place));
    painter.fillRect(QRectF(0, -0.1 * up, 1.2 * across, 0.12 * up), QColor(0, 0, 0, 90));
    painter.fillRect(QRectF(-0.22 * across, -1.5 * up, 0.44 * across, 0.9 * up), shirt);
    for (const double left : {-0.2, 0.07})
        painter.fillRect(QRectF(left * across, -0.6 * up, 0.13 * across, 0.6 * up), shirt);
    painter.fillRect(QRectF(-0.1 * across, -1.75 * up, 0.2 * across, 0.25 * up), QColor(0x5a3a28));
}

} // namespace rondo::test
