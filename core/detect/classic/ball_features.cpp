#include "detect/classic/ball_features.h"

#include <Eigen/Core>

#include <numbers>

namespace rondo::classic {
namespace {

using Column = Eigen::ArrayXd;

constexpr double fastestBall = 45;     // m/s
constexpr double touchlineMargin = 3;  // metres: a throw-in is taken from outside the pitch
constexpr double shortestStoppage = 2; // seconds; a shorter absence is the tracker's

/// The ball's track without the frames that can hold no event.
Track ballInPlay(const PeriodTracks& tracks, const Pitch& pitch) {
    const BallTrack& ball = tracks.ball;
    const auto isDead = [&](std::size_t frame) {
        return frame < ball.status.size() && ball.status[frame] == BallStatus::Dead;
    };
    const auto isLeap = [&](std::size_t from, std::size_t to) {
        return distance(ball.at(from), ball.at(to)) > fastestBall * toSeconds(tracks.times[to] - tracks.times[from]);
    };
    Track kept = ball;
    for (std::size_t frame = 0; frame < tracks.frameCount(); ++frame) {
        const bool isOutlier =
            frame > 0 && frame + 1 < tracks.frameCount() && isLeap(frame - 1, frame) && isLeap(frame, frame + 1);
        if (isOutlier)
            kept.set(frame, (ball.at(frame - 1) + ball.at(frame + 1)) / 2);
        if ((isDead(frame) && isDead(frame + 1)) || !pitch.contains(kept.at(frame), touchlineMargin))
            kept.set(frame, {});
    }
    return kept;
}

/// `column` one sample later, with `fill` at the start.
Column previous(const Column& column, double fill) {
    Column shifted(column.size());
    shifted << fill, column.head(column.size() - 1);
    return shifted;
}

Column next(const Column& column, double fill) {
    Column shifted(column.size());
    shifted << column.tail(column.size() - 1), fill;
    return shifted;
}

Column positivePeaks(const Column& acceleration) {
    const Column clamped = acceleration.max(0.0);
    const Column sum = previous(clamped, 0) + clamped;
    return (sum > previous(sum, 0) && sum >= next(sum, 0)).select(sum, 0.0);
}

Column velocityBefore(const Column& velocity, double rate) {
    Column before = previous(velocity, unknownValue);
    double missing = std::numeric_limits<double>::infinity();
    for (Eigen::Index i = 0; i < before.size(); ++i) {
        if (std::isnan(before[i]))
            before[i] = missing >= shortestStoppage * rate ? 0 : velocity[i];
        missing = std::isnan(velocity[i]) ? missing + 1 : 0;
    }
    return before;
}

} // namespace

BallSamples sampleBall(const PeriodTracks& tracks, const Pitch& pitch, double maxRate) {
    constexpr Micros longestPeriod = oneSecond * 3600 * 24;
    const Track ball = ballInPlay(tracks, pitch);
    BallSamples samples{.rate = std::min(tracks.rate, maxRate), .start = tracks.times.front()};
    const Micros end = std::min(tracks.times.back() + tracks.frameInterval() / 2, samples.start + longestPeriod);
    for (Micros time = samples.start; time <= end; time = samples.timeOf(samples.places.size())) {
        const std::size_t frame = tracks.nearestFrame(time);
        const Point place = ball.at(frame).known() ? tracks.placeAt(ball, time) : Point{};
        samples.places.push_back(place);
    }
    return samples;
}

std::vector<FeatureRow> ballFeatures(const BallSamples& samples, const Pitch& pitch) {
    const auto count = Eigen::Index(samples.places.size());
    if (count == 0)
        return {};
    const auto placeAt = [&](Eigen::Index i) { return samples.places[std::size_t(i)]; };
    const Column x = Column::NullaryExpr(count, [&](Eigen::Index i) { return placeAt(i).x; });
    const Column y = Column::NullaryExpr(count, [&](Eigen::Index i) { return placeAt(i).y; });
    const Column dx = next(x, unknownValue) - x;
    const Column dy = next(y, unknownValue) - y;

    Column velocity = (dx.square() + dy.square()).sqrt() * samples.rate;
    velocity = (velocity <= fastestBall).select(velocity, unknownValue);
    const Column acceleration =
        velocity.isNaN().select(0.0, (velocity - velocityBefore(velocity, samples.rate)) * samples.rate);
    const Column lengths = velocity * previous(velocity, 0) / (samples.rate * samples.rate);
    const Column cosine = (dx * previous(dx, 0) + dy * previous(dy, 0)) / lengths;
    const Column toGoalLine = dx.sign() * (pitch.length / 2) - x;
    const auto capped = [&](const Column& metres) -> Column {
        return (dx != 0 && metres < targetCap).select(metres, targetCap);
    };

    std::vector<FeatureRow> rows(samples.places.size());
    Eigen::Map<Eigen::Array<float, Eigen::Dynamic, FeatureCount, Eigen::RowMajor>> table(rows[0].data(), count,
                                                                                         FeatureCount);
    const auto store = [&](Feature feature, const Column& column) { table.col(feature) = column.cast<float>(); };
    store(Velocity, velocity);
    store(Acceleration, acceleration);
    store(PositivePeak, positivePeaks(acceleration));
    store(NegativePeak, -positivePeaks(-acceleration));
    store(DirectionChange, (lengths > 0).select(cosine.max(-1.0).min(1.0).acos() * (180 / std::numbers::pi), 0.0));
    store(DistanceToTarget, capped((toGoalLine.square() + y.square()).sqrt()));
    store(CrossOnTargetLine, capped((y + dy / dx * toGoalLine).abs()));
    return rows;
}

} // namespace rondo::classic
