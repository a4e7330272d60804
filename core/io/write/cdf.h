#pragma once

#include "base/progress.h"
#include "match/counted_match.h"

#include <QDateTime>
#include <map>

namespace rondo {

/// Writes the Common Data Format 0.2.3 (Anzer et al. 2025), the home team attacking right throughout: the events to
/// `path`, NAME.jsonl, and beside it NAME.cdf_metadata.json and, with tracking, NAME.cdf_tracking.jsonl.
/// Returns the paths of those further files.
QStringList writeCdf(const QString& path, const Match& match, const EventList& events, const Progress& progress = {});

/// The format's names for time. A match does not know its time of day, so it is given a kick-off at 00:00 UTC on its
/// date, or on 1 January 1970, and breaks of 15 minutes.
class CdfClock {
public:
    explicit CdfClock(const Match& match);

    QString timestamp(Moment moment) const;
    /// Of each frame of a tracked period: from 0 at the match's first, skipping those that the tracker dropped.
    const std::vector<qint64>& frameIds(int period) const { return frameIds_.at(period); }
    static QString periodName(int period);

private:
    QDateTime midnight_;
    std::map<int, Micros> offsets_; ///< from a period's clock to the time since midnight
    std::map<int, std::vector<qint64>> frameIds_;
};

/// One line an event.
QByteArray cdfEvents(const Match& match, const EventList& events, const CdfClock& clock);

} // namespace rondo
