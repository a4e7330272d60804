#include "detect/touch/ball_path.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace rondo::possession {
namespace {

constexpr double fastestBall = 45;        // m/s: faster than the hardest shots
constexpr double placeError = 1.5;        // m by which a tracker may misplace the ball that it follows
constexpr double highestRate = 31;        // Hz: faster data is thinned out, and 30 Hz with a rounded clock is not
constexpr double longestPlainStep = 0.21; // s: one step at 5 Hz, or a few dropped frames of faster data
constexpr std::size_t mostSteps = 7;      // in one velocityWindow at the highest rate

bool jumps(const BallSample& from, const BallSample& to) {
    return distance(from.place, to.place) > placeError + fastestBall * (to.time - from.time);
}

/// Operators may mark the ball as alive a moment after the restart, and as dead a moment before it crosses the line.
bool isDead(const PeriodTracks& tracks, std::size_t frame) {
    const std::vector<BallStatus>& status = tracks.ball.status;
    if (status.empty() || status[frame] != BallStatus::Dead)
        return false;
    constexpr double lateAlive = 0.7; // s
    constexpr double earlyDead = 0.3; // s
    const auto margin = [&](double seconds) { return std::size_t(std::lround(seconds * tracks.rate)); };
    return status[std::min(frame + margin(lateAlive), status.size() - 1)] == BallStatus::Dead &&
           status[frame - std::min(frame, margin(earlyDead))] == BallStatus::Dead;
}

/// Returns a mean of the middle few of the first `count` values, which it sorts. That ignores the single steps in which
/// a tracker corrects itself. It runs twice for every sample, so the sort is one without branches.
double trimmedMean(std::array<double, mostSteps>& values, std::size_t count) {
    for (std::size_t next = 1; next < count; ++next)
        for (std::size_t at = next; at > 0; --at) {
            const double low = std::min(values[at - 1], values[at]);
            values[at] = std::max(values[at - 1], values[at]);
            values[at - 1] = low;
        }
    const std::size_t lowMiddle = (count - 1) / 2;
    const std::size_t highMiddle = count / 2;
    if (count < 5)
        return (values[highMiddle] + values[lowMiddle]) / 2;
    return (values[highMiddle - 1] + values[highMiddle] + values[lowMiddle] + values[lowMiddle + 1]) / 4;
}

} // namespace

BallPath::BallPath(const PeriodTracks& tracks, std::size_t first, std::size_t end) {
    const auto stride = std::size_t(std::max(1.0, std::ceil(tracks.rate / highestRate)));
    interval_ = double(stride) / tracks.rate;
    constexpr Point farthest{80, 60}; // m from the centre spot: well into the stands of any pitch
    // Some sources fill the column with a constant, so heights count only where the ball ever leaves the grass.
    const bool hasHeight = std::ranges::any_of(tracks.ball.z, [](float z) { return z > 0.5; });
    samples_.reserve((end - first) / stride + 1);
    for (std::size_t frame = first; frame < end; frame += stride) {
        const Point place = tracks.ball.at(frame);
        if (std::abs(place.x) < farthest.x && std::abs(place.y) < farthest.y && !isDead(tracks, frame)) {
            BallSample& sample = samples_.emplace_back();
            sample.time = toSeconds(tracks.times[frame]);
            sample.place = place;
            sample.z = hasHeight ? tracks.ball.z[frame] : unknownValue;
        }
    }
    dropFrozen();
    dropOutliers();
    link();
    smoothSpikes();
    measureVelocities();
    indexTimes();
}

/// Keeps only the first sample of a place that repeats exactly, as it does while a tracker has lost the ball.
void BallPath::dropFrozen() {
    constexpr double longestRepeat = 1; // s
    std::size_t kept = 0;
    for (std::size_t begin = 0, end = 0; begin < size(); begin = end) {
        while (end < size() && samples_[end].place == samples_[begin].place)
            ++end;
        const bool frozen = samples_[end - 1].time - samples_[begin].time > longestRepeat;
        for (std::size_t index = begin; index < (frozen ? begin + 1 : end); ++index)
            samples_[kept++] = samples_[index];
    }
    samples_.resize(kept);
}

/// Drops the brief pieces that the ball could only have reached, or left, by a jump.
void BallPath::dropOutliers() {
    constexpr double longestJump = 1;         // s: after a longer gap the ball may be anywhere
    constexpr double briefBetweenJumps = 0.3; // s
    constexpr double briefBesideJump = 0.1;   // s: with one jump, either side of it may be the wrong one
    std::size_t kept = 0;
    bool enteredByJump = false;
    for (std::size_t begin = 0, end = 0; begin < size(); begin = end) {
        const auto follows = [&] { return samples_[end].time - samples_[end - 1].time < longestJump; };
        ++end;
        while (end < size() && follows() && !jumps(samples_[end - 1], samples_[end]))
            ++end;
        const bool leftByJump = end < size() && follows();
        const double duration = samples_[end - 1].time - samples_[begin].time;
        const bool outlier = (enteredByJump && leftByJump && duration < briefBetweenJumps) ||
                             ((enteredByJump || leftByJump) && duration < briefBesideJump);
        for (std::size_t index = begin; index < end && !outlier; ++index)
            samples_[kept++] = samples_[index];
        enteredByJump = leftByJump;
    }
    samples_.resize(kept);
}

void BallPath::link() {
    const double longestStep = std::max(longestPlainStep, 1.5 * interval_);
    for (std::size_t index = 0; index + 1 < size(); ++index) {
        const BallSample& next = samples_[index + 1];
        samples_[index].linked = next.time - samples_[index].time <= longestStep && !jumps(samples_[index], next);
    }
}

/// Moves a sample that alone leaves the line of its neighbours back onto it.
void BallPath::smoothSpikes() {
    if (interval_ > longestPlainStep) // in slower data such a sample is as likely a real touch
        return;
    const double smallestSpike = 0.15 + 5 * interval_; // m: jitter, and what a touch of 10 m/s does in one step
    for (std::size_t index = 2; index + 2 < size(); ++index) {
        const BallSample* around = &samples_[index];
        const bool missesSamples = around[2].time - around[-2].time > 4.5 * interval_;
        if (missesSamples)
            continue;
        const Point middle = (around[-1].place + around[1].place) / 2;
        const double spike = distance(around->place, middle);
        if (spike < smallestSpike)
            continue;
        const Point step = (around[1].place - around[-1].place) / 2;
        const double bendBefore = distance(around[-1].place - around[-2].place, step);
        const double bendAfter = distance(around[2].place - around[1].place, step);
        if (bendBefore + bendAfter < spike)
            samples_[index].place = middle;
    }
}

void BallPath::measureVelocities() {
    const auto window = std::clamp(std::size_t(std::lround(velocityWindow / interval_)), std::size_t(1), mostSteps);
    std::vector<Point> steps(size());
    for (std::size_t index = 0; index + 1 < size(); ++index)
        if (const BallSample& next = samples_[index + 1]; samples_[index].linked)
            steps[index] = (next.place - samples_[index].place) / (next.time - samples_[index].time);
    const auto velocityOver = [&](std::size_t from, std::size_t count) {
        std::array<double, mostSteps> x{};
        std::array<double, mostSteps> y{};
        for (std::size_t step = 0; step < count; ++step) {
            x[step] = steps[from + step].x;
            y[step] = steps[from + step].y;
        }
        return count == 0 ? Point{} : Point{trimmedMean(x, count), trimmedMean(y, count)};
    };
    std::size_t behind = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        std::size_t ahead = 0;
        while (ahead < window && samples_[index + ahead].linked)
            ++ahead;
        BallSample& sample = samples_[index];
        sample.after = velocityOver(index, ahead);
        sample.before = behind == window ? samples_[index - window].after : velocityOver(index - behind, behind);
        behind = sample.linked ? std::min(behind + 1, window) : 0;
    }
}

void BallPath::indexTimes() {
    if (samples_.empty())
        return;
    slotStarts_.assign(size() + 1, 0);
    slotsASecond_ = double(size()) / (samples_.back().time - samples_.front().time + interval_);
    for (const BallSample& sample : samples_)
        ++slotStarts_[slotOf(sample.time) + 1];
    std::partial_sum(slotStarts_.begin(), slotStarts_.end(), slotStarts_.begin());
}

std::size_t BallPath::slotOf(double time) const {
    return std::size_t(std::min(std::max(0.0, (time - samples_.front().time) * slotsASecond_), double(size() - 1)));
}

std::size_t BallPath::indexAt(double time) const {
    time += 1e-6;
    const std::size_t slot = slotOf(time);
    const auto after =
        std::ranges::upper_bound(samples_.begin() + std::ptrdiff_t(slotStarts_[slot]),
                                 samples_.begin() + std::ptrdiff_t(slotStarts_[slot + 1]), time, {}, &BallSample::time);
    return after == samples_.begin() ? 0 : std::size_t(after - samples_.begin()) - 1;
}

Point BallPath::at(double time) const {
    const std::size_t index = indexAt(time);
    const BallSample& sample = samples_[index];
    if (std::abs(time - sample.time) < 1e-5)
        return sample.place;
    if (!sample.linked || time < sample.time)
        return {};
    const BallSample& next = samples_[index + 1];
    return sample.place + (next.place - sample.place) * ((time - sample.time) / (next.time - sample.time));
}

double BallPath::heightAt(double time) const {
    const BallSample& sample = samples_[indexAt(time + interval_ / 2)];
    return std::abs(time - sample.time) <= interval_ ? sample.z : unknownValue;
}

Point BallPath::lastSeen(double time) const {
    const Point place = at(time);
    return place.known() ? place : samples_[indexAt(time)].place;
}

} // namespace rondo::possession
