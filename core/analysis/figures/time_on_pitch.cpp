#include "analysis/figures/time_on_pitch.h"

#include "analysis/tactics/tracked_play.h"
#include "match/qualifiers.h"

#include <algorithm>

namespace rondo {
namespace {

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
    std::set<Team> teamsWithLineUp;
    for (const Player& player : match.roster) {
        if (player.starts.value_or(false)) {
            teamsWithLineUp.insert(player.key.team);
            spellOf(player.key);
        }
    }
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
        const Player* player = match.findPlayer(key);
        // When a player from the bench came on is unknown until the substitution is tagged.
        const bool isStillOnBench = player && player->starts == false && spell.first.period == 0;
        if (!isIdentified(key) || isStillOnBench || !(hasSubstitutions || teamsWithLineUp.contains(key.team)))
            continue;
        for (const Period& period : match.periods) {
            const Moment begin = std::max(spell.first, period.span.start());
            const Moment end = std::min(spell.second, Moment{period.number(), period.span.end});
            if (begin < end && period.number() != shootOutPeriod)
                times[key].add({period.number(), begin.time, end.time});
        }
    }
    return times;
}

} // namespace

std::map<PlayerKey, Stretches> timeOnPitch(const CountedMatch& match) {
    std::map<PlayerKey, Stretches> times = match.tracking ? trackedTime(*match.tracking) : timeBySubstitutions(match);
    const Stretches playing = playingTime(match);
    for (auto& [key, stretches] : times)
        stretches = stretches.within(playing);
    return times;
}

Stretches playingTime(const MatchSetup& match) {
    Stretches playing;
    for (const Period& period : match.periods)
        if (period.number() != shootOutPeriod)
            playing.add({period.number(), std::max(period.span.begin, period.kickOff.value_or(period.span.begin)),
                         period.span.end});
    return playing;
}

} // namespace rondo
