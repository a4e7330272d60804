#pragma once

#include <QJsonArray>

#include <set>

namespace rondo {

/// What the Common Data Format's metadata leaves for its tracking and events; see Reading::providerData().
struct CdfMetadata {
    std::set<int> turnedPeriods; ///< those that the writer turned round to give the home team one direction
    QJsonArray unplacedEvents;   ///< only in Rondo's exports

    /// Multiplies a place in the files into the place as it was recorded.
    double sign(int period) const { return turnedPeriods.contains(period) ? -1 : 1; }
};

} // namespace rondo
