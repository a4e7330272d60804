#include "detect/touch/tracked_play.h"

#include <algorithm>

namespace rondo::possession {

TrackedPlay::TrackedPlay(const Match& match, const PeriodTracks& periodTracks, const Stretch& window)
    : tracks(periodTracks), pitch(match.pitch),
      ball(tracks, tracks.frameAt(window.begin), tracks.frameAt(window.end) + 1),
      kickOff(toSeconds(std::max(match.kickOff(tracks.period).time, tracks.times[tracks.frameAt(window.begin)]))),
      firstFrame_(tracks.frameAt(window.begin)), lastFrame_(tracks.frameAt(window.end)),
      homeSign_(match.attackSign(Team::Home, tracks.period)),
      marksStoppages_(std::ranges::find(tracks.ball.status, BallStatus::Dead) != tracks.ball.status.end()),
      blocks_(tracks.frameCount() / blockFrames + 1), paceStride_(std::size_t(std::max(1L, std::lround(tracks.rate)))) {
    for (const PlayerTrack& track : tracks.players) {
        const Player* listed = match.findPlayer(track.key);
        if (track.key.team != Team::None && !track.x.empty())
            players_.push_back({&track, match.attackSign(track.key.team, tracks.period), listed && listed->goalkeeper});
    }
    for (const TrackedPlayer& player : players_) {
        const std::size_t last = std::min(player.track->endFrame() / blockFrames, blocks_.size() - 1);
        for (std::size_t block = player.track->first / blockFrames; block <= last; ++block)
            blocks_[block].push_back(&player);
    }
    for (std::size_t frame = firstFrame_; frame <= lastFrame_; frame += paceStride_)
        paces_.push_back(measurePace(toSeconds(tracks.times[frame])));
}

Instant TrackedPlay::instant(double time) const {
    const Micros micros = fromSeconds(time);
    // Most sources have every frame, which spares the search.
    auto frame = std::size_t(
        std::clamp((time - toSeconds(tracks.times[0])) * tracks.rate + 1e-3, 0.0, double(tracks.frameCount() - 1)));
    if (tracks.times[frame] > micros || (frame + 1 < tracks.frameCount() && tracks.times[frame + 1] <= micros))
        frame = tracks.frameAt(micros);
    const Micros past = micros - tracks.times[frame];
    if (past >= 0 && tracks.continuesAfter(frame))
        return {frame, double(past) / double(tracks.times[frame + 1] - tracks.times[frame])};
    frame = tracks.nearestFrame(micros);
    return {frame, std::abs(micros - tracks.times[frame]) < oneSecond ? 0 : unknownValue};
}

const std::vector<const TrackedPlayer*>& TrackedPlay::playersAround(Instant instant) const {
    return blocks_[instant.frame / blockFrames];
}

Point TrackedPlay::velocity(const TrackedPlayer& player, double from, double to) const {
    return (player.at(instant(to)) - player.at(instant(from))) / (to - from);
}

Nearest TrackedPlay::nearest(Instant instant, Point place, Team team, const TrackedPlayer* except) const {
    Nearest found;
    double least = INFINITY;
    for (const TrackedPlayer* player : playersAround(instant)) {
        if (player == except || player->team() != team)
            continue;
        const Point offset = player->at(instant) - place;
        if (dot(offset, offset) < least) {
            least = dot(offset, offset);
            found.player = player;
        }
    }
    if (found.player)
        found.distance = std::sqrt(least);
    return found;
}

double TrackedPlay::pace(double time) const {
    const Instant then = instant(time);
    if (std::isnan(then.share) || then.frame < firstFrame_ || then.frame > lastFrame_)
        return unknownValue;
    const std::size_t before = (then.frame - firstFrame_) / paceStride_;
    const double from = paces_[before];
    const double to = paces_[std::min(before + 1, paces_.size() - 1)];
    const double share = (double((then.frame - firstFrame_) % paceStride_) + then.share) / double(paceStride_);
    return std::isnan(from + to) ? (share < 0.5 ? from : to) : from + (to - from) * share;
}

double TrackedPlay::measurePace(double time) const {
    constexpr double fastestRun = 11; // m/s: anything faster is a tracker's jump from one player to another
    const Instant from = instant(time - 0.5);
    const Instant to = instant(time + 0.5);
    double sum = 0;
    int count = 0;
    for (const TrackedPlayer* player : playersAround(from)) {
        if (const double run = distance(player->at(from), player->at(to)); run < fastestRun && !player->keeper) {
            sum += run;
            ++count;
        }
    }
    return count > 0 ? sum / count : unknownValue;
}

double TrackedPlay::shareInOwnHalf(double time) const {
    constexpr double overTheLine = 1.5; // m: the tracker's error, and players who start early
    const Instant then = instant(time);
    double seen = 0;
    double inOwnHalf = 0;
    for (const TrackedPlayer* player : playersAround(then)) {
        seen += int(player->at(then).known());
        inOwnHalf += int(player->at(then).x * player->sign < overTheLine);
    }
    return inOwnHalf / seen;
}

double TrackedPlay::deadShare(double from, double to) const {
    const std::vector<BallStatus>& status = tracks.ball.status;
    if (!marksStoppages_)
        return unknownValue;
    const auto first = std::ptrdiff_t(tracks.frameAt(fromSeconds(from)));
    const auto end = std::ptrdiff_t(tracks.frameAt(fromSeconds(std::max(from, to)))) + 1;
    return double(std::count(status.begin() + first, status.begin() + end, BallStatus::Dead)) / double(end - first);
}

double TrackedPlay::outside(Point place) const {
    return std::max(std::abs(place.x) - pitch.length / 2, std::abs(place.y) - pitch.width / 2);
}

} // namespace rondo::possession
