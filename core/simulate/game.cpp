#include "simulate/game.h"

#include "match/pitch_zones.h"

#include <algorithm>

namespace rondo::simulation {
namespace {

struct Slot {
    int number;
    Point place;
};

using Formation = std::array<Slot, 11>;

// clang-format off
constexpr Formation fourThreeThree{{{1, {0, 0}}, {2, {0.1, -23}}, {4, {0, -8}}, {5, {0, 8}}, {3, {0.1, 23}},
    {6, {0.35, 0}}, {8, {0.55, -11}}, {10, {0.6, 11}}, {7, {0.88, -23}}, {11, {0.88, 23}}, {9, {1, 0}}}};
constexpr Formation fourFourTwo{{{1, {0, 0}}, {2, {0.1, -23}}, {4, {0, -8}}, {5, {0, 8}}, {3, {0.1, 23}},
    {6, {0.42, -7}}, {8, {0.48, 7}}, {7, {0.65, -24}}, {11, {0.65, 24}}, {10, {0.9, 6}}, {9, {1, -5}}}};
// clang-format on

constexpr double ballRadius = 0.11;

} // namespace

Game::Game(const SimulationSettings& settings, const Period& period, Random& random)
    : settings_(settings), period_(period), random_(random) {
    for (const Team team : {Team::Home, Team::Away}) {
        for (const Slot& slot : team == Team::Home ? fourThreeThree : fourFourTwo) {
            Footballer& player = players_.emplace_back();
            player.key = {team, QString::number(slot.number)};
            player.keeper = slot.number == 1;
            player.sign = (team == Team::Home) == period.homeAttacksRight ? 1 : -1;
            player.slot = slot.place;
        }
    }
    attacking_ = period.number() % 2 == 1 ? Team::Home : Team::Away;
    owner_ = &players_[attacking_ == Team::Home ? 10 : 21];
    until_ = 1;
    since_ = -10;
    for (Footballer& player : players_)
        player.place = restartPlace(player);
}

PeriodTracks Game::play(const Progress& progress) {
    PeriodTracks truth;
    truth.period = period_.number();
    truth.rate = 1 / tick;
    const auto ticks = std::size_t(period_.span.duration() / fromSeconds(tick));
    for (const Footballer& player : players_)
        truth.players.push_back({{0, std::vector<float>(ticks), std::vector<float>(ticks)}, player.key});
    for (std::size_t frame = 0; frame < ticks; ++frame) {
        now_ = double(frame) * tick;
        if (frame % 4096 == 0)
            progress.report(double(frame) / double(ticks));
        if (frame % 8 == 0)
            steer();
        truth.times.push_back(fromSeconds(now_));
        truth.ball.set(frame, ball_.place);
        truth.ball.z.push_back(float(ball_.z));
        stepBall();
        truth.ball.status.push_back(phase_ == Phase::Dead ? BallStatus::Dead : BallStatus::Alive);
        for (std::size_t index = 0; index < players_.size(); ++index) {
            Footballer& player = players_[index];
            truth.players[index].x[frame] = float(player.place.x);
            truth.players[index].y[frame] = float(player.place.y);
            player.velocity = player.velocity + (player.wanted - player.velocity) * (tick / agility);
            player.place = player.place + player.velocity * tick;
        }
    }
    return truth;
}

void Game::stepBall() {
    if (phase_ == Phase::Dead) {
        stepDeadBall();
        return;
    }
    if (phase_ == Phase::Loose)
        contestLooseBall();
    else if (now_ < nextTouch_)
        contestHeldBall();
    else if (now_ < until_ - tick)
        dribble();
    else
        kick(*owner_, SetPiece::None);

    if (inHands_) {
        ball_.place = ball_.place + (owner_->place + Point{0.3 * owner_->sign, 0} - ball_.place) * 0.2;
        return;
    }
    ball_.advance(tick);
    if (phase_ != Phase::Dead)
        checkLines();
}

void Game::checkLines() {
    const Point at = ball_.place;
    const bool thrownIn =
        now_ < since_ + 0.5 && dot(ball_.velocity, {0, at.y}) < 0 && std::abs(at.x) < pitch_.length / 2;
    if (pitch_.contains(at, ballRadius) || thrownIn)
        return;
    const int end = at.x > 0 ? 1 : -1;
    const double side = at.y > 0 ? 1 : -1;
    const Team other = opponentOf(owner_->key.team);
    const Team defending = owner_->sign == end ? other : owner_->key.team;
    const bool overGoalLine = std::abs(at.x) > pitch_.length / 2;
    if (overGoalLine && hitsFrame())
        return;
    if (overGoalLine && std::abs(at.y) < Pitch::goalWidth / 2 && ball_.z < Pitch::goalHeight) {
        awardGoal(defending);
        return;
    }
    if (Event* kick = endKick())
        kick->outcome = kick->type == EventType::Shot ? Outcome::OffTarget : Outcome::Out;
    log(EventType::Out, *owner_);
    if (!overGoalLine)
        stopPlay(SetPiece::ThrowIn, other, {std::clamp(at.x, -50.0, 50.0), side * (pitch_.width / 2 + 0.1)});
    else if (defending == other)
        stopPlay(SetPiece::GoalKick, other, {end * (pitch_.length / 2 - 5.3), side * random_.uniform(0, 8)});
    else
        stopPlay(SetPiece::Corner, other, {end * (pitch_.length / 2 - 0.5), side * (pitch_.width / 2 - 0.5)});
}

/// Sends a shot that was bound for a post back into play.
bool Game::hitsFrame() {
    if (fate_ != Fate::Post)
        return false;
    endKick()->outcome = Outcome::OffTarget;
    kick_.reset();
    fate_ = Fate::Open;
    const double end = std::copysign(1.0, ball_.place.x);
    ball_.place.x = end * pitch_.length / 2;
    ball_.velocity =
        turned({-end * ball_.velocity.length() * random_.uniform(0.3, 0.6), 0}, random_.uniform(-1.2, 1.2));
    return true;
}

/// Whatever touch put the ball into the goal becomes the shot or the own goal, as providers list it.
void Game::awardGoal(Team conceding) {
    if (phase_ == Phase::Held)
        log(EventType::Unclear, *owner_);
    kick_ = events_.size() - 1;
    Event& touch = *endKick();
    const bool own = touch.team == conceding;
    touch.type = own ? EventType::OwnGoal : EventType::Shot;
    touch.outcome = own ? Outcome::Unknown : Outcome::Goal;
    touch.cross = false;
    stopPlay(SetPiece::KickOff, conceding, {0, 0});
}

void Game::awardFoul(const Footballer& offender) {
    log(EventType::Foul, offender);
    const bool penalty = inRightPenaltyArea(ball_.place * -offender.sign, pitch_);
    const Point penaltySpot{-offender.sign * (pitch_.length / 2 - Pitch::penaltySpotDistance), 0};
    stopPlay(penalty ? SetPiece::Penalty : SetPiece::FreeKick, opponentOf(offender.key.team),
             penalty ? penaltySpot : ball_.place);
}

void Game::awardOffside(const Footballer& offender) {
    if (Event* kick = endKick())
        kick->outcome = Outcome::Lost;
    log(EventType::Offside, offender);
    stopPlay(SetPiece::FreeKick, opponentOf(offender.key.team), offender.place - offender.velocity * 0.5);
}

/// Returns how far forward `attackers` may be: level with the ball or the second-last opponent, or in their own half.
double Game::offsideLine(Team attackers) const {
    double last = 0;
    double secondLast = 0;
    int sign = 1;
    for (const Footballer& player : players_) {
        if (player.key.team == attackers)
            continue;
        sign = -player.sign;
        const double depth = player.place.x * sign;
        secondLast = std::max(secondLast, std::min(last, depth));
        last = std::max(last, depth);
    }
    return std::max(secondLast, ball_.place.x * sign);
}

Event& Game::log(EventType type, const Footballer& player) {
    Event& event = events_.emplace_back();
    event.at = {period_.number(), fromSeconds(now_)};
    event.type = type;
    event.team = player.key.team;
    event.player = player.key.number;
    event.place = ball_.place;
    return event;
}

/// Ends the pass or shot under way here and now, and returns it for its outcome to be set; null where there is none.
Event* Game::endKick() {
    if (!kick_)
        return nullptr;
    Event& event = events_[*kick_];
    event.endTime = fromSeconds(now_);
    event.endPlace = ball_.place;
    return &event;
}

} // namespace rondo::simulation
