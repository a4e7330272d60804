#include "analysis/figures/running.h"

#include "base/parallel.h"
#include "match/counted_match.h"
#include "match/qualifiers.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr double fastestPlayer = 12;     // m/s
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
};

/// Frames [begin, end), in all of which the player is known.
std::vector<RunSample> averagedSamples(const PeriodTracks& tracks, const Track& track, std::size_t begin,
                                       std::size_t end) {
    std::vector<RunSample> samples;
    for (std::size_t frame = begin; frame < end;) {
        const Micros until = tracks.times[frame] + sampleLength * 9 / 10;
        RunSample sum;
        double count = 0;
        for (; frame < end && tracks.times[frame] < until; ++frame, ++count) {
            sum.time += toSeconds(tracks.times[frame]);
            sum.place = sum.place + track.at(frame);
        }
        samples.push_back({sum.time / count, sum.place / count});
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

/// A sprint lasts until the player drops below highSpeed, so that a speed which wavers about the limit counts once.
void addSprints(Running& running, const std::vector<RunSample>& samples) {
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const double begin = samples[index - 1].time;
        double sprinted = 0;
        for (; index < samples.size() && samples[index].speed >= highSpeed; ++index)
            if (samples[index].speed >= sprintSpeed)
                sprinted += samples[index].time - samples[index - 1].time;
        if (sprinted >= shortestSprint)
            running.sprints.push_back({running.period, fromSeconds(begin), fromSeconds(samples[index - 1].time)});
    }
}

void addUnbrokenRun(Running& running, std::vector<RunSample> samples) {
    if (samples.size() < 3)
        return;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        // A tracker that glides from one player to another does so faster than anyone runs.
        const double speed = fittedSpeed(samples, index);
        samples[index].speed = speed < standingSpeed || speed > fastestPlayer ? 0 : speed;
    }
    for (std::size_t index = 1; index < samples.size(); ++index) {
        const RunSample& now = samples[index];
        const double speed = (now.speed + samples[index - 1].speed) / 2;
        const double metres = speed * (now.time - samples[index - 1].time);
        running.metres += metres;
        running.highSpeedMetres += speed >= highSpeed ? metres : 0;
        double held = now.speed;
        for (std::size_t earlier = index; held > running.topSpeed && earlier-- > 0;) {
            held = std::min(held, samples[earlier].speed);
            if (now.time - samples[earlier].time >= topSpeedHold)
                running.topSpeed = std::max(running.topSpeed, held);
        }
    }
    addSprints(running, samples);
}

bool isIdentified(const PlayerKey& key) {
    return key.team != Team::None && !key.number.isEmpty();
}

std::map<PlayerKey, Stretches> trackedTime(const Tracking& tracking) {
    std::map<PlayerKey, Stretches> times;
    for (const PeriodTracks& period : tracking.periods) {
        for (const PlayerTrack& track : period.players) {
            std::size_t begin = track.first;
            std::size_t end = track.endFrame();
            while (begin < end && !track.at(begin).known())
                ++begin;
            while (begin < end && !track.at(end - 1).known())
                --end;
            if (begin < end && isIdentified(track.key) && period.period != shootOutPeriod)
                times[track.key].add(
                    {period.period, period.times[begin], period.times[end - 1] + period.frameInterval()});
        }
    }
    return times;
}

std::map<PlayerKey, Stretches> timeBySubstitutions(const CountedMatch& match) {
    std::map<PlayerKey, std::pair<Moment, Moment>> spells;
    const auto spellOf = [&](const PlayerKey& key) -> std::pair<Moment, Moment>& {
        return spells.try_emplace(key, Moment{0, 0}, Moment{shootOutPeriod, 0}).first->second;
    };
    std::map<PlayerKey, Moment> offSince; // of those who have stepped off and done nothing since
    bool hasSubstitutions = false;
    for (const Event* event : match.counted) {
        const bool isSubstitution = event->type == EventType::Substitution;
        // A player on the bench can be shown a card.
        if (event->type != EventType::Card || spells.contains(event->playerKey())) {
            Moment& leaves = spellOf(event->playerKey()).second;
            if (isSubstitution || sendsOff(*event))
                leaves = std::min(leaves, event->at);
        }
        if (stepsOff(*event))
            offSince.emplace(event->playerKey(), event->at);
        else if (!isSubstitution && event->type != EventType::Card)
            offSince.erase(event->playerKey());
        if (isSubstitution)
            spellOf({event->team, event->receiver}).first = event->at;
        hasSubstitutions |= isSubstitution && event->source == Source::Provider;
    }
    for (const auto& [key, since] : offSince)
        spellOf(key).second = std::min(spellOf(key).second, since);
    std::map<PlayerKey, Stretches> times;
    for (const auto& [key, spell] : spells) {
        for (const Period& period : match.periods) {
            const Moment begin = std::max(spell.first, period.span.start());
            const Moment end = std::min(spell.second, Moment{period.number(), period.span.end});
            if (hasSubstitutions && isIdentified(key) && begin < end && period.number() != shootOutPeriod)
                times[key].add({period.number(), begin.time, end.time});
        }
    }
    return times;
}

} // namespace

Running measureRunning(const PeriodTracks& tracks, const PlayerTrack& player) {
    Running running{.player = player.key, .period = tracks.period};
    const auto runsOn = [&](std::size_t frame) {
        const Point step = player.at(frame + 1) - player.at(frame);
        if (!step.known())
            return false;
        const Micros interval = tracks.times[frame + 1] - tracks.times[frame];
        const double reach = fastestPlayer * toSeconds(interval) + jitterAllowance;
        return dot(step, step) <= reach * reach && (interval <= sampleLength || tracks.continuesAfter(frame));
    };
    for (std::size_t frame = player.first; frame < player.endFrame(); ++frame) {
        const std::size_t begin = frame;
        while (runsOn(frame))
            ++frame;
        if (frame > begin)
            addUnbrokenRun(running, averagedSamples(tracks, player, begin, frame + 1));
    }
    return running;
}

std::vector<Running> measureRunning(const Match& match) {
    std::vector<std::pair<const PeriodTracks*, const PlayerTrack*>> tracks;
    if (match.tracking)
        for (const PeriodTracks& period : match.tracking->periods)
            for (const PlayerTrack& track : period.players)
                if (isIdentified(track.key) && period.period != shootOutPeriod)
                    tracks.emplace_back(&period, &track);
    std::vector<Running> running(tracks.size());
    parallelFor(tracks.size(), [&](std::size_t index) {
        running[index] = measureRunning(*tracks[index].first, *tracks[index].second);
    });
    return running;
}

std::map<PlayerKey, Stretches> timeOnPitch(const CountedMatch& match) {
    std::map<PlayerKey, Stretches> times = match.tracking ? trackedTime(*match.tracking) : timeBySubstitutions(match);
    for (const Period& period : match.periods)
        if (period.kickOff)
            for (auto& [key, stretches] : times)
                stretches.remove({period.number(), period.span.begin, *period.kickOff});
    return times;
}

} // namespace rondo
