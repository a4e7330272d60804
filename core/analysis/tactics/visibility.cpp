#include "analysis/tactics/visibility.h"

#include "analysis/tactics/tracked_play.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros surveyMinute = 60 * oneSecond;

std::vector<std::size_t> outfieldCounts(const Match& match, const PeriodTracks& tracks, Team team,
                                        const std::vector<std::size_t>& frames) {
    std::vector<std::size_t> counts(frames.size());
    for (const PlayerTrack& track : tracks.players) {
        if (track.key.team != team || keepsGoal(match, tracks, track))
            continue;
        for (auto frame = std::ranges::lower_bound(frames, track.first);
             frame != frames.end() && *frame < track.endFrame(); ++frame)
            counts[std::size_t(frame - frames.begin())] += match.pitch.contains(track.at(*frame), runOff);
    }
    return counts;
}

} // namespace

Visibility::OfPeriod Visibility::survey(const Match& match, const PeriodTracks& tracks) {
    constexpr std::size_t fullStrength = 10;
    constexpr std::size_t reach = 5; // minutes
    constexpr std::size_t fewestNearBall = 3;
    const std::vector<std::size_t> frames = framesInPlay(tracks, match.pitch, 2 * oneSecond);
    OfPeriod period{.begin = tracks.times.front(), .showsBothSides = true};
    const auto minuteOf = [&](Micros time) { return std::size_t((time - period.begin) / surveyMinute); };
    const auto isEnough = [&](auto count) {
        return count > 0 && double(count) >= leastShareInView * double(frames.size());
    };
    for (const std::size_t side : {0U, 1U}) {
        const std::vector<std::size_t> counts = outfieldCounts(match, tracks, Team(side), frames);
        std::vector<std::size_t>& needed = period.needed[side];
        needed.assign(minuteOf(tracks.times.back()) + 1, fewestInView);
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const std::size_t minute = minuteOf(tracks.times[frames[index]]);
            const std::size_t allButOne = std::clamp<std::size_t>(counts[index], 1, fullStrength) - 1;
            for (std::size_t near = minute - std::min(minute, reach); near <= minute + reach && near < needed.size();
                 ++near)
                needed[near] = std::max(needed[near], allButOne);
        }
        std::size_t shown = 0;
        for (std::size_t index = 0; index < frames.size(); ++index)
            shown += counts[index] >= needed[minuteOf(tracks.times[frames[index]])];
        period.showsTeam[side] = isEnough(shown);
        period.showsBothSides &=
            isEnough(std::ranges::count_if(counts, [](std::size_t count) { return count >= fewestNearBall; }));
    }
    return period;
}

Visibility::Visibility(const Match& match) {
    if (match.tracking)
        for (const PeriodTracks& tracks : match.tracking->periods)
            periods_[tracks.period] = survey(match, tracks);
}

bool Visibility::showsTeam(const Positions& positions, Moment moment, Team team) const {
    const auto period = periods_.find(moment.period);
    if (period == periods_.end())
        return false;
    const std::vector<std::size_t>& needed = period->second.needed[std::size_t(team)];
    const Micros minute =
        std::clamp<Micros>((moment.time - period->second.begin) / surveyMinute, 0, std::ssize(needed) - 1);
    const auto isOutfield = [team](const MovingPlayer& player) { return player.team == team && !player.goalkeeper; };
    return std::size_t(std::ranges::count_if(positions.players, isOutfield)) >= needed[std::size_t(minute)];
}

bool Visibility::showsTeam(int period, Team team) const {
    return periods_.contains(period) && periods_.at(period).showsTeam[std::size_t(team)];
}

bool Visibility::showsBothSides(int period) const {
    return periods_.contains(period) && periods_.at(period).showsBothSides;
}

} // namespace rondo
