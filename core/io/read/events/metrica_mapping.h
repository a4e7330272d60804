#pragma once

#include "io/read/reading.h"

namespace rondo {

/// One of Metrica's events, from its CSV or its JSON.
struct MetricaEvent {
    struct Mark {
        double frame = unknownValue;
        double seconds = unknownValue; ///< since the start of the match's recording
        Point place;                   ///< 0 to 1 from the top left corner
    };

    QString id;
    QString type;         ///< in capitals
    QStringList subtypes; ///< likewise
    int period = 1;
    Mark start;
    Mark end;
    PlayerKey from;
    QString to;

    bool has(const char* subtype) const { return subtypes.contains(QLatin1String(subtype)); }
};

/// "7" for "Player7" and "Player 7".
QString metricaNumber(const QString& playerName);

/// Adds them on the clock of Metrica's tracking where that was read, and otherwise from each period's first event.
void addMetricaEvents(const std::vector<MetricaEvent>& events, Reading& reading);

} // namespace rondo
