#pragma once

#include "media/camera/camera_view.h"

#include <QImage>

namespace rondo {

/// Someone who stands on the pitch in a picture.
struct SeenPerson {
    Point place; ///< of the feet
    QRectF box;  ///< in the picture's pixels
    QColor shirt;
    int kit = -1; ///< 0 or 1 for the two commonest shirts, and -1 for any other, as a goalkeeper's or the referee's
};

/// Finds upright shapes that are not grass, of the size that a person has at that place. `view` maps onto the pixels of
/// `picture`. Two who hide each other by more than half count as one, and one under 10 pixels tall is missed.
std::vector<SeenPerson> findPeople(const QImage& picture, const CameraView& view);

} // namespace rondo
