#pragma once

#include "base/progress.h"
#include "match/counted_match.h"

#include <QDateTime>
#include <QJsonArray>
#include <map>

namespace rondo {

struct CdfExport {
    QStringList companions; ///< the paths of the files beside the events
    int unplaced = 0;       ///< how many events went into the metadata for want of a place
};

/// Writes the Common Data Format 0.2.3 (Anzer et al. 2025): the events to `path`, NAME.jsonl, and beside it
/// NAME.cdf_metadata.json and, with tracking, NAME.cdf_tracking.jsonl. In all places the home team attacks right, as
/// the format demands; the metadata states each period's true sides.
CdfExport writeCdf(const QString& path, const Match& match, const EventList& events, const Progress& progress = {});

/// The largest x and y that the format's validator accepts, in metres; or the corner of a pitch that is larger still.
Point cdfBounds(const Pitch& pitch);

/// The format's names for time. A match does not know its time of day, so it is given a kick-off at 00:00 UTC on its
/// date, or on 1 January 1970, and breaks of 15 minutes.
class CdfClock {
public:
    explicit CdfClock(const Match& match);

    QString timestamp(Moment moment) const;
    /// The kick-off. In a tracked period it is moved, by at most half a frame, to where a frame is or would have been.
    Moment start(int period) const { return {period, periods_.at(period).start}; }
    qint64 startFrameId(int period) const { return periods_.at(period).startFrameId; }
    /// Of each frame of a tracked period. They rise from 0 through the match, and skip frames that were not tracked.
    const std::vector<qint64>& frameIds(int period) const { return periods_.at(period).frameIds; }
    static QString periodName(int period);

private:
    struct PeriodClock {
        Micros offset = 0; ///< from the period's clock to the time since midnight
        Micros start = 0;
        qint64 startFrameId = 0;
        std::vector<qint64> frameIds;
    };

    QDateTime midnight_;
    std::map<int, PeriodClock> periods_;
};

struct CdfEvents {
    QByteArray lines;    ///< one for each event that has a place
    QJsonArray unplaced; ///< the others, which the event schema does not allow
};

CdfEvents cdfEvents(const Match& match, const EventList& events, const CdfClock& clock);

} // namespace rondo
