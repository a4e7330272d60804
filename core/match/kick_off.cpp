#include "match/kick_off.h"

#include "match/complete_events.h"
#include "match/in_play.h"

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

/// Whether the tracks show no play before `time`, but for a few touches while the teams line up.
bool waitsUntil(const PeriodTracks& tracks, const Pitch& pitch, Micros time) {
    constexpr Micros longestKickAbout = 10 * oneSecond;
    const Stretch before{tracks.period, tracks.times.front(), time};
    return inPlayStretches(tracks, pitch, time).within(Stretches({before})).duration() <
           std::min(longestKickAbout, before.duration() / 2);
}

} // namespace

Micros stadiumKickOff(int period) {
    constexpr std::array minutes{0, 45, 90, 105, 120};
    return 60 * oneSecond * minutes[std::size_t(std::clamp(period, 1, shootOutPeriod) - 1)];
}

Micros usualLength(int period) {
    return 60 * oneSecond * (period <= 2 ? 45 : 15);
}

bool clockRunsOn(int period, Micros firstTime) {
    return period > 1 && firstTime >= stadiumKickOff(period) - 60 * oneSecond;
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

std::optional<Micros> kickOffInEvents(const std::vector<Event>& events, int period) {
    // At one instant the kick-off comes first, since some labels have its taker "recover" the ball.
    const auto order = [](const Event& event) { return std::pair(event.at, event.setPiece != SetPiece::KickOff); };
    const Event* first = nullptr;
    for (const Event& event : events)
        if (event.at.period == period && event.review != Review::Rejected && (isOnBall(event) || stopsPlay(event)) &&
            (!first || order(event) < order(*first)))
            first = &event;
    return first && first->setPiece == SetPiece::KickOff ? std::optional(first->at.time) : std::nullopt;
}

void markKickOffs(Match& match) {
    constexpr Micros slack = 5 * oneSecond; // a provider's time 0 is the whistle, which comes a little before the kick
    if (match.clockIsFootage && !match.tracking)
        return;
    for (Period& period : match.periods) {
        const int number = period.number();
        if (period.kickOff || number == shootOutPeriod)
            continue;
        const PeriodTracks* tracks = match.tracks(number);
        const auto isLateStart = [&](std::optional<Micros> time) {
            if (!time || match.matchClock({number, *time}) <= stadiumKickOff(number) + slack)
                return false;
            // A clip, or a few labels, may begin with a restart long into the period.
            const bool isNearStart = match.matchClock({number, tracks ? tracks->times.front() : *time}) <
                                     stadiumKickOff(number) + (tracks ? slack : longestWait);
            const bool periodFollows = period.span.end - *time > usualLength(number) - 60 * oneSecond;
            return (isNearStart || periodFollows) && (!tracks || waitsUntil(*tracks, match.pitch, *time));
        };
        if (const auto seen = tracks ? kickOffInTracks(match, *tracks) : std::nullopt; isLateStart(seen))
            period.kickOff = seen;
        else if (const std::optional<Micros> stated = kickOffInEvents(match.events, number); isLateStart(stated))
            period.kickOff = stated;
    }
}

} // namespace rondo
