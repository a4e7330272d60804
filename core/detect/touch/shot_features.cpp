#include "detect/touch/shot_features.h"

#include <algorithm>

// shot_columns.h says what each feature means.
namespace rondo::possession {
namespace {

/// A stretch of the ball's path.
struct StraightRun {
    enum class End : std::uint8_t { Turned, Lost, OverGoalLine, Running };

    End end = End::Lost;
    std::size_t last = 0; ///< sample
    double highest = unknownValue;
};

/// Measures one candidate against one goal.
class ShotView {
public:
    ShotView(const DecodedPlay& decoded, const Candidate& touch, int end)
        : decoded_(decoded), play_(decoded.play), ball_(play_.ball), touch_(touch), player_(*touch.player), end_(end),
          goal_(play_.pitch.goal(end)), toGoal_(goal_ - touch.place), aim_(toGoal_ / (toGoal_.length() + 1e-6)),
          now_(play_.instant(touch.time)),
          nextTouch_(std::ranges::upper_bound(decoded.touches, touch.time, {}, &Candidate::time) -
                     decoded.touches.begin()) {}

    ShotFeatures features() const {
        const Point post{0, Pitch::goalWidth / 2};
        return {.striker = striker(),
                .place = {.toGoal = toGoal_.length(),
                          .offAxis = std::atan2(std::abs(toGoal_.y), toGoal_.x * end_),
                          .goalAngle = angleBetween(toGoal_ + post, toGoal_ - post),
                          .toGoalLine = toGoal_.x * end_},
                .launch = launch(),
                .run = run(),
                .block = block(),
                .previous = otherTouch(-1),
                .next = otherTouch(1),
                .sequel = sequel()};
    }

private:
    StrikerFeatures striker() const {
        const double time = touch_.time;
        std::array<double, 3> own{unknownValue, unknownValue, unknownValue};
        std::array<double, 2> others{unknownValue, unknownValue};
        for (const Candidate& other : candidatesDuring(decoded_.candidates, time - 1.5, time + 2)) {
            const double lapse = other.time - time;
            double* best = nullptr;
            if (other.player == &player_ && std::abs(lapse) > 0.1)
                best = &own[std::size_t(lapse > 0) + std::size_t(lapse > 0.6)];
            else if (other.player != &player_ && std::abs(lapse) < 0.3)
                best = &others[std::size_t(other.player->sign != player_.sign)];
            if (best)
                *best = std::fmax(*best, other.score);
        }
        const auto leadOver = [&](Team team) {
            return play_.nearest(now_, touch_.place, team, &player_).distance - touch_.distance;
        };
        return {.sampleInterval = ball_.interval(),
                .usualReach = decoded_.reach,
                .score = touch_.score,
                .distance = touch_.distance,
                .isChosen = flag(nextTouch_ > 0 && decoded_.touches[std::size_t(nextTouch_ - 1)] == &touch_),
                .ownScoreBefore = own[0],
                .ownScoreSoon = own[1],
                .ownScoreLater = own[2],
                .teammateScore = others[0],
                .opponentScore = others[1],
                .leadOverTeammate = leadOver(player_.team()),
                .leadOverOpponent = leadOver(opponentOf(player_.team())),
                .runToGoal = dot(play_.velocity(player_, time - 0.6, time), aim_),
                .ballLead = dot(touch_.place - player_.at(now_), aim_),
                .height = ball_.heightAt(time),
                .unseenBefore = std::min(time - ball_[touch_.in].time, 3.0),
                .unseenAfter = std::min(ball_[touch_.out].time - time, 3.0)};
    }

    HeadingFeatures heading(Point velocity) const {
        const Point post{0, std::copysign(Pitch::goalWidth / 2, cross(toGoal_, velocity) * end_)};
        return {.speed = velocity.length(),
                .towardsGoal = dot(velocity, aim_),
                .angleWide = angleBetween(velocity, toGoal_) - angleBetween(toGoal_ + post, toGoal_)};
    }

    LaunchFeatures launch() const {
        const double time = touch_.time;
        const auto meanOver = [&](double span) { return heading((ball_.at(time + span) - touch_.place) / span); };
        const auto steps = std::size_t(std::max(1L, std::lround(0.08 / ball_.interval())));
        double dartSpeed = unknownValue;
        double dartLength = unknownValue;
        for (std::size_t index = touch_.in; index < ball_.size() && ball_[index].time < time + 0.5; ++index) {
            const BallSample& from = ball_[index];
            const BallSample& to = ball_[std::min(index + steps, ball_.size() - 1)];
            if (from.time < time + 0.3 && to.time > time && to.time > from.time)
                dartSpeed = std::fmax(dartSpeed, dot(to.place - from.place, aim_) / (to.time - from.time));
            if (from.time > time)
                dartLength = std::fmax(dartLength, dot(from.place - touch_.place, aim_));
        }
        return {.incoming = heading(ball_[touch_.in].before),
                .outgoing = heading(ball_[touch_.out].after),
                .mean = {meanOver(0.25), meanOver(0.6)},
                .kink = distance(ball_[touch_.in].before, ball_[touch_.out].after),
                .dartSpeed = dartSpeed,
                .dartLength = dartLength,
                .rise = ball_.heightAt(time + 0.3) - ball_.heightAt(time)};
    }

    StraightRun straightRun() const {
        constexpr double longestRun = 3;    // s
        constexpr double shortestRun = 0.9; // m: a shorter way has no direction
        constexpr double keptSpeed = 0.4;   // of the mean so far, along the way: drag and bounces leave more
        constexpr double sharpestBend = 0.5;
        StraightRun run{.last = touch_.out};
        for (;; ++run.last) {
            const BallSample& sample = ball_[run.last];
            const Point way = sample.place - touch_.place;
            const double lapse = sample.time - touch_.time;
            run.highest = std::fmax(run.highest, sample.z);
            if (sample.place.x * end_ > play_.pitch.length / 2)
                run.end = StraightRun::End::OverGoalLine;
            else if (run.last + 1 == ball_.size() || ball_[run.last + 1].time - sample.time > BallPath::longGap)
                run.end = StraightRun::End::Lost;
            else if (lapse > longestRun)
                run.end = StraightRun::End::Running;
            else if (way.length() > shortestRun && (dot(sample.after, way) * lapse < keptSpeed * dot(way, way) ||
                                                    angleBetween(sample.after, way) > sharpestBend))
                run.end = StraightRun::End::Turned;
            else
                continue;
            return run;
        }
    }

    RunFeatures run() const {
        const StraightRun straight = straightRun();
        const BallSample& last = ball_[straight.last];
        const double duration = last.time - touch_.time;
        const Point way = last.place - touch_.place;
        const Point velocity = duration > 0.01 ? way / duration : Point{};
        const double seconds = velocity.x * end_ > 0 ? toGoal_.x / velocity.x : INFINITY;
        const Instant arrival = play_.instant(last.time);
        const Instant soon = play_.instant(touch_.time + 0.7);
        RunFeatures run{.end = double(straight.end),
                        .duration = duration,
                        .length = way.length(),
                        .heading = heading(velocity),
                        .miss = std::min(std::abs(touch_.place.y + velocity.y * seconds), 40.0),
                        .secondsToGoalLine = velocity.known() ? std::min(seconds, 10.0) : unknownValue,
                        .highest = straight.highest,
                        .endHeight = last.z,
                        .endToGoalLine = (goal_.x - last.place.x) * end_,
                        .endOffCentre = std::abs(last.place.y),
                        .endToOpponent = unknownValue,
                        .endToKeeper = unknownValue,
                        .endToTeammate = unknownValue,
                        .endSpeed = last.before.length(),
                        .speedAfterEnd = ball_[ball_.indexAt(last.time + 0.15)].after.length(),
                        .turnAtEnd = angleBetween(way, ball_[ball_.indexAt(last.time + 0.15)].after),
                        .teammateAngle = unknownValue,
                        .keeperToLine = unknownValue};
        for (const TrackedPlayer* other : play_.playersAround(now_)) {
            if (other == &player_)
                continue;
            const bool attacks = other->sign == end_;
            double& gap = attacks ? run.endToTeammate : other->keeper ? run.endToKeeper : run.endToOpponent;
            gap = std::fmin(gap, distance(other->at(arrival), last.place));
            const Point offset = other->at(soon) - touch_.place;
            if (attacks && dot(offset, way) > 3 * run.length)
                run.teammateAngle = std::fmin(run.teammateAngle, angleBetween(offset, way));
            else if (!attacks && other->keeper)
                run.keeperToLine = std::abs(cross(offset, way)) / (run.length + 0.01);
        }
        return run;
    }

    BlockFeatures block() const {
        constexpr double legReach = 0.7; // m
        BlockFeatures block{unknownValue, unknownValue, unknownValue, unknownValue, unknownValue};
        for (const TrackedPlayer* other : play_.playersAround(now_)) {
            const Point offset = other->at(now_) - touch_.place;
            const double along = dot(offset, aim_);
            const double angle = (std::abs(cross(offset, aim_)) - legReach) / along;
            if (other->sign != end_ && other != &player_ && !other->keeper && along > 0.3 &&
                !(angle >= block.blockerAngle)) {
                block.blockerAngle = angle;
                block.blockerDistance = along;
            }
        }
        for (const Candidate& other : candidatesDuring(decoded_.candidates, touch_.time - 0.04, touch_.time + 0.6)) {
            if (other.player->sign != end_ && other.player != &player_ && !(other.score <= block.blockScore)) {
                block.blockScore = other.score;
                block.blockLapse = other.time - touch_.time;
                block.blockAdvance = dot(other.place - touch_.place, aim_);
            }
        }
        return block;
    }

    OtherTouchFeatures otherTouch(int direction) const {
        constexpr double farthest = 6; // s
        const std::vector<const Candidate*>& touches = decoded_.touches;
        for (auto at = nextTouch_ - (direction < 0); at >= 0 && at < std::ssize(touches); at += direction) {
            const Candidate& other = *touches[std::size_t(at)];
            const double lapse = std::abs(other.time - touch_.time);
            if (lapse > farthest)
                break;
            if (other.player != &player_ && lapse > 0.02)
                return {.isTeammate = flag(other.player->sign == player_.sign),
                        .isKeeper = flag(other.player->keeper),
                        .lapse = lapse,
                        .distance = distance(other.place, touch_.place),
                        .score = other.score,
                        .advance = (other.place.x - touch_.place.x) * end_,
                        .offCentre = std::abs(other.place.y)};
        }
        return {unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue, unknownValue};
    }

    ShotSequelFeatures sequel() const {
        const std::vector<Stoppage>& stoppages = decoded_.stoppages;
        const auto next = std::ranges::upper_bound(stoppages, touch_.time, {}, &Stoppage::resume);
        const double since = next == stoppages.begin() ? INFINITY : touch_.time - next[-1].resume;
        const double until = next == stoppages.end() ? INFINITY : next->stop - touch_.time;
        const auto between = std::ranges::upper_bound(decoded_.touches, touch_.time + until, {}, &Candidate::time) -
                             decoded_.touches.begin() - nextTouch_;
        return {.sinceRestart = std::min(since, 10.0),
                .untilStoppage = std::min(until, 10.0),
                .restartBefore = double(since < 4 ? next[-1].restart : SetPiece::None),
                .restartAfter = double(until < 8 ? next->restart : SetPiece::None),
                .touchesUntilStoppage = std::clamp(double(between), 0.0, 5.0)};
    }

    const DecodedPlay& decoded_;
    const TrackedPlay& play_;
    const BallPath& ball_;
    const Candidate& touch_;
    const TrackedPlayer& player_;
    int end_;
    Point goal_;
    Point toGoal_;
    Point aim_; ///< of length 1
    Instant now_;
    std::ptrdiff_t nextTouch_; ///< the first of the chosen touches that is later
};

} // namespace

ShotFeatures shotFeatures(const DecodedPlay& decoded, const Candidate& touch, int end) {
    return ShotView(decoded, touch, end).features();
}

} // namespace rondo::possession
