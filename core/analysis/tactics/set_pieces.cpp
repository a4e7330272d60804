#include "analysis/tactics/set_pieces.h"

#include "analysis/tactics/moments.h"
#include "match/complete_events.h"
#include "match/event_context.h"
#include "match/goals.h"
#include "match/move_start.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace {

using Following = std::span<const Event* const>;

std::optional<MomentKind> setPieceKind(const Match& match, const Event& kick) {
    constexpr double furthest = 40;  // metres from the goal line
    constexpr double narrowest = 15; // metres from the middle
    const Point place = kick.place * match.attackSign(kick.team, kick.at.period);
    if (kick.team == Team::None || kick.at.period == shootOutPeriod || !isOnBall(kick))
        return std::nullopt;
    if (kick.setPiece == SetPiece::Corner)
        return MomentKind::Corner;
    if (kick.setPiece == SetPiece::FreeKick && kick.type == EventType::Pass &&
        place.x >= match.pitch.length / 2 - furthest && std::abs(place.y) >= narrowest)
        return MomentKind::WideFreeKick;
    return std::nullopt;
}

/// Both places are those of a team that attacks right.
std::optional<MomentLabel> deliveryOf(Point from, Point to, const Pitch& pitch) {
    constexpr double shortest = 15;   // metres
    constexpr double edgeBegins = 14; // metres from the goal line
    constexpr double edgeEnds = 25;
    constexpr double middle = 2.5; // metres either side of the goal's middle
    if (!from.known() || !to.known())
        return std::nullopt;
    const double depth = pitch.length / 2 - to.x;
    const double nearSide = to.y * std::copysign(1.0, from.y);
    if (distance(from, to) < shortest || nearSide > Pitch::penaltyAreaWidth / 2 || depth > edgeEnds)
        return MomentLabel::PlayedShort;
    if (nearSide < -Pitch::penaltyAreaWidth / 2)
        return MomentLabel::Overhit;
    if (depth > edgeBegins)
        return MomentLabel::EdgeOfBox;
    return nearSide > middle    ? MomentLabel::NearPost
           : nearSide < -middle ? MomentLabel::FarPost
                                : MomentLabel::GoalMouth;
}

/// Who touched the delivery first, with Team::None for nobody. Nothing where the events do not say.
std::optional<PlayerKey> firstContactOf(const Event& kick, Following following) {
    constexpr Micros longestDelivery = 5 * oneSecond;
    if (kick.type == EventType::Shot)
        return PlayerKey();
    if (kick.outcome == Outcome::Complete)
        return PlayerKey{kick.team, kick.receiver};
    for (const Event* event : following) {
        if (event->at > kick.at + longestDelivery || event->setPiece != SetPiece::None || stopsPlay(*event))
            break;
        const bool mayBeFirst = kick.outcome == Outcome::Unknown ? event->playerKey() != kick.playerKey()
                                                                 : event->team == opponentOf(kick.team);
        if (mayBeFirst && event->team != Team::None && (isOnBall(*event) || event->type == EventType::Unclear))
            return event->playerKey();
    }
    if (kick.outcome == Outcome::Unknown)
        return std::nullopt;
    return PlayerKey{kick.outcome == Outcome::Lost ? opponentOf(kick.team) : Team::None, {}};
}

/// The set piece is over when play stops, the opponents complete a pass, or `longestSetPlay` has gone.
MomentLabel followUp(const Event& kick, Following fromKick, Event& moment, SetPieceFacts& facts) {
    for (const Event* event : fromKick) {
        const bool isOpponents = event->team == opponentOf(kick.team);
        if (event->at > kick.at + longestSetPlay || (event != &kick && event->setPiece != SetPiece::None) ||
            (isOpponents && event->type == EventType::Pass && event->outcome == Outcome::Complete))
            break;
        const bool scores = scoringTeam(*event) == kick.team;
        if (event->type == EventType::Shot && !isOpponents)
            facts.shots.push_back(event->id);
        if (scores || event->type == EventType::Shot)
            moment.endTime = std::max(*moment.endTime, event->at.time);
        if (scores)
            return MomentLabel::LedToGoal;
        if (stopsPlay(*event))
            break;
    }
    return facts.shots.empty() ? MomentLabel::NoShot : MomentLabel::LedToShot;
}

/// A camera that shows the goalkeeper at a set piece shows the box.
void countInBox(const Positions& positions, Team attackers, bool showsBothTeams, SetPieceFacts& facts) {
    std::array<int, 2> inView{};
    std::array<int, 2> inBox{};
    bool showsKeeper = false;
    for (const MovingPlayer& player : positions.players) {
        const bool defends = player.team != attackers;
        ++inView[defends];
        showsKeeper |= defends && player.goalkeeper;
        inBox[defends] += !(defends && player.goalkeeper) &&
                          inRightPenaltyArea(player.place * positions.attackSign(attackers), positions.pitch);
    }
    if (showsBothTeams || (showsKeeper && std::size_t(inView[1]) >= fewestInView && inView[0] > 0)) {
        facts.attackersInBox = inBox[0];
        facts.defendersInBox = inBox[1];
    }
}

} // namespace

std::vector<SetPieceFacts> addSetPieces(const CountedMatch& match, const PositionSource& source,
                                        const Visibility& visibility, const std::vector<PhaseSpan>& phases,
                                        std::vector<Event>& moments) {
    std::vector<SetPieceFacts> all;
    for (auto event = match.counted.begin(); event != match.counted.end(); ++event) {
        const Event& kick = **event;
        const std::optional<MomentKind> kind =
            kick.setPiece == SetPiece::None ? std::nullopt : setPieceKind(match, kick);
        if (!kind)
            continue;
        const int sign = match.attackSign(kick.team, kick.at.period);
        const std::optional<MomentLabel> delivery = deliveryOf(kick.place * sign, kick.endPlace * sign, match.pitch);
        // A free kick that only keeps the ball is no set piece to a coach.
        if (const PhaseSpan* phase = phaseAt(phases, kick.at); kind == MomentKind::WideFreeKick &&
                                                               delivery == MomentLabel::PlayedShort &&
                                                               !(phase && phase->withBall == Phase::SetPlay))
            continue;
        const Following fromKick(event, match.counted.end());
        Event& moment = moments.emplace_back(newMoment(codeOf(*kind), kick.at, kick.playerKey()));
        SetPieceFacts& facts = all.emplace_back(SetPieceFacts{.moment = moment.id});
        moment.place = kick.place;
        moment.endPlace = kick.endPlace;
        moment.endTime = std::max(kick.at.time, kick.context.move < 0 ? kick.at.time : kick.context.moveEndTime);
        moment.moveStart = kick.setPiece;
        if (kick.place.known())
            moment.labels.push_back(labelOf(kick.place.y * sign > 0 ? MomentLabel::Left : MomentLabel::Right));
        if (delivery)
            moment.labels.push_back(labelOf(*delivery));
        if (const auto contact = firstContactOf(kick, fromKick.subspan(1));
            contact && delivery != MomentLabel::PlayedShort) {
            facts.firstContact = *contact;
            moment.receiver = contact->team == kick.team ? contact->number : QString();
            moment.labels.push_back(labelOf(contact->team == Team::None  ? MomentLabel::NoContact
                                            : contact->team == kick.team ? MomentLabel::FirstContactWon
                                                                         : MomentLabel::FirstContactLost));
        }
        moment.labels.push_back(labelOf(followUp(kick, fromKick, moment, facts)));
        const Positions positions = source.at(kick.at);
        countInBox(positions, kick.team,
                   visibility.showsTeam(positions, kick.at, Team::Home) &&
                       visibility.showsTeam(positions, kick.at, Team::Away),
                   facts);
    }
    return all;
}

} // namespace rondo
