#include "detect/evaluate/seen_play.h"

#include <QCborMap>

namespace rondo {

SeenPlay SeenPlay::fromCbor(const QCborArray& stored) {
    SeenPlay seen;
    for (const QCborValue item : stored) {
        Entry entry{{int(item["period"].toInteger()), item["begin"].toInteger(), item["end"].toInteger()}};
        for (const QCborValue mark : item["marks"].toArray())
            entry.marks.push_back({mark[0].toInteger(), int(mark[1].toInteger())});
        seen.entries_.push_back(std::move(entry));
    }
    return seen;
}

QCborArray SeenPlay::toCbor() const {
    QCborArray stored;
    for (const Entry& entry : entries_) {
        QCborArray marks;
        for (const Mark& mark : entry.marks)
            marks.append(QCborArray{qint64(mark.time), mark.decimetres});
        stored.append(QCborMap{{"period", entry.stretch.period},
                               {"begin", qint64(entry.stretch.begin)},
                               {"end", qint64(entry.stretch.end)},
                               {"marks", marks}});
    }
    return stored;
}

void SeenPlay::add(const GoldMatch& match) {
    for (const Stretch& stretch : match.gold.stretches.within(trackedStretches(*match.match))) {
        const PeriodTracks& tracks = *match.match->tracks(stretch.period);
        const Micros spacing = std::min(4 * oneSecond, stretch.duration() / 8);
        Entry entry{stretch};
        Micros due = stretch.begin;
        for (std::size_t frame = tracks.frameAt(due); frame < tracks.frameCount(); ++frame) {
            const Micros time = tracks.times[frame];
            if (time >= due && time < stretch.end && tracks.ball.at(frame).known()) {
                entry.marks.push_back({time, int(std::lround(tracks.ball.at(frame).length() * 10))});
                due = time + spacing;
            }
        }
        entries_.push_back(std::move(entry));
    }
}

Stretches SeenPlay::partOf(const Match& match) const {
    constexpr double sameDistance = 0.6; // metres: allows for rounding and resampling
    constexpr int fewestAgreeing = 3;
    Stretches seen;
    for (const Entry& entry : entries_) {
        const PeriodTracks* tracks = match.tracks(entry.stretch.period);
        if (!tracks)
            continue;
        int compared = 0;
        int agreeing = 0;
        for (const Mark& mark : entry.marks) {
            const Point ball = tracks->placeAt(tracks->ball, mark.time);
            compared += ball.known();
            agreeing += std::abs(ball.length() - mark.decimetres / 10.0) <= sameDistance;
        }
        if (agreeing >= fewestAgreeing && 2 * agreeing > compared)
            seen.add(entry.stretch);
    }
    return seen.within(trackedStretches(match));
}

} // namespace rondo
