#include "analysis/tactics/tracked_play.h"

#include "match/ball_seen.h"
#include "match/in_play.h"

#include <algorithm>

namespace rondo {

std::vector<std::size_t> framesInPlay(const PeriodTracks& tracks, const Pitch& pitch, Micros interval) {
    const bool knowsBall = !tracks.ball.status.empty() || seesBall(tracks);
    const Stretches play = knowsBall ? inPlayStretches(tracks, pitch) : Stretches({tracks.span()});
    const auto step = std::size_t(std::max<Micros>(1, interval / tracks.frameInterval()));
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < tracks.frameCount(); frame += step)
        if (play.contains({tracks.period, tracks.times[frame]}))
            frames.push_back(frame);
    return frames;
}

bool keepsGoal(const Match& match, const PeriodTracks& tracks, const PlayerTrack& track) {
    constexpr double keepersDepth = 20; // metres
    constexpr std::size_t mostSamples = 200;
    const auto isKeeper = [&](const Player& player) { return player.goalkeeper && player.key.team == track.key.team; };
    if (!track.key.number.isEmpty() && std::ranges::any_of(match.roster, isKeeper)) {
        const Player* player = match.findPlayer(track.key);
        return player && player->goalkeeper;
    }
    const int sign = match.attackSign(track.key.team, tracks.period);
    double depth = 0;
    double samples = 0;
    for (std::size_t frame = track.first; frame < track.endFrame(); frame += 1 + track.x.size() / mostSamples) {
        if (const Point place = track.at(frame); place.known()) {
            depth += place.x * sign + match.pitch.length / 2;
            ++samples;
        }
    }
    return depth < keepersDepth * samples;
}

} // namespace rondo
