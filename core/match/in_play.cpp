#include "match/in_play.h"

#include "match/pitch_zones.h"

namespace rondo {
namespace {

/// Removes each run of frames for which `stopped(first of the run, frame)` holds and that lasts over `shortest`, up to
/// `restart` before its end. Only runs that begin in the first `frames` are looked for.
template <class Stopped>
void removeRuns(Stretches& play, const PeriodTracks& period, std::size_t frames, Micros shortest, Micros restart,
                const Stopped& stopped) {
    for (std::size_t first = 0; first < frames;) {
        std::size_t end = first;
        while (end < period.frameCount() && stopped(first, end))
            ++end;
        const Micros until = end < period.frameCount() ? period.times[end] : period.span().end + restart;
        if (end > first && until - period.times[first] > shortest)
            play.remove({period.period, period.times[first], until - restart});
        first = std::max(end, first + 1);
    }
}

} // namespace

Stretches inPlayStretches(const PeriodTracks& period, const Pitch& pitch, std::optional<Micros> horizon) {
    const std::size_t frames = horizon ? period.frameAt(*horizon) + 1 : period.frameCount();
    const BallTrack& ball = period.ball;
    Stretches play({period.span()});
    const Micros longestStep = std::max(2 * oneSecond, 3 * period.frameInterval());
    for (std::size_t frame = 1; frame < period.frameCount(); ++frame)
        if (period.times[frame] - period.times[frame - 1] > longestStep)
            play.remove({period.period, period.times[frame - 1] + period.frameInterval(), period.times[frame]});
    if (!ball.status.empty()) {
        removeRuns(play, period, frames, 0, 0,
                   [&](std::size_t, std::size_t frame) { return ball.status[frame] == BallStatus::Dead; });
        if (std::ranges::find(ball.status, BallStatus::Alive) != ball.status.end())
            return play;
    }
    constexpr Micros restart = 400'000;
    constexpr double stillRadius = 0.3;
    removeRuns(play, period, frames, 2 * oneSecond, 0,
               [&](std::size_t, std::size_t frame) { return !ball.at(frame).known(); });
    removeRuns(play, period, frames, restart, restart, [&](std::size_t first, std::size_t frame) {
        return ball.at(first).known() && !pitch.contains(ball.at(frame), lineMargin);
    });
    removeRuns(play, period, frames, 3 * oneSecond, restart, [&](std::size_t first, std::size_t frame) {
        const Point way = ball.at(frame) - ball.at(first);
        return dot(way, way) < stillRadius * stillRadius;
    });
    return play;
}

} // namespace rondo
