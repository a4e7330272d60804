#pragma once

#include "base/files.h"
#include "match/geometry.h"
#include "tests/support/test.h"

#include <QPointF>

namespace rondo::test {

/// The publisher's marks of the real video: pixels of its 3072 x 1728, and their places.
inline std::vector<std::pair<QPointF, Point>> realMarks() {
    std::vector<std::pair<QPointF, Point>> marks;
    const QByteArray table = readFile(sharedPath("data/video/wide-camera-marks.csv"), 10'000);
    for (const QByteArray& line : table.trimmed().split('\n').mid(1)) {
        const QByteArrayList cells = line.trimmed().split(',');
        marks.emplace_back(QPointF(cells[0].toDouble(), cells[1].toDouble()),
                           Point{cells[2].toDouble(), cells[3].toDouble()});
    }
    return marks;
}

} // namespace rondo::test
