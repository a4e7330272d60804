#include "match/swap_tracks.h"

#include <algorithm>

namespace rondo {

void swapTracks(Match& match, const PlayerKey& a, const PlayerKey& b, Moment from) {
    auto tracking = std::make_shared<Tracking>(*match.tracking);
    PeriodTracks& period = *std::ranges::find(tracking->periods, from.period, &PeriodTracks::period);
    PlayerTrack& first = *std::ranges::find(period.players, a, &PlayerTrack::key);
    PlayerTrack& second = *std::ranges::find(period.players, b, &PlayerTrack::key);
    for (std::size_t frame = period.nearestFrame(from.time); frame < period.frameCount(); ++frame) {
        const Point place = first.at(frame);
        first.set(frame, second.at(frame));
        second.set(frame, place);
    }
    match.tracking = std::move(tracking);

    const auto swapped = [&](const PlayerKey& key) { return key == a ? b : key == b ? a : key; };
    for (Event& event : match.events) {
        if (event.source != Source::Detected || event.review != Review::Pending || event.at.period != from.period)
            continue;
        if (a.team == b.team && event.endTime.value_or(event.at.time) >= from.time)
            event.receiver = swapped({event.team, event.receiver}).number;
        if (event.at >= from) {
            const PlayerKey player = swapped(event.playerKey());
            event.team = player.team;
            event.player = player.number;
        }
    }
}

} // namespace rondo
