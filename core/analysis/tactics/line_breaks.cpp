#include "analysis/tactics/line_breaks.h"

#include "match/passes.h"
#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo {
namespace {

/// A complete pass or a carry.
struct Advance {
    const Hold* by = nullptr;
    const Hold* to = nullptr; ///< the same for a carry
    Micros begin = 0;
    Micros end = 0;
    Point from;
    Point until;

    bool isPass() const { return by != to; }
};

/// A square ball to a full-back may pass a forward, but breaks no line.
bool goesForward(const Advance& advance) {
    constexpr double leastGain = 7; // metres
    return advance.until.x - advance.from.x >= std::max(leastGain, distance(advance.from, advance.until) / 2);
}

std::vector<Advance> advancesOf(const Spell& spell) {
    std::vector<Advance> advances;
    for (const Hold& hold : spell.holds) {
        if (const Hold* passer = &hold - (hold.isReceived ? 1 : 0); passer != &hold)
            advances.push_back({passer, &hold, passer->end, hold.begin, passer->to, hold.from});
        if (hold.first->setPiece == SetPiece::None && hold.last->at.time > hold.begin)
            advances.push_back({&hold, &hold, hold.begin, hold.last->at.time, hold.from, hold.to});
    }
    return advances;
}

Event momentOf(const Attack& attack, MomentKind kind, const Advance& advance) {
    Event moment = attack.moment(kind, {attack.team(), advance.by->player}, advance.begin, advance.end, advance.from,
                                 advance.until);
    moment.receiver = advance.isPass() ? advance.to->player : QString();
    moment.labels = {labelOf(advance.isPass() ? MomentLabel::ByPass : MomentLabel::ByCarry)};
    return moment;
}

/// Whether the ball is over the players' heads when `share` of the pass is behind it.
bool isOverHeads(const Attack& attack, const Advance& pass, double share) {
    constexpr float headHeight = 1.8F;
    constexpr double longestGroundPass = 30; // metres
    const PeriodTracks& tracks = *attack.match.tracks(attack.period());
    const std::size_t frame = tracks.nearestFrame(pass.begin + Micros(share * double(pass.end - pass.begin)));
    if (frame < tracks.ball.z.size() && !std::isnan(tracks.ball.z[frame]))
        return tracks.ball.z[frame] >= headHeight;
    if (const Event& kick = *pass.by->last;
        std::ranges::count(kick.labels, QStringLiteral("Height"), &Label::group) > 0)
        return isLabelledHigh(kick);
    return distance(pass.from, pass.until) > longestGroundPass;
}

/// Where the one of `unit` who is nearest their goal is in `later`.
double deepestOf(const TeamUnit& unit, const Positions& later) {
    double deepest = -INFINITY;
    for (const MovingPlayer* player : unit.players) {
        const auto moved = std::ranges::find(later.players, player->track, &MovingPlayer::track);
        deepest = std::max(deepest, (moved == later.players.end() ? *player : *moved).place.x);
    }
    return deepest;
}

std::vector<Label> unitsBroken(const Attack& attack, const Advance& advance, const Positions& start,
                               const Positions& end) {
    constexpr std::array<std::array<MomentLabel, 3>, 3> ways{
        {{MomentLabel::ThroughDefence, MomentLabel::RoundDefence, MomentLabel::OverDefence},
         {MomentLabel::ThroughMidfield, MomentLabel::RoundMidfield, MomentLabel::OverMidfield},
         {MomentLabel::ThroughAttack, MomentLabel::RoundAttack, MomentLabel::OverAttack}}};
    const TeamUnits units = unitsOf(start, attack.defenders()).value();
    std::vector<Label> broken;
    for (std::size_t index = units.size(); index-- > 0;) {
        const TeamUnit& unit = units[index];
        if (advance.from.x >= unit.x || advance.until.x <= std::max(unit.x, deepestOf(unit, end)))
            continue;
        const double share = (unit.x - advance.from.x) / (advance.until.x - advance.from.x);
        const double y = advance.from.y + share * (advance.until.y - advance.from.y);
        const bool isWithin = y >= unit.players.front()->place.y && y <= unit.players.back()->place.y;
        broken.push_back(labelOf(ways[index][!isWithin                                                 ? 1
                                             : advance.isPass() && isOverHeads(attack, advance, share) ? 2
                                                                                                       : 0]));
    }
    return broken;
}

std::optional<MomentKind> receptionAt(const Attack& attack, const Advance& pass, const Positions& positions) {
    constexpr double clearance = 1; // metres from either line
    constexpr double widest = Pitch::penaltyAreaWidth / 2 + 2;
    const Point place = pass.until;
    const TeamUnits units = unitsOf(positions, attack.defenders()).value();
    const auto& [defence, midfield, forwards] = units;
    if (place.x > deepestOf(defence, positions))
        return MomentKind::ReceptionBehind;
    // The wings and the penalty area are no pockets, and a ball that is laid back finds none.
    if (std::abs(place.y) > widest || inRightPenaltyArea(place, positions.pitch) || place.x < pass.from.x - clearance)
        return std::nullopt;
    const bool isInside = place.y >= std::min(defence.players.front()->place.y, midfield.players.front()->place.y) &&
                          place.y <= std::max(defence.players.back()->place.y, midfield.players.back()->place.y);
    if (isInside && place.x > midfield.x + clearance && place.x < defence.x - clearance)
        return MomentKind::ReceptionBetween;
    return std::nullopt;
}

} // namespace

void addLineBreaks(const Attack& attack, std::vector<Event>& moments) {
    if (!attack.match.tracks(attack.period()))
        return;
    for (const Spell& spell : attack.possession.spells) {
        for (Advance advance : advancesOf(spell)) {
            if (attack.phaseAt(advance.begin) == Phase::SetPlay)
                continue;
            const AttackFrame start = attack.frameAt(advance.begin);
            const AttackFrame end = attack.frameAt(advance.end);
            if (!start.showsDefence || !end.showsDefence)
                continue;
            // A provider only estimates places, and the lines are those of the tracking.
            if (const MovingPlayer* player = attack.holder(*advance.by, start))
                advance.from = player->place;
            if (const MovingPlayer* player = attack.holder(*advance.to, end))
                advance.until = player->place;
            if (const auto kind = advance.isPass() ? receptionAt(attack, advance, end.positions) : std::nullopt)
                moments.push_back(
                    attack.moment(*kind, {attack.team(), advance.to->player}, advance.end, advance.end, advance.until));
            if (!goesForward(advance))
                continue;
            if (const std::vector<Label> broken = unitsBroken(attack, advance, start.positions, end.positions);
                !broken.empty()) {
                Event& moment = moments.emplace_back(momentOf(attack, MomentKind::LineBreak, advance));
                moment.labels.insert(moment.labels.end(), broken.begin(), broken.end());
            }
        }
    }
}

void addFinalThirdEntries(const Attack& attack, std::vector<Event>& moments) {
    constexpr double margin = 5; // metres by which the ball must come out to enter again
    const double line = attack.finalThird();
    const double flank = attack.match.pitch.width / 6;
    bool isOutside = false; // clearly so, since the last entry
    bool hasEntered = false;
    for (const Spell& spell : attack.possession.spells) {
        for (const Advance& advance : advancesOf(spell)) {
            isOutside |= advance.from.x < line - (hasEntered ? margin : 0);
            if (!isOutside || !(advance.from.x < line && advance.until.x >= line))
                continue;
            isOutside = false;
            hasEntered = true;
            const double y = std::lerp(advance.from.y, advance.until.y,
                                       (line - advance.from.x) / (advance.until.x - advance.from.x));
            moments.push_back(momentOf(attack, MomentKind::FinalThirdEntry, advance));
            moments.back().labels.push_back(labelOf(y > flank    ? MomentLabel::Left
                                                    : y < -flank ? MomentLabel::Right
                                                                 : MomentLabel::Centre));
        }
    }
}

} // namespace rondo
