#include "ui/common/scroll_bars.h"

#include <QAbstractScrollArea>
#include <QScrollBar>

namespace rondo {

void reserveScrollBar(QAbstractScrollArea& area, Qt::Orientation orientation) {
    const bool isVertical = orientation == Qt::Vertical;
    if (isVertical)
        area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    else
        area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // The theme paints no handle on a disabled bar.
    QScrollBar* bar = isVertical ? area.verticalScrollBar() : area.horizontalScrollBar();
    const auto follow = [bar] { bar->setEnabled(bar->maximum() > bar->minimum()); };
    QObject::connect(bar, &QScrollBar::rangeChanged, bar, follow);
    follow();
}

} // namespace rondo
