#include "io/read/complete/track_checks.h"

#include "base/parallel.h"
#include "base/tr.h"
#include "io/read/complete/sides.h"
#include "match/ball_seen.h"

namespace rondo {
namespace {

/// Counts a fault and remembers where it first was.
struct FaultCount {
    int count = 0;
    Moment first;

    void note(const PeriodTracks& period, std::size_t frame) {
        if (count++ == 0)
            first = {period.period, period.times[frame]};
    }
    void add(const FaultCount& later) {
        first = count == 0 ? later.first : first;
        count += later.count;
    }
};

/// Whether no kick could take the ball from `frame` to the next.
bool ballLeaps(const PeriodTracks& period, std::size_t frame) {
    constexpr double fastestBall = 60; // m/s
    const double length = distance(period.ball.at(frame), period.ball.at(frame + 1));
    return length > 3 && length > fastestBall * toSeconds(period.times[frame + 1] - period.times[frame]);
}

void dropBallOutliers(PeriodTracks& period, const Pitch& pitch, FaultCount& outliers) {
    constexpr double beyondTheStands = 50;
    BallTrack& ball = period.ball;
    const auto drop = [&](std::size_t frame) {
        ball.x[frame] = ball.y[frame] = float(unknownValue);
        if (!ball.z.empty())
            ball.z[frame] = float(unknownValue);
        outliers.note(period, frame);
    };
    for (std::size_t frame = 0; frame < period.frameCount(); ++frame)
        if (ball.at(frame).known() && !pitch.contains(ball.at(frame), beyondTheStands))
            drop(frame);
    for (std::size_t frame = 1; frame + 1 < period.frameCount(); ++frame) {
        if (!ballLeaps(period, frame - 1))
            continue;
        // It comes straight back, or after resting at exactly (0, 0), which some trackers write for a lost ball.
        const bool parked = ball.at(frame) == Point{0, 0};
        std::size_t last = frame;
        while (parked && ball.at(last + 1) == Point{0, 0})
            ++last;
        const bool returns =
            distance(ball.at(frame - 1), ball.at(last + 1)) < distance(ball.at(frame - 1), ball.at(frame)) / 2;
        if (ballLeaps(period, last) && (parked || returns))
            for (; frame <= last; ++frame)
                drop(frame);
    }
}

/// Whether the players stand where they would in metres from the centre spot.
bool fitsPitch(const Tracking& tracking, const Pitch& pitch) {
    int seen = 0;
    int outside = 0;
    int atCentre = 0;
    for (const PeriodTracks& period : tracking.periods) {
        for (const PlayerTrack& track : period.players) {
            for (std::size_t frame = track.first; frame < track.endFrame(); frame += sampleStep(period, 200)) {
                const Point place = track.at(frame);
                seen += place.known();
                outside += place.known() && !pitch.contains(place, 5);
                atCentre += place.length() < 1.5;
            }
        }
    }
    return seen < 20 || (outside < 0.3 * seen && atCentre < 0.9 * seen);
}

void warnOfCrowds(const PeriodTracks& period, const MatchSetup& match, std::vector<Warning>& warnings) {
    constexpr int side = 11;
    const std::size_t step = std::max(sampleStep(period, 20'000), std::size_t(period.frameCount() > 1000 ? 5 : 1));
    for (const Team team : {Team::Home, Team::Away}) {
        std::vector<std::uint16_t> counts(period.frameCount() / step + 1);
        for (const PlayerTrack& track : period.players)
            if (track.key.team == team)
                for (std::size_t index = (track.first + step - 1) / step; index * step < track.endFrame(); ++index)
                    counts[index] += match.pitch.contains(track.at(index * step));
        const auto crowded = std::ranges::find_if(counts, [](int count) { return count > side; });
        if (crowded != counts.end())
            warnings.push_back({Tr::tr("%1 has more than 11 players on the pitch.").arg(match.teamName(team)),
                                Moment{period.period, period.times[std::size_t(crowded - counts.begin()) * step]}});
    }
}

struct PeriodFaults {
    FaultCount outliers;
    FaultCount gaps;
    std::vector<Warning> warnings;
};

PeriodFaults checkPeriod(PeriodTracks& period, const MatchSetup& match, bool fits) {
    PeriodFaults faults;
    if (fits)
        dropBallOutliers(period, match.pitch, faults.outliers);
    const Micros longestStep = std::max(oneSecond, 3 * period.frameInterval());
    for (std::size_t frame = 0; frame + 1 < period.frameCount(); ++frame)
        if (period.times[frame + 1] - period.times[frame] > longestStep)
            faults.gaps.note(period, frame);
    warnOfCrowds(period, match, faults.warnings);
    if (!seesBall(period))
        faults.warnings.push_back({Tr::tr("The ball is never seen in this period."), period.span().start()});
    return faults;
}

} // namespace

void checkTracks(Tracking& tracking, MatchSetup& match, bool unitIsCertain) {
    const bool fits = unitIsCertain || fitsPitch(tracking, match.pitch);
    if (!fits)
        match.warnings.push_back({Tr::tr("The positions do not look like metres from the centre spot. A column mapping "
                                         "can set their unit and origin.")});
    std::vector<PeriodFaults> faults(tracking.periods.size());
    parallelFor(faults.size(),
                [&](std::size_t index) { faults[index] = checkPeriod(tracking.periods[index], match, fits); });
    FaultCount outliers;
    FaultCount gaps;
    for (const PeriodFaults& period : faults) {
        outliers.add(period.outliers);
        gaps.add(period.gaps);
        match.warnings.insert(match.warnings.end(), period.warnings.begin(), period.warnings.end());
    }
    if (outliers.count > 0)
        match.warnings.push_back(
            {Tr::tr("%n impossible position(s) of the ball count as missing.", nullptr, outliers.count),
             outliers.first});
    if (gaps.count > 0)
        match.warnings.push_back(
            {Tr::tr("Frames are missing for more than a second in %n place(s).", nullptr, gaps.count), gaps.first});
}

} // namespace rondo
