#pragma once

#include <Qt>

class QAbstractScrollArea;

namespace rondo {

/// Keeps the room of a scroll bar at all times, so that the content never changes size with it. The bar is seen only
/// while there is something to scroll.
void reserveScrollBar(QAbstractScrollArea& area, Qt::Orientation orientation);

} // namespace rondo
