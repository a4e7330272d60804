#include "simulate/tracker.h"

#include "simulate/tracker_faults.h"

#include <algorithm>

namespace rondo {
namespace {

// Sizes at a noise of 1, in metres, measured on the DFL's optical clips.
constexpr double ballJitter = 0.014;
constexpr double ballOffset = 0.12; // holds for one flight, so the ball jumps at a touch
constexpr double ballGlitch = 0.35; // while feet hide the ball
constexpr double playerDrift = 0.2;
constexpr double broadcastHalfView = 24;

Point scatter(Random& random, double deviation) {
    const double x = random.normal(0, deviation);
    return {x, random.normal(0, deviation)};
}

std::vector<Micros> sampleTimes(const PeriodTracks& truth, const TrackerSettings& settings) {
    std::vector<Micros> times;
    for (std::size_t frame = 0;; ++frame) {
        const Micros time = truth.times.front() + fromSeconds(settings.lateStart + double(frame) / settings.rate);
        if (time > truth.times.back())
            return times;
        times.push_back(time);
    }
}

/// An error that wanders smoothly, with a new value each second.
class Drift {
public:
    Drift(Random& random, double deviation)
        : random_(random), deviation_(deviation), to_(scatter(random, deviation)), phase_(1 + random.uniform()) {}

    Point advance(double seconds) {
        for (phase_ += seconds; phase_ >= 1; phase_ -= 1) {
            from_ = to_;
            to_ = to_ * 0.6 + scatter(random_, deviation_ * (random_.chance(0.06) ? 2.2 : 0.7));
        }
        return from_ + (to_ - from_) * (phase_ * phase_ * (3 - 2 * phase_));
    }

private:
    Random& random_;
    double deviation_;
    Point from_;
    Point to_;
    double phase_;
};

Point blurredBall(const PeriodTracks& truth, Micros time, double blur) {
    const Point middle = truth.placeAt(truth.ball, time);
    if (blur <= 0)
        return middle;
    Point sum = middle;
    for (const double share : {-0.5, -0.25, 0.25, 0.5})
        sum = sum + truth.placeAt(truth.ball, time + fromSeconds(share * blur));
    return sum.known() ? sum / 5 : middle;
}

void observeBall(const PeriodTracks& truth, const TrackerSettings& settings, Random& random, PeriodTracks& seen) {
    const double step = 1 / settings.rate;
    Drift drift(random, 0.08 * settings.noise * std::max(0.0, settings.noise - 1));
    Point offset{0, 0};
    Point glitch{0, 0};
    double glitchLeft = 0;
    Point lastPlace;
    Point lastVelocity;
    double heightScale = 1; // height is the least sure coordinate, and some flights are taken for rolls
    double heightOffset = 0;
    for (std::size_t frame = 0; frame < seen.frameCount(); ++frame) {
        const Micros time = seen.times[frame] - fromSeconds(settings.lag);
        const Point place = blurredBall(truth, time, settings.blur);
        const Point velocity = (place - lastPlace) / step;
        const bool touched = distance(velocity, lastVelocity) > 2.5 + 10 * step;
        if (touched && random.chance(0.5)) {
            heightScale = random.chance(0.08 * settings.noise) ? 0 : 1 + random.normal(0, 0.1 * settings.noise);
            heightOffset = std::abs(random.normal(0, (random.chance(0.1) ? 0.5 : 0.1) * settings.noise));
        }
        if (touched && random.chance(0.25))
            offset = scatter(random, ballOffset * settings.noise);
        if (random.chance(touched ? 0.12 : velocity.length() < 5 ? 0.1 * step : 0.01 * step)) {
            glitch = scatter(random, ballGlitch * settings.noise);
            glitchLeft = random.uniform(0.02, 0.35);
        }
        Point error = offset + drift.advance(step) + scatter(random, ballJitter * settings.noise);
        if (glitchLeft > 0)
            error = error + glitch;
        if (random.chance(0.005 * step * settings.noise))
            error = error + scatter(random, 15);
        glitchLeft -= step;
        const std::size_t source = truth.nearestFrame(time);
        if (!truth.ball.z.empty())
            error.y += settings.parallax * truth.ball.z[source];
        seen.ball.set(frame, place + error);
        lastPlace = place;
        lastVelocity = velocity;

        if (settings.height && !truth.ball.z.empty())
            seen.ball.z.push_back(float(std::max(0.0, truth.ball.z[source] * heightScale + heightOffset +
                                                          random.normal(0, 0.02 * settings.noise))));
        if (!truth.ball.status.empty())
            seen.ball.status.push_back(truth.ball.status[source]);
    }
}

/// Where along the pitch a camera that trails the ball points in each frame.
std::vector<double> cameraPath(const PeriodTracks& seen) {
    std::vector<double> path;
    double aim = 0;
    for (std::size_t frame = 0; frame < seen.frameCount(); ++frame) {
        if (const Point ball = seen.ball.at(frame); ball.known())
            aim += (ball.x - aim) * std::min(1.0, 1.5 / seen.rate);
        path.push_back(aim);
    }
    return path;
}

} // namespace

PeriodTracks observeTracks(const PeriodTracks& truth, const TrackerSettings& settings, Random& random) {
    PeriodTracks seen;
    seen.period = truth.period;
    seen.rate = settings.rate;
    seen.times = sampleTimes(truth, settings);
    observeBall(truth, settings, random, seen);
    const std::vector<double> camera = cameraPath(seen);

    for (const PlayerTrack& player : truth.players) {
        PlayerTrack& track = seen.players.emplace_back();
        track.key = player.key;
        track.x.assign(seen.frameCount(), float(unknownValue));
        track.y = track.x;
        Drift drift(random, playerDrift * settings.noise);
        std::size_t source = 0;
        for (std::size_t frame = 0; frame < seen.frameCount(); ++frame) {
            while (source + 1 < truth.frameCount() && truth.times[source + 1] <= seen.times[frame])
                ++source;
            Point place = player.at(source);
            if (const Micros past = seen.times[frame] - truth.times[source]; past > 0) {
                const double share = double(past) / double(truth.times[source + 1] - truth.times[source]);
                place = truth.continuesAfter(source) ? place + (player.at(source + 1) - place) * share : Point{};
            }
            place = place + drift.advance(1 / settings.rate);
            if (settings.broadcast && std::abs(place.x - camera[frame]) > broadcastHalfView)
                continue;
            track.x[frame] = float(place.x);
            track.y[frame] = float(place.y);
        }
    }
    simulation::knockDeadBallAbout(seen, settings.deadBallPlay, random);
    simulation::stickToPlayers(seen, settings.sticking, random);
    simulation::delayStatus(seen, settings.noise, random);
    simulation::loseBall(seen, settings, random);
    if (!settings.status)
        seen.ball.status.clear();
    return seen;
}

} // namespace rondo
