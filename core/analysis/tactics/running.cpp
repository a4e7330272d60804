#include "analysis/tactics/running.h"

#include "analysis/tactics/moments.h"
#include "analysis/tactics/tracked_play.h"
#include "analysis/tactics/visibility.h"
#include "base/parallel.h"
#include "match/event_context.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr double jitterAllowance = 2;    // metres that a step may exceed fastestPlayer by
constexpr double standingSpeed = 0.25;   // m/s; less is jitter
constexpr Micros sampleLength = 200'000; // frames are averaged down to 5 Hz
constexpr double fitReach = 0.5;         // seconds on either side
constexpr double topSpeedHold = 0.39;    // seconds
constexpr double shortestSprint = 0.59;  // seconds

struct RunSample {
    double time = 0; ///< seconds
    Point place{0, 0};
    double speed = 0;
    double metres = 0; ///< run in the period so far
};

/// Frames [begin, end), in all of which the player is known.
std::vector<RunSample> averagedSamples(const PeriodTracks& tracks, const Track& track, std::size_t begin,
                                       std::size_t end) {
    std::vector<RunSample> samples;
    samples.reserve(
        std::min(end - begin, std::size_t((tracks.times[end - 1] - tracks.times[begin]) / sampleLength) + 1));
    for (std::size_t frame = begin; frame < end;) {
        const Micros until = tracks.times[frame] + sampleLength * 9 / 10;
        const std::size_t first = frame;
        Micros time = 0;
        double x = 0;
        double y = 0;
        for (; frame < end && tracks.times[frame] < until; ++frame) {
            time += tracks.times[frame];
            x += track.x[frame - track.first];
            y += track.y[frame - track.first];
        }
        const auto count = double(frame - first);
        samples.push_back({toSeconds(time) / count, Point{x, y} / count});
    }
    return samples;
}

double fittedSpeed(const std::vector<RunSample>& samples, std::size_t centre) {
    const double now = samples[centre].time;
    std::size_t first = centre > 0 ? centre - 1 : 0;
    std::size_t last = std::min(centre + 1, samples.size() - 1);
    while (first > 0 && now - samples[first - 1].time <= fitReach)
        --first;
    while (last + 1 < samples.size() && samples[last + 1].time - now <= fitReach)
        ++last;
    double count = 0, sumTime = 0, sumSquares = 0;
    Point sumPlace{0, 0}, sumProducts{0, 0};
    for (std::size_t index = first; index <= last; ++index, ++count) {
        const double time = samples[index].time - now;
        sumTime += time;
        sumSquares += time * time;
        sumPlace = sumPlace + samples[index].place;
        sumProducts = sumProducts + samples[index].place * time;
    }
    return (sumProducts * count - sumPlace * sumTime).length() / (count * sumSquares - sumTime * sumTime);
}

Stretch stretchOf(int period, const RunSample& first, const RunSample& last) {
    return {period, fromSeconds(first.time), fromSeconds(last.time)};
}

/// A run lasts until the player drops below `endsBelow`, so that a speed which wavers about the limit counts once.
void addRunsAbove(std::vector<Stretch>& runs, int period, const std::vector<RunSample>& samples, double limit,
                  double endsBelow) {
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const RunSample& first = samples[index - 1];
        double seconds = 0;
        for (; index < samples.size() && samples[index].speed >= endsBelow; ++index)
            if (samples[index].speed >= limit)
                seconds += samples[index].time - samples[index - 1].time;
        if (seconds >= shortestSprint)
            runs.push_back(stretchOf(period, first, samples[index - 1]));
    }
}

/// `sign` is 1 for accelerations and -1 for decelerations.
void addEfforts(std::vector<Stretch>& efforts, int period, const std::vector<RunSample>& samples, int sign) {
    // Over a shorter time, a tracker's drift alone adds an eighth to the count.
    constexpr double window = 1.6;            // seconds
    constexpr double slack = 0.1;             // the samples are 0.2 s apart, give or take a frame
    constexpr double hardEffort = 3 / window; // m/s²
    constexpr double effortEnds = hardEffort / 2;
    bool isInEffort = false;
    for (std::size_t from = 0, to = 0; to < samples.size(); ++to) {
        while (from < to && samples[to].time - samples[from + 1].time >= window - slack)
            ++from;
        const double seconds = samples[to].time - samples[from].time;
        const double change = seconds < window - slack ? 0 : sign * (samples[to].speed - samples[from].speed) / seconds;
        if (change >= hardEffort && !isInEffort)
            efforts.push_back(stretchOf(period, samples[from], samples[to]));
        else if (change >= hardEffort)
            efforts.back().end = fromSeconds(samples[to].time);
        isInEffort = change >= (isInEffort ? effortEnds : hardEffort);
    }
}

void addMetres(SplitMetres& split, double metres, Team team, Team onBall) {
    split.all += metres;
    split.withBall += onBall == team ? metres : 0;
    split.withoutBall += onBall == opponentOf(team) ? metres : 0;
}

void addUnbrokenRun(Running& running, std::vector<RunSample>& samples, const SpeedBands& bands,
                    const std::vector<PhaseSpan>& phases) {
    for (std::size_t index = 0; index < samples.size(); ++index) {
        // A tracker that glides from one player to another does so faster than anyone runs.
        const double speed = fittedSpeed(samples, index);
        samples[index].speed = speed < standingSpeed || speed > fastestPlayer ? 0 : speed;
    }
    samples.front().metres = running.metres.all;
    const PhaseSpan* phase = nullptr;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        RunSample& now = samples[index];
        const double speed = (now.speed + samples[index - 1].speed) / 2;
        const double metres = speed * (now.time - samples[index - 1].time);
        if (const Moment moment{running.period, fromSeconds(now.time)}; !phase || !phase->span.contains(moment))
            phase = phaseAt(phases, moment);
        const Team onBall = phase ? phase->onBall : Team::None;
        addMetres(running.metres, metres, running.player.team, onBall);
        addMetres(running.highSpeedMetres, speed >= bands.highSpeed() ? metres : 0, running.player.team, onBall);
        running.bandMetres[bands.bandOf(speed)] += metres;
        now.metres = running.metres.all;
        double held = now.speed;
        for (std::size_t earlier = index; held > running.topSpeed && earlier-- > 0;) {
            held = std::min(held, samples[earlier].speed);
            if (now.time - samples[earlier].time >= topSpeedHold)
                running.topSpeed = std::max(running.topSpeed, held);
        }
    }
    addRunsAbove(running.highSpeedRuns, running.period, samples, bands.highSpeed(), bands.runningSpeed());
    addRunsAbove(running.sprints, running.period, samples, bands.sprintSpeed(), bands.highSpeed());
    addEfforts(running.accelerations, running.period, samples, 1);
    addEfforts(running.decelerations, running.period, samples, -1);
}

/// Only a spell for nine tenths of which the player is in view counts.
HardestSpell hardestSpell(int period, const std::vector<RunSample>& samples, double seconds) {
    constexpr double longestStep = 1.5; // seconds
    HardestSpell hardest;
    double unseen = 0;
    const auto gapAfter = [&](std::size_t index) {
        const double step = samples[index + 1].time - samples[index].time;
        return step > longestStep ? step : 0;
    };
    for (std::size_t from = 0, to = 1; to < samples.size(); ++to) {
        unseen += gapAfter(to - 1);
        while (samples[to].time - samples[from + 1].time >= seconds - 0.01)
            unseen -= gapAfter(from++);
        const double metres = samples[to].metres - samples[from].metres;
        if (samples[to].time - samples[from].time >= seconds - 0.01 && unseen <= seconds / 10 &&
            !(metres <= hardest.metres))
            hardest = {stretchOf(period, samples[from], samples[to]), metres};
    }
    return hardest;
}

/// For enough of the frames of `play` between the first and the last in which the player is seen.
bool staysInView(const Track& track, const std::vector<std::size_t>& play) {
    const auto isSeen = [&](std::size_t frame) { return track.at(frame).known(); };
    const auto first = std::ranges::find_if(play, isSeen);
    const auto end = std::find_if(play.rbegin(), play.rend(), isSeen).base();
    return first == play.end() || double(std::count_if(first, end, isSeen)) >= leastShareInView * double(end - first);
}

Event runMoment(const Match& match, MomentKind kind, const PlayerKey& player, Stretch span) {
    Event moment = newMoment(codeOf(kind), span.start(), player);
    moment.endTime = span.end;
    const PeriodTracks& tracks = *match.tracks(span.period);
    const PlayerTrack& track = *tracks.find(player);
    moment.place = tracks.placeAt(track, span.begin);
    moment.endPlace = tracks.placeAt(track, span.end);
    return moment;
}

} // namespace

Running measureRunning(const PeriodTracks& tracks, const PlayerTrack& player, const SpeedBands& bands,
                       const std::vector<PhaseSpan>& phases) {
    Running running{.player = player.key, .period = tracks.period};
    std::vector<RunSample> all;
    const auto runsOn = [&](std::size_t frame) {
        const Point step = player.at(frame + 1) - player.at(frame);
        if (!step.known())
            return false;
        const Micros interval = tracks.times[frame + 1] - tracks.times[frame];
        const double reach = fastestPlayer / oneSecond * double(interval) + jitterAllowance;
        return dot(step, step) <= reach * reach && (interval <= sampleLength || tracks.continuesAfter(frame));
    };
    for (std::size_t frame = player.first; frame < player.endFrame(); ++frame) {
        const std::size_t begin = frame;
        while (runsOn(frame))
            ++frame;
        std::vector<RunSample> samples =
            frame > begin ? averagedSamples(tracks, player, begin, frame + 1) : std::vector<RunSample>();
        if (samples.size() < 3)
            continue;
        addUnbrokenRun(running, samples, bands, phases);
        if (all.empty())
            all = std::move(samples);
        else
            all.insert(all.end(), samples.begin(), samples.end());
    }
    for (std::size_t index = 0; index < hardestMinutes.size(); ++index)
        running.hardest[index] = hardestSpell(tracks.period, all, 60.0 * hardestMinutes[index]);
    return running;
}

std::vector<Running> measureRunning(const Match& match, const SpeedBands& bands, const std::vector<PhaseSpan>& phases,
                                    const Progress& progress) {
    if (!match.tracking)
        return {};
    std::vector<Running> running;
    for (const PeriodTracks& period : match.tracking->periods) {
        std::vector<const PlayerTrack*> tracks;
        for (const PlayerTrack& track : period.players)
            if (isIdentified(track.key) && period.period != shootOutPeriod)
                tracks.push_back(&track);
        const std::vector<std::size_t> play = framesInPlay(period, match.pitch, 2 * oneSecond);
        const std::size_t first = running.size();
        running.resize(first + tracks.size());
        const auto measureOne = [&](std::size_t index) {
            running[first + index] = measureRunning(period, *tracks[index], bands, phases);
            running[first + index].isWhole = staysInView(*tracks[index], play);
        };
        parallelFor(tracks.size(), measureOne, progress.silent());
    }
    return running;
}

void addLoadMoments(const Match& match, const std::vector<Running>& running, const std::vector<PhaseSpan>& phases,
                    std::vector<Event>& moments) {
    std::map<std::pair<PlayerKey, std::size_t>, HardestSpell> hardest;
    for (const Running& run : running) {
        for (const auto& [kind, spans] :
             {std::pair(MomentKind::HighSpeedRun, &run.highSpeedRuns), std::pair(MomentKind::Sprint, &run.sprints)}) {
            for (const Stretch& span : *spans) {
                Event& moment = moments.emplace_back(runMoment(match, kind, run.player, span));
                const PhaseSpan* phase = phaseAt(phases, span.start() + span.duration() / 2);
                if (phase && phase->onBall != Team::None)
                    moment.labels = {
                        labelOf(phase->onBall == moment.team ? MomentLabel::WithBall : MomentLabel::WithoutBall)};
            }
        }
        for (const Stretch& span : run.accelerations)
            moments.push_back(runMoment(match, MomentKind::Acceleration, run.player, span));
        for (const Stretch& span : run.decelerations)
            moments.push_back(runMoment(match, MomentKind::Deceleration, run.player, span));
        for (std::size_t index = 0; index < run.hardest.size(); ++index)
            if (run.hardest[index].metres > std::fmax(0, hardest[{run.player, index}].metres))
                hardest[{run.player, index}] = run.hardest[index];
    }
    for (const auto& [whose, spell] : hardest)
        if (spell.metres > 0)
            moments.push_back(runMoment(match, hardestKinds[whose.second], whose.first, spell.span));
}

} // namespace rondo
