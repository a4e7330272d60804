#include "match/match.h"

#include "base/tr.h"
#include "match/kick_off.h"
#include "match/names.h"

#include <algorithm>

namespace rondo {
namespace {

void widenPeriod(std::vector<Period>& periods, Stretch span) {
    const auto found = std::ranges::lower_bound(periods, span.period, {}, &Period::number);
    if (found == periods.end() || found->number() != span.period)
        periods.insert(found, Period{span, span.period % 2 == 1});
    else
        found->span = {span.period, std::min(found->span.begin, span.begin), std::max(found->span.end, span.end)};
}

} // namespace

const Period* MatchSetup::findPeriod(int number) const {
    const auto found = std::ranges::find(periods, number, &Period::number);
    return found == periods.end() ? nullptr : &*found;
}

const Player* MatchSetup::findPlayer(const PlayerKey& key) const {
    const auto found = std::ranges::find(roster, key, &Player::key);
    return found == roster.end() ? nullptr : &*found;
}

int MatchSetup::attackSign(Team team, int period) const {
    const Period* found = findPeriod(period);
    const bool homeAttacksRight = !found || found->homeAttacksRight;
    return homeAttacksRight == (team != Team::Away) ? 1 : -1;
}

QString MatchSetup::teamName(Team team) const {
    return team == Team::None || teams[std::size_t(team)].name.isEmpty() ? titleOf(team)
                                                                         : teams[std::size_t(team)].name;
}

QString MatchSetup::playerName(const PlayerKey& key) const {
    if (key.number.isEmpty())
        return Tr::tr("Unknown", "player");
    const Player* player = findPlayer(key);
    if (!player || player->name.isEmpty())
        return key.number;
    const bool isShirtNumber = key.number.size() <= 2;
    const bool namesIt = player->name.split(' ').contains(key.number); // as "Player 27" does
    return isShirtNumber && !namesIt ? key.number + ' ' + player->name : player->name;
}

QString MatchSetup::displayTitle() const {
    if (teams[0].name.isEmpty() && teams[1].name.isEmpty() && !title.isEmpty())
        return title;
    return teamName(Team::Home) + QStringLiteral(" – ") + teamName(Team::Away);
}

Micros MatchSetup::matchClock(Moment moment) const {
    const Period* period = findPeriod(moment.period);
    if (period && period->kickOff)
        return moment.time - *period->kickOff + stadiumKickOff(moment.period);
    const bool runsOn = period && clockRunsOn(moment.period, period->span.begin);
    return runsOn ? moment.time : moment.time + stadiumKickOff(moment.period);
}

int MatchSetup::minuteAt(Moment moment) const {
    const int period = std::clamp(moment.period, 1, shootOutPeriod - 1);
    const Micros shown = std::clamp<Micros>(matchClock(moment), 0, stadiumKickOff(period) + usualLength(period) - 1);
    return int(shown / (60 * oneSecond)) + 1;
}

Moment MatchSetup::kickOff(int period) const {
    const Period* found = findPeriod(period);
    if (!found)
        return {period, 0};
    return {period, found->kickOff.value_or(clockRunsOn(period, found->span.begin) ? found->span.begin : 0)};
}

QString MatchSetup::formatMoment(Moment moment, int decimals) const {
    return periodShortName(moment.period) + ' ' + formatDuration(matchClock(moment), decimals);
}

const Event* Match::findEvent(EventId eventId) const {
    const auto found = std::ranges::find(events, eventId, &Event::id);
    return found == events.end() ? nullptr : &*found;
}

Event* Match::findEvent(EventId eventId) {
    return const_cast<Event*>(std::as_const(*this).findEvent(eventId));
}

void Match::orderEvents(EventId firstFreeId) {
    for (const Event& event : events)
        firstFreeId = std::max(firstFreeId, event.id + 1);
    for (Event& event : events)
        if (event.id == 0)
            event.id = firstFreeId++;
    const auto order = [](const Event& event) {
        const bool gainsBall = event.type == EventType::Reception || event.type == EventType::Recovery;
        return std::tuple(event.at, !gainsBall, event.id);
    };
    // An edit leaves a few events at the end of a list that is otherwise in order.
    const auto rest = std::ranges::is_sorted_until(events, {}, order);
    std::ranges::sort(rest, events.end(), {}, order);
    std::ranges::inplace_merge(events, rest, {}, order);
}

void Match::coverContent() {
    std::set<PlayerKey> listed;
    for (const Player& player : roster)
        listed.insert(player.key);
    const auto list = [&](const PlayerKey& key) {
        if (key.team != Team::None && !key.number.isEmpty() && listed.insert(key).second)
            roster.push_back({.key = key});
    };
    if (tracking) {
        for (const PeriodTracks& period : tracking->periods) {
            widenPeriod(periods, period.span());
            for (const PlayerTrack& track : period.players)
                list(track.key);
        }
    }
    for (const Event& event : events) {
        widenPeriod(periods, {event.at.period, event.at.time,
                              std::max(event.at.time, event.endTime.value_or(event.at.time)) + 1});
        list(event.playerKey());
        list({event.team, event.receiver});
    }
    std::stable_sort(roster.begin(), roster.end(), [](const Player& a, const Player& b) { return a.key < b.key; });
}

} // namespace rondo
