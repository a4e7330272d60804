#include "media/sync/footage_clock.h"
#include "media/sync/sync_points.h"

namespace rondo {
namespace {

constexpr Micros longestWait = oneSecond * 15 * 60;

/// The share of the visible players who stand in their own half; 1 where none is visible.
double shareInOwnHalf(const MatchSetup& match, const PeriodTracks& tracks, std::size_t frame) {
    constexpr double slack = 1.5; // metres
    int visible = 0;
    int inOwnHalf = 0;
    for (const PlayerTrack& track : tracks.players) {
        if (const Point place = track.at(frame); track.key.team != Team::None && place.known()) {
            ++visible;
            inOwnHalf += place.x * match.attackSign(track.key.team, tracks.period) < slack;
        }
    }
    return visible == 0 ? 1 : double(inOwnHalf) / visible;
}

/// The last frame of the ball at rest, where it lies on the centre spot at `frame` and is played within moments.
std::optional<std::size_t> departureFromCentre(const PeriodTracks& tracks, std::size_t frame) {
    const Point rest = tracks.ball.at(frame);
    const Point later = tracks.ball.at(std::max(frame + 1, tracks.frameAt(tracks.times[frame] + oneSecond / 2)));
    if (!(rest.length() < 3 && distance(rest, later) > 1.5))
        return std::nullopt;
    constexpr double jitter = 0.25; // metres
    while (distance(tracks.ball.at(frame + 1), rest) < jitter)
        ++frame;
    return frame;
}

std::optional<Micros> kickOffInTracks(const MatchSetup& match, const PeriodTracks& tracks) {
    std::optional<Micros> firstLinedUp;
    const std::size_t last = tracks.frameAt(tracks.times.front() + longestWait);
    for (std::size_t frame = 0; frame <= last; ++frame) {
        if (!tracks.ball.at(frame).known())
            continue;
        const double share = shareInOwnHalf(match, tracks, frame);
        // Once the teams have mixed, play has begun: a later line-up follows a goal.
        if (firstLinedUp && share < 0.7)
            break;
        if (share < 0.9)
            continue;
        firstLinedUp = firstLinedUp.value_or(tracks.times[frame]);
        if (const std::optional<std::size_t> departure = departureFromCentre(tracks, frame))
            return tracks.times[*departure];
    }
    return firstLinedUp;
}

} // namespace

Moment proposeKickOff(const Match& match, int period) {
    const Period* found = match.findPeriod(period);
    if (!found || clockFollowsVideo(match))
        return {period, 0};
    const Moment start{period,
                       std::clamp<Micros>(0, found->span.begin, std::max(found->span.begin, found->span.end - 1))};
    if (const PeriodTracks* tracks = match.tracks(period))
        return {period, kickOffInTracks(match, *tracks).value_or(start.time)};
    const auto first = std::ranges::find_if(match.events, [&](const Event& event) {
        return event.at.period == period && event.setPiece == SetPiece::KickOff;
    });
    if (first != match.events.end() && first->at < start + 60 * oneSecond)
        return first->at;
    // Such a period begins at its first event, but its clock starts at the kick-off: at 0, or at 45:00 if it runs on.
    const Micros stadiumKickOff = MatchSetup().matchClock({period, 0});
    return {period, stadiumKickOff - match.matchClock({period, 0})};
}

} // namespace rondo
