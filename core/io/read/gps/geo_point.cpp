#include "io/read/gps/geo_point.h"

#include "base/tr.h"
#include "io/read/gps/pitch_fit.h"
#include "io/text/values.h"

#include <QLocale>
#include <QRegularExpression>

namespace rondo {

PitchCorners parseCorners(const QString& text) {
    static const QRegularExpression between(R"([\s,;()\[\]]+)");
    const QStringList numbers = text.split(between, Qt::SkipEmptyParts);
    PitchCorners corners;
    for (int index = 0; index < 4; ++index) {
        const auto number = [&](int offset) { return parseNumber(numbers.value(2 * index + offset).toStdString()); };
        const GeoPoint corner = corners[std::size_t(index)] = {number(0), number(1)};
        if (numbers.size() != 8 || !(std::abs(corner.latitude) <= 90 && std::abs(corner.longitude) <= 180))
            throw BadRecord(
                Tr::tr("the corners must be four pairs of latitude and longitude, such as 48.1372,11.5756"));
    }
    fitToCorners(corners, GroundPlane(corners[0]));
    return corners;
}

QString cornersText(const PitchCorners& corners) {
    const auto number = [](double degrees) { return QString::number(degrees, 'f', QLocale::FloatingPointShortest); };
    QStringList pairs;
    for (const GeoPoint& corner : corners)
        pairs << number(corner.latitude) + ',' + number(corner.longitude);
    return pairs.join(' ');
}

} // namespace rondo
