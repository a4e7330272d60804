#include "match/tracking.h"

#include <algorithm>

namespace rondo {

void Track::set(std::size_t frame, Point place) {
    constexpr auto absent = float(unknownValue);
    if (x.empty())
        first = frame;
    if (frame < first) {
        x.insert(x.begin(), first - frame, absent);
        y.insert(y.begin(), first - frame, absent);
        first = frame;
    } else if (frame >= endFrame()) {
        x.resize(frame - first + 1, absent);
        y.resize(frame - first + 1, absent);
    }
    x[frame - first] = float(place.x);
    y[frame - first] = float(place.y);
}

std::size_t PeriodTracks::frameAt(Micros time) const {
    // Where no frame is missing, the rate leads to it, give or take the rounding of the times.
    if (const double guess = double(time - times.front()) * rate * 1e-6;
        guess >= 1 && guess + 2 < double(times.size())) {
        const auto near = std::size_t(guess);
        if (times[near - 1] <= time && time < times[near + 2])
            return near - 1 + std::size_t(times[near] <= time) + std::size_t(times[near + 1] <= time);
    }
    const auto after = std::ranges::upper_bound(times, time);
    return after == times.begin() ? 0 : std::size_t(after - times.begin()) - 1;
}

std::size_t PeriodTracks::nearestFrame(Micros time) const {
    const std::size_t frame = frameAt(time);
    return frame + 1 < times.size() && times[frame + 1] - time < time - times[frame] ? frame + 1 : frame;
}

bool PeriodTracks::continuesAfter(std::size_t frame) const {
    const Micros longestStep = std::max(oneSecond / 2, frameInterval() * 3 / 2);
    return frame + 1 < times.size() && times[frame + 1] - times[frame] <= longestStep;
}

Point PeriodTracks::placeAt(const Track& track, Micros time) const {
    const std::size_t frame = frameAt(time);
    const Point before = track.at(frame);
    const Point after = track.at(frame + 1);
    if (time >= times[frame] && continuesAfter(frame) && before.known() && after.known())
        return before + (after - before) * (double(time - times[frame]) / double(times[frame + 1] - times[frame]));
    const std::size_t nearest = nearestFrame(time);
    return std::abs(time - times[nearest]) <= frameInterval() ? track.at(nearest) : Point{};
}

const PlayerTrack* PeriodTracks::find(const PlayerKey& key) const {
    const auto found = std::ranges::find(players, key, &PlayerTrack::key);
    return found == players.end() || key.number.isEmpty() ? nullptr : &*found;
}

const PeriodTracks* Tracking::find(int period) const {
    const auto found = std::ranges::find(periods, period, &PeriodTracks::period);
    return found == periods.end() ? nullptr : &*found;
}

} // namespace rondo
