#include "analysis/tactics/possessions.h"

#include "match/ball_seen.h"
#include "match/complete_events.h"
#include "match/counter_mark.h"
#include "match/in_play.h"
#include "match/moves.h"
#include "match/passes.h"

#include <algorithm>

namespace rondo {
namespace {

constexpr Micros shortestControl = 2 * oneSecond;
/// How long play goes on after a move's last touch, where nothing says when it stopped; and at most.
constexpr Micros usualRunOn = 2 * oneSecond;
constexpr Micros longestRunOn = 8 * oneSecond;
constexpr Micros shortestRunOn = oneSecond / 2;

/// A move with its events, and the time for which the ball was in play in it.
struct PlayedMove {
    Team team = Team::None;
    EventList touches; ///< of both teams, the first by `team`
    Stretch span;
    bool goesOn = false; ///< the next move takes over with no stoppage
};

bool releasesBall(const Event& touch) {
    return canRestartPlay(touch.type);
}

std::set<int> periodsFollowed(const CountedMatch& match) {
    std::map<int, EventList> touches;
    for (const Event* event : match.counted)
        if (isOnBall(*event) && event->place.known() && event->at.period != shootOutPeriod)
            touches[event->at.period].push_back(event);
    std::set<int> periods;
    for (const Period& period : match.periods)
        if (touchesFollowPlay(touches[period.number()], period.span.duration()))
            periods.insert(period.number());
    return periods;
}

Stretches trackedPlay(const Match& match, const std::set<int>& periods) {
    std::vector<Stretch> play;
    for (const int period : periods)
        if (const PeriodTracks* tracks = match.tracks(period); tracks && seesBall(*tracks))
            std::ranges::copy(inPlayStretches(*tracks, match.pitch), std::back_inserter(play));
    return Stretches(play);
}

/// `stop` is the event that stopped play, or null.
Micros endOfPlay(const Event& lastTouch, const Event* stop, const Stretches& play) {
    const auto stretch = std::ranges::upper_bound(play, lastTouch.at, {}, &Stretch::start);
    Micros end = lastTouch.endTime.value_or(lastTouch.at.time + usualRunOn);
    if (stop)
        end = stop->at.time + 1;
    else if (!lastTouch.isGoal() && stretch != play.begin() && std::prev(stretch)->contains(lastTouch.at))
        end = std::prev(stretch)->end;
    return std::clamp(end, lastTouch.at.time + shortestRunOn, lastTouch.at.time + longestRunOn);
}

/// A move goes on where an opponent wins the ball and loses it again, but for as long as they keep it, it is theirs.
void addSplitAtTakeovers(PlayedMove move, std::vector<PlayedMove>& played) {
    for (auto touch = move.touches.begin() + 1; move.touches.end() - touch > 1; ++touch) {
        const Event& won = **touch;
        const Event& back = *touch[1];
        if (won.type != EventType::Recovery || won.team != opponentOf(move.team) || back.team != move.team ||
            back.at.time - won.at.time < shortestControl)
            continue;
        played.push_back(
            {move.team, {move.touches.begin(), touch}, {move.span.period, move.span.begin, won.at.time}, true});
        played.push_back({won.team, {&won}, {move.span.period, won.at.time, back.at.time}, true});
        move.span.begin = back.at.time;
        touch = move.touches.erase(move.touches.begin(), touch + 1);
    }
    played.push_back(std::move(move));
}

std::vector<PlayedMove> playedMoves(const CountedMatch& match, const std::set<int>& periods) {
    std::vector<Move> moves = movesOf(match.counted);
    // Some labels have the taker of a restart "recover" the dead ball first.
    const auto twins =
        std::unique(moves.rbegin(), moves.rend(), [](const Move& a, const Move& b) { return a.begin == b.begin; });
    moves.erase(moves.begin(), twins.base());
    const Stretches play = trackedPlay(match, periods);
    std::vector<PlayedMove> played;
    auto event = match.counted.begin();
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        PlayedMove now{.team = move->team};
        const Event* stop = nullptr;
        for (; event != match.counted.end() && (*event)->at <= move->last; ++event) {
            const bool opens = (*event)->team == move->team && (*event)->setPiece == move->restart;
            if ((*event)->at >= move->begin && isOnBall(**event) && (opens || !now.touches.empty()))
                now.touches.push_back(*event);
            else if (stopsPlay(**event) && !now.touches.empty())
                stop = *event;
        }
        if (now.touches.empty() || now.team == Team::None || !periods.contains(move->begin.period))
            continue;
        const Event& last = *now.touches.back();
        const Move* next = move + 1 != moves.end() && move[1].begin.period == last.at.period ? &move[1] : nullptr;
        now.goesOn = next && next->begin <= move->last + 1 && next->restart == SetPiece::None && !stop &&
                     next->team != Team::None && last.outcome != Outcome::Out;
        const Micros end = now.goesOn ? next->begin.time : endOfPlay(last, stop, play);
        now.span = {last.at.period, move->begin.time, next ? std::min(end, next->begin.time) : end};
        addSplitAtTakeovers(std::move(now), played);
    }
    return played;
}

/// Some feeds list no receptions, so that a player's time on the ball must be told from the pass before.
void receive(Hold& hold, const Hold& passer, int sign) {
    const Event& pass = *passer.last;
    hold.isReceived = pass.type == EventType::Pass && pass.outcome == Outcome::Complete;
    if (!hold.isReceived || !releasesBall(*hold.first) || !pass.endPlace.known() || !pass.place.known())
        return;
    hold.begin = std::clamp(arrivalOf(pass), pass.at.time, hold.begin);
    hold.from = pass.endPlace * sign;
}

/// An opponent's touch ends a spell, although the move may go on.
std::vector<Spell> spellsOf(const PlayedMove& move, int sign) {
    std::vector<Spell> spells;
    bool isOpen = false;
    const auto close = [&](Micros end, bool isLost) {
        if (!std::exchange(isOpen, false))
            return;
        spells.back().span.end = end;
        Hold& hold = spells.back().holds.back();
        spells.back().endsInLoss = isLost && hold.last->type != EventType::Shot;
        if (!releasesBall(*hold.last))
            hold.end = end;
    };
    for (const Event* touch : move.touches) {
        if (touch->team == opponentOf(move.team))
            close(touch->at.time, touch->type == EventType::Recovery);
        if (touch->team != move.team)
            continue;
        if (!std::exchange(isOpen, true))
            spells.push_back({.span = {touch->at.period, touch->at.time, touch->at.time}});
        std::vector<Hold>& holds = spells.back().holds;
        const Point place = touch->place * sign;
        if (holds.empty() || holds.back().player != touch->player || releasesBall(*holds.back().last)) {
            holds.push_back({.player = touch->player, .begin = touch->at.time, .from = place, .first = touch});
            if (holds.size() > 1)
                receive(holds.back(), holds[holds.size() - 2], sign);
        }
        holds.back().end = touch->at.time;
        holds.back().to = place;
        holds.back().last = touch;
    }
    close(move.span.end, move.goesOn);
    return spells;
}

/// The tracking may show that the ball has run away from a player whose touch is the last for a while.
bool keepsBall(const Match& match, const Hold& hold) {
    if (hold.end - hold.begin < shortestControl || hold.last->type == EventType::Touch ||
        hold.last->type == EventType::Clearance)
        return false;
    const PeriodTracks* tracks = match.tracks(hold.first->at.period);
    const PlayerTrack* track = tracks ? tracks->find(hold.first->playerKey()) : nullptr;
    const Micros time = hold.begin + shortestControl;
    return !track || releasesBall(*hold.last) ||
           !(distance(tracks->placeAt(*track, time), tracks->placeAt(tracks->ball, time)) > playingDistance);
}

bool isUnderControl(const Match& match, const std::vector<Spell>& spells) {
    for (const Spell& spell : spells)
        for (const Hold& hold : spell.holds)
            if (hold.first->setPiece != SetPiece::None || hold.last->type == EventType::Shot ||
                (hold.last->type == EventType::Pass && hold.last->outcome == Outcome::Complete) ||
                keepsBall(match, hold) || isMarkedAsCounter(*hold.last))
                return true;
    return false;
}

} // namespace

Point Possession::ballAt(Micros time) const {
    const auto later = std::ranges::upper_bound(spells, time, {}, [](const Spell& spell) { return spell.span.begin; });
    const std::vector<Hold>& holds = (later == spells.begin() ? later : later - 1)->holds;
    const auto next = std::ranges::upper_bound(holds, time, {}, &Hold::begin);
    if (next == holds.begin())
        return next->from;
    const auto between = [time](Micros begin, Point from, Micros end, Point to) {
        return from + (to - from) * (double(time - begin) / double(end - begin));
    };
    const Hold& hold = next[-1];
    if (time < hold.end)
        return between(hold.begin, hold.from, hold.end, hold.to);
    return next == holds.end() ? hold.to : between(hold.end, hold.to, next->begin, next->from);
}

Possessions possessionsOf(const CountedMatch& match) {
    Possessions result{.followedPeriods = periodsFollowed(match)};
    std::vector<Possession>& all = result.all;
    std::vector<Stretch> contests;
    bool isUnbroken = false; // play has not stopped since the last possession
    for (const PlayedMove& move : playedMoves(match, result.followedPeriods)) {
        const int sign = match.attackSign(move.team, move.span.period);
        std::vector<Spell> spells = spellsOf(move, sign);
        if (!isUnderControl(match, spells)) {
            contests.push_back(move.span);
            isUnbroken = isUnbroken && move.goesOn;
            continue;
        }
        for (std::size_t index = 0; index < spells.size(); ++index)
            contests.push_back({move.span.period, spells[index].span.end,
                                index + 1 < spells.size() ? spells[index + 1].span.begin : move.span.end});
        spells.back().endsInLoss |= move.goesOn && spells.back().holds.back().last->type != EventType::Shot;
        if (!isUnbroken || all.back().team != move.team) {
            const bool followsShot = isUnbroken && all.back().lastHold().last->type == EventType::Shot;
            if (!all.empty() && all.back().team != move.team && all.back().span().period == move.span.period) {
                const Event& last = *all.back().lastHold().last;
                all.back().endsInTurnover = isUnbroken ? !followsShot : last.outcome == Outcome::Out;
            }
            all.push_back({.team = move.team, .sign = sign, .isWonInPlay = isUnbroken, .isWonFromShot = followsShot});
        }
        std::ranges::move(spells, std::back_inserter(all.back().spells));
        isUnbroken = move.goesOn;
    }
    std::erase_if(contests, [](const Stretch& contest) { return contest.duration() <= 0; });
    result.contests = Stretches(contests);
    return result;
}

bool touchesFollowPlay(const EventList& touches, Micros played) {
    // Passes alone come to about ten a minute, and to two for a team that hardly has the ball.
    constexpr double fewestPerMinute = 4;
    constexpr double fewestOfTeamPerMinute = 1;
    const double minutes = toSeconds(played) / 60;
    const auto isFollowed = [&](Team team) {
        const auto passes = [team](const Event* touch) {
            return touch->team == team && touch->type == EventType::Pass;
        };
        return double(std::ranges::count(touches, team, &Event::team)) >= fewestOfTeamPerMinute * minutes &&
               std::ranges::any_of(touches, passes);
    };
    return double(touches.size()) >= fewestPerMinute * minutes && isFollowed(Team::Home) && isFollowed(Team::Away);
}

} // namespace rondo
