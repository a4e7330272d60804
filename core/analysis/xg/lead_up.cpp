#include "analysis/xg/lead_up.h"

#include "analysis/xg/shot.h"
#include "match/action_kinds.h"
#include "match/passes.h"

#include <algorithm>
#include <span>

namespace rondo {
namespace {

constexpr Micros followedWithin = 30 * oneSecond;
constexpr Micros longestLeadUp = 12 * oneSecond;
constexpr Micros groundGainedWithin = 10 * oneSecond;

QString supplyWord(const Event& pass) {
    if (pass.setPiece == SetPiece::Corner)
        return QStringLiteral("corner");
    if (pass.setPiece == SetPiece::FreeKick)
        return QStringLiteral("free kick");
    if (pass.cross)
        return QStringLiteral("cross");
    if (hasLabel(pass, {u"Through ball"}))
        return QStringLiteral("through ball");
    return isLabelledHigh(pass) ? QStringLiteral("high pass") : QStringLiteral("pass");
}

/// Empty for receptions, carries and whatever else only some providers list.
QString lastActionWord(const Event& event) {
    if (event.type == EventType::Pass)
        return supplyWord(event);
    if (event.type == EventType::Shot)
        return QStringLiteral("rebound");
    switch (actionKindOf(event)) {
    case ActionKind::Aerial: return QStringLiteral("aerial duel");
    case ActionKind::TakeOn:
    case ActionKind::AttackingDuel: return QStringLiteral("dribble");
    case ActionKind::Tackle:
    case ActionKind::DefendingDuel:
    case ActionKind::GroundDuel: return QStringLiteral("ball won");
    default: return event.type == EventType::Recovery ? QStringLiteral("ball won") : QString();
    }
}

} // namespace

std::optional<LeadUp> leadUpOf(const CountedMatch& match, const Event& shot) {
    const std::span before(std::ranges::lower_bound(match.counted, shot.at - followedWithin, {}, &Event::at),
                           std::ranges::lower_bound(match.counted, shot.at, {}, &Event::at));
    if (shot.team == Team::None || std::ranges::count(before, EventType::Pass, &Event::type) == 0)
        return std::nullopt;
    LeadUp leadUp{.supply = QStringLiteral("no pass")};
    if (shot.setPiece != SetPiece::None)
        return leadUp;
    const int sign = match.attackSign(shot.team, shot.at.period);
    for (auto earlier = before.end(); earlier != before.begin();) {
        const Event& event = **--earlier;
        const Micros since = shot.at.time - event.at.time;
        if (since > longestLeadUp)
            break;
        const QString word = event.team == shot.team ? lastActionWord(event) : QString();
        if (word.isEmpty())
            continue;
        if (!leadUp.sinceLastAction) {
            leadUp.lastAction = word;
            leadUp.sinceLastAction = since;
        }
        if (event.type == EventType::Pass && !leadUp.sincePass) {
            leadUp.supply = word;
            leadUp.passFrom = ShotSituation::standardPlace(event.place, sign, match.pitch);
            leadUp.passTo = ShotSituation::standardPlace(event.endPlace, sign, match.pitch);
            leadUp.sincePass = since;
            leadUp.passArrived = event.outcome == Outcome::Complete;
        }
        if (since <= groundGainedWithin)
            leadUp.groundGained = std::fmax(leadUp.groundGained, sign * (shot.place.x - event.place.x));
    }
    return leadUp;
}

} // namespace rondo
