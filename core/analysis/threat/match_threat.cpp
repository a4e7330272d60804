#include "analysis/threat/match_threat.h"

#include "analysis/tactics/moments.h"
#include "match/action_kinds.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr double shortestCarry = 5; // m
/// A longer one, in metres or in time, more likely spans events that are missing.
constexpr double longestCarry = 70;
constexpr Micros longestCarryTime = 20 * oneSecond;

bool isCarry(const Event& event) {
    return event.type == EventType::Other && actionKindOf(event) == ActionKind::Carry;
}

} // namespace

std::vector<Event> impliedCarries(const CountedMatch& match, const Possessions& possessions) {
    EventList listed;
    std::ranges::copy_if(match.counted, std::back_inserter(listed), [](const Event* event) { return isCarry(*event); });
    const auto isListed = [&](const PlayerKey& player, Moment begin, Moment end) {
        return std::any_of(std::ranges::lower_bound(listed, begin - oneSecond, {}, &Event::at),
                           std::ranges::upper_bound(listed, end, {}, &Event::at),
                           [&](const Event* carry) { return carry->playerKey() == player; });
    };
    std::vector<Event> carries;
    carries.reserve(match.counted.size() / 4);
    for (const Possession& possession : possessions.all) {
        for (const Spell& spell : possession.spells) {
            for (const Hold& hold : spell.holds) {
                const double length = distance(hold.from, hold.to);
                const PlayerKey player{possession.team, hold.player};
                const Moment begin{spell.span.period, hold.begin};
                if (!(length >= shortestCarry && length <= longestCarry) || hold.end - hold.begin > longestCarryTime ||
                    isListed(player, begin, {begin.period, hold.end}))
                    continue;
                Event& carry = carries.emplace_back(newMoment(QStringLiteral("Carry"), begin, player));
                carry.endTime = hold.end;
                carry.place = hold.from * possession.sign;
                carry.endPlace = hold.to * possession.sign;
            }
        }
    }
    return carries;
}

bool movesBallOn(const Event& event) {
    return event.place.known() && event.endPlace.known() && event.team != Team::None &&
           event.at.period != shootOutPeriod &&
           (event.type == EventType::Pass ? event.outcome == Outcome::Complete : isCarry(event));
}

void measureThreat(const CountedMatch& match, const Possessions& possessions, const ThreatModel& model,
                   Measured& measures) {
    const auto rate = [&](const Event& event) {
        const int sign = match.attackSign(event.team, event.at.period);
        measures.threat[event.id] =
            float(model.valueAt(event.endPlace * sign, match.pitch) - model.valueAt(event.place * sign, match.pitch));
    };
    measures.threat.reserve(match.events.size());
    for (const Event& event : match.events)
        if (movesBallOn(event))
            rate(event);
    for (Event& carry : impliedCarries(match, possessions))
        rate(measures.moments.emplace_back(std::move(carry)));
}

} // namespace rondo
