#include "analysis/tactics/speed_bands.h"

#include "base/error.h"
#include "base/format.h"
#include "base/tr.h"

#include <QStringList>

#include <mutex>

namespace rondo {
namespace {

std::mutex bandsMutex;
SpeedBands chosenBands;

} // namespace

bool SpeedBands::isValid() const {
    const auto doesNotRise = [](double lower, double upper) { return !(lower < upper); };
    return limits.front() >= lowestLimit && limits.back() <= highestLimit &&
           std::ranges::adjacent_find(limits, doesNotRise) == limits.end();
}

QString SpeedBands::range(std::size_t band) const {
    const auto limit = [this](std::size_t index) { return formatNumber(limits[index], 1); };
    if (band == 0)
        return Tr::tr("under %1 km/h").arg(limit(0));
    if (band == limits.size())
        return Tr::tr("over %1 km/h").arg(limit(band - 1));
    return Tr::tr("%1–%2 km/h").arg(limit(band - 1), limit(band));
}

QString SpeedBands::toText() const {
    QStringList speeds;
    for (const double limit : limits)
        speeds << QString::number(limit);
    return speeds.join(',');
}

SpeedBands SpeedBands::fromText(const QString& text) {
    const QStringList speeds = text.split(',');
    SpeedBands bands;
    for (std::size_t index = 0; index < bands.limits.size(); ++index)
        bands.limits[index] = speeds.value(qsizetype(index)).toDouble();
    if (std::size_t(speeds.size()) != bands.limits.size() || !bands.isValid())
        throw Error(Tr::tr("Speed bands are four rising speeds between 1 and 40 km/h, such as %1, not \"%2\".")
                        .arg(SpeedBands().toText(), text));
    return bands;
}

SpeedBands SpeedBands::inUse() {
    const std::scoped_lock lock(bandsMutex);
    return chosenBands;
}

void SpeedBands::use(const SpeedBands& bands) {
    const std::scoped_lock lock(bandsMutex);
    chosenBands = bands;
}

} // namespace rondo
