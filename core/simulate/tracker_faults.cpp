#include "simulate/tracker_faults.h"

#include <algorithm>

namespace rondo::simulation {
namespace {

struct Frames {
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Frames> stoppagesOf(const PeriodTracks& seen) {
    std::vector<Frames> stoppages;
    for (std::size_t frame = 0; frame < seen.ball.status.size(); ++frame) {
        if (seen.ball.status[frame] != BallStatus::Dead)
            continue;
        if (stoppages.empty() || stoppages.back().end != frame)
            stoppages.push_back({frame, frame});
        ++stoppages.back().end;
    }
    return stoppages;
}

std::size_t framesIn(const PeriodTracks& seen, double seconds) {
    return std::size_t(std::lround(seconds * seen.rate));
}

const PlayerTrack* nearestPlayer(const PeriodTracks& seen, std::size_t frame, Point place, double within,
                                 const PlayerTrack* except = nullptr) {
    const PlayerTrack* nearest = nullptr;
    for (const PlayerTrack& player : seen.players) {
        if (const double gap = distance(player.at(frame), place); gap < within && &player != except) {
            within = gap;
            nearest = &player;
        }
    }
    return nearest;
}

/// From where the ball is at `frames.begin` to `target`, losing `slowing` (0 to 1) of its speed on the way.
void slideBall(PeriodTracks& seen, Frames frames, Point target, double slowing) {
    const Point from = seen.ball.at(frames.begin);
    for (std::size_t frame = frames.begin + 1; frame <= frames.end; ++frame) {
        const double share = double(frame - frames.begin) / double(frames.end - frames.begin);
        seen.ball.set(frame, from + (target - from) * (share + slowing * share * (1 - share)));
    }
}

void hideBall(PeriodTracks& seen, Frames frames) {
    for (std::size_t frame = frames.begin; frame < std::min(frames.end, seen.frameCount()); ++frame) {
        seen.ball.set(frame, {});
        if (!seen.ball.z.empty())
            seen.ball.z[frame] = float(unknownValue);
    }
}

void hidePlayers(PeriodTracks& seen, Frames frames) {
    for (PlayerTrack& player : seen.players)
        for (std::size_t frame = frames.begin; frame < std::min(frames.end, seen.frameCount()); ++frame)
            player.set(frame, {});
}

void strayToPlayer(PeriodTracks& seen, Frames frames, Random& random) {
    const double along = random.normal(0, 6);
    const Point guess = seen.ball.at(frames.begin) + Point{along, random.normal(0, 6)};
    const PlayerTrack* player = nearestPlayer(seen, frames.begin, guess, 20);
    for (std::size_t frame = frames.begin; player && frame < std::min(frames.end, seen.frameCount()); ++frame)
        seen.ball.set(frame, player->at(frame) + Point{along / 20, 0});
}

void dropOut(PeriodTracks& seen, const TrackerSettings& settings, Random& random) {
    constexpr double meanGap = 0.7;
    for (std::size_t frame = 0; frame < seen.frameCount(); ++frame) {
        if (random.chance(settings.cuts / 60 / seen.rate)) {
            const Frames cut{frame, frame + framesIn(seen, 1.5 * std::exp(random.uniform(0, 2.8)))};
            hideBall(seen, cut);
            if (settings.losesPlayers)
                hidePlayers(seen, cut);
            frame = cut.end;
        } else if (random.chance(settings.dropouts / (1 - settings.dropouts) / meanGap / seen.rate)) {
            const Frames gap{frame, frame + framesIn(seen, -meanGap * std::log(1 - random.uniform()))};
            if (settings.strays > 0 && random.chance(settings.strays))
                strayToPlayer(seen, gap, random);
            else if (settings.bridgesGaps)
                slideBall(seen, {gap.begin, std::min(gap.end, seen.frameCount() - 1)}, seen.ball.at(gap.end), 0);
            else
                hideBall(seen, gap);
            frame = gap.end;
        }
    }
}

/// The tracker stays on the old ball, and then jumps to one that is handed in near the restart.
void swapBall(PeriodTracks& seen, Frames stoppage, Random& random) {
    const std::size_t resting = stoppage.begin + framesIn(seen, random.uniform(1, 3));
    if (resting + 1 >= stoppage.end)
        return;
    const std::size_t swapped = resting + std::size_t(double(stoppage.end - resting) * random.uniform(0.2, 0.8));
    const Point old = seen.ball.at(resting);
    for (std::size_t frame = resting; frame < swapped; ++frame)
        seen.ball.set(frame, old + Point{random.uniform(-0.02, 0.02), 0});
}

/// A broadcast shows replays and faces, and often returns to the pitch only after play has restarted.
void showReplays(PeriodTracks& seen, Frames stoppage, Random& random) {
    const std::size_t begin = stoppage.begin + framesIn(seen, random.uniform(0.5, 4));
    const std::size_t end = random.chance(0.35) ? stoppage.end + framesIn(seen, random.uniform(0, 4))
                                                : stoppage.end - framesIn(seen, random.uniform(0.5, 6));
    hideBall(seen, {begin, end});
    hidePlayers(seen, {begin, end});
}

} // namespace

void delayStatus(PeriodTracks& seen, double noise, Random& random) {
    for (const Frames stoppage : stoppagesOf(seen)) {
        const auto moved = [&](std::size_t frame, double seconds) {
            const Micros time = seen.times[std::min(frame, seen.frameCount() - 1)];
            return frame == 0 || frame == seen.frameCount()
                       ? frame
                       : seen.nearestFrame(time + fromSeconds(seconds * std::min(noise, 1.5)));
        };
        const std::size_t begin = moved(stoppage.begin, random.uniform(0, 0.9));
        const std::size_t end =
            moved(stoppage.end, random.chance(0.1) ? random.uniform(0, 0.7) : random.uniform(-0.5, 0.2));
        for (std::size_t frame = stoppage.begin; frame < std::max(end, stoppage.end); ++frame)
            seen.ball.status[frame] = frame >= begin && frame < end ? BallStatus::Dead : BallStatus::Alive;
    }
}

void knockDeadBallAbout(PeriodTracks& seen, double share, Random& random) {
    for (const Frames stoppage : stoppagesOf(seen)) {
        const std::size_t settling = framesIn(seen, random.uniform(2, 6));
        std::size_t frame = stoppage.begin + framesIn(seen, random.uniform(0.3, 2.5));
        if (!random.chance(share) || frame + 2 * settling > stoppage.end)
            continue;
        const std::size_t placed = stoppage.end - settling / 2;
        const Point spot = seen.ball.at(placed);
        const PlayerTrack* holder = nullptr;
        for (std::size_t turn = random.index(3) + 1; turn > 0; --turn) {
            const PlayerTrack* next = nearestPlayer(seen, frame, holder ? spot : seen.ball.at(frame), 30, holder);
            const double length = next ? distance(next->at(frame), seen.ball.at(frame)) : unknownValue;
            if (!(length < 50))
                break;
            const std::size_t arrival = frame + 1 + framesIn(seen, 0.4 + length / random.uniform(4, 11));
            const std::size_t release = arrival + framesIn(seen, random.uniform(0, 4));
            if (release + settling > stoppage.end || !next->at(arrival).known() || !next->at(release).known())
                break;
            const Point hand{random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4)};
            slideBall(seen, {frame, arrival}, next->at(arrival) + hand, 0.4);
            for (frame = arrival; frame < release; ++frame)
                seen.ball.set(frame + 1, next->at(frame + 1) + hand);
            holder = next;
        }
        const double length = distance(seen.ball.at(frame), spot);
        if (!holder || std::isnan(length))
            continue;
        const std::size_t arrival = std::min(placed, frame + 1 + framesIn(seen, 0.5 + length / random.uniform(1.5, 6)));
        slideBall(seen, {frame, arrival}, spot, 0.8);
        for (frame = arrival; frame < placed; ++frame)
            seen.ball.set(frame, spot + Point{random.uniform(-0.02, 0.02), 0});
    }
}

void stickToPlayers(PeriodTracks& seen, double timesASecond, Random& random) {
    for (std::size_t frame = 1; frame < seen.frameCount() && timesASecond > 0; ++frame) {
        if (!random.chance(timesASecond / seen.rate) ||
            distance(seen.ball.at(frame), seen.ball.at(frame - 1)) * seen.rate > 7)
            continue;
        const PlayerTrack* player = nearestPlayer(seen, frame, seen.ball.at(frame), 1.2);
        const std::size_t end = std::min(seen.frameCount(), frame + framesIn(seen, random.uniform(0.15, 2)));
        for (; player && frame < end && distance(player->at(frame), seen.ball.at(frame)) < 1.6; ++frame)
            seen.ball.set(frame, player->at(frame) + Point{random.uniform(-0.04, 0.04), random.uniform(-0.04, 0.04)});
    }
}

void loseBall(PeriodTracks& seen, const TrackerSettings& settings, Random& random) {
    constexpr double longStoppage = 12; // s
    const std::vector<Frames> stoppages = stoppagesOf(seen);
    for (Frames stoppage : stoppages) {
        if (settings.deadBall == DeadBall::Swapped)
            swapBall(seen, stoppage, random);
        if (const std::size_t last = stoppage.end - 1; settings.deadBall == DeadBall::Straight)
            slideBall(seen, {stoppage.begin, last}, seen.ball.at(last), 0);
        if (settings.deadBall == DeadBall::Absent)
            hideBall(seen, stoppage);
        if (settings.deadBall == DeadBall::Absent && settings.losesPlayers)
            hidePlayers(seen, stoppage);
        if (settings.deadBall != DeadBall::Frozen)
            continue;
        // The DFL's tracker often follows the ball for a while, and may find it again before the restart.
        if (random.chance(0.5))
            stoppage.begin += framesIn(seen, random.uniform(0, 10));
        if (random.chance(0.35))
            stoppage.end -= std::min(stoppage.end, framesIn(seen, random.uniform(0, 8)));
        for (std::size_t frame = stoppage.begin + 1; frame < stoppage.end; ++frame)
            seen.ball.set(frame, seen.ball.at(stoppage.begin));
    }
    for (const Frames stoppage : stoppages)
        if (stoppage.end - stoppage.begin > framesIn(seen, longStoppage) && random.chance(settings.replays))
            showReplays(seen, stoppage, random);
    dropOut(seen, settings, random);
}

} // namespace rondo::simulation
