#include "detect/touch/infringements.h"

#include <algorithm>

namespace rondo::possession {
namespace {

/// Returns how far forward the team of `pass` may be as it is played.
double offsideLineAt(const TrackedPlay& play, const Candidate& pass) {
    const int sign = pass.player->sign;
    const Instant instant = play.instant(pass.time);
    // A goalkeeper is taken to be the last opponent, since broadcast pictures often leave them out.
    double line = std::max(0.0, pass.place.x * sign);
    for (const TrackedPlayer* player : play.playersAround(instant))
        if (player->sign != sign && !player->keeper)
            line = std::fmax(line, player->at(instant).x * sign);
    return line;
}

/// Returns the teammate who was offside at `pass` and is then nearest to the free kick's place, or null.
const TrackedPlayer* offsidePlayer(const TrackedPlay& play, const Candidate& pass, const Stoppage& stoppage) {
    constexpr double lineError = 0.7; // m
    double least = 10;                // m from the free kick
    const double line = offsideLineAt(play, pass) - lineError;
    const Instant played = play.instant(pass.time);
    const Instant stopped = play.instant(stoppage.stop);
    const Point spot = stoppage.kick->place;
    const TrackedPlayer* found = nullptr;
    for (const TrackedPlayer* player : play.playersAround(played)) {
        const double gap = std::fmin(distance(player->at(played), spot), distance(player->at(stopped), spot));
        if (player != pass.player && player->team() == pass.player->team() &&
            player->at(played).x * player->sign > line && gap < least) {
            least = gap;
            found = player;
        }
    }
    return found;
}

/// A foul is where two opponents meet near the ball and the free kick's place, no earlier than `from`.
Infringement foulSince(const TrackedPlay& play, const Stoppage& stoppage, double from) {
    constexpr double step = 0.2;      // s
    constexpr double contact = 2.5;   // m from the ball within which a player may have fouled
    constexpr double clearLead = 1.5; // m by which they must be nearer than any teammate
    const Team victims = stoppage.kick->player->team();
    const bool atSpot = stoppage.restart == SetPiece::FreeKick;
    Infringement foul{.time = stoppage.stop,
                      .place = atSpot || !stoppage.place.known() ? stoppage.kick->place : stoppage.place};
    double least = INFINITY;
    for (int steps = 0; from + steps * step <= stoppage.stop; ++steps) {
        const double time = from + steps * step;
        const Point ball = play.ball.at(time);
        const Instant instant = play.instant(time);
        const Nearest offender = play.nearest(instant, ball, opponentOf(victims));
        const double cost = offender.distance + play.nearest(instant, ball, victims).distance +
                            (atSpot ? distance(ball, stoppage.kick->place) / 4 : 0) + (stoppage.stop - time) / 2;
        if (!(cost < least))
            continue;
        least = cost;
        const double second = play.nearest(instant, ball, opponentOf(victims), offender.player).distance;
        const bool sure = offender.distance < contact && !(second < offender.distance + clearLead);
        foul = {EventType::Foul, sure ? offender.player : nullptr, time, ball};
    }
    return foul;
}

} // namespace

Infringement infringementAt(const TrackedPlay& play, const Stoppage& stoppage,
                            const std::vector<const Spell*>& spells) {
    constexpr double latestFlag = 6;    // s after the pass
    constexpr double latestWhistle = 3; // s after a foul
    constexpr std::size_t mostSpellsAfterPass = 2;
    const double lastTouch = spells.empty() ? stoppage.stop : std::min(spells.back()->last().time, stoppage.stop);
    const Team offenders = opponentOf(stoppage.kick->player->team());
    for (std::size_t back = 0; back <= mostSpellsAfterPass && back < spells.size(); ++back) {
        const Spell& spell = *spells[spells.size() - 1 - back];
        if (stoppage.restart != SetPiece::FreeKick || spell.last().time < stoppage.stop - latestFlag)
            break;
        const bool exempt = spell.restart != SetPiece::None && spell.restart != SetPiece::FreeKick;
        if (spell.player().team() != offenders || exempt)
            continue;
        if (const TrackedPlayer* player = offsidePlayer(play, spell.last(), stoppage)) {
            const double time = back > 0 ? lastTouch : stoppage.stop;
            const Point place = player->at(play.instant(time));
            return {EventType::Offside, player, time, place.known() ? place : stoppage.kick->place};
        }
    }
    return foulSince(play, stoppage, std::max(lastTouch, stoppage.stop - latestWhistle));
}

} // namespace rondo::possession
