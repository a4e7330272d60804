#include "simulate/game.h"

#include "simulate/play_figures.h"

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

const Deciles& waitBefore(SetPiece restart) {
    switch (restart) {
    case SetPiece::ThrowIn: return throwInWait;
    case SetPiece::FreeKick: return freeKickWait;
    case SetPiece::KickOff:
    case SetPiece::Penalty: return kickOffWait;
    default: return cornerWait;
    }
}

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
    for (const Footballer& player : players_)
        truth.players.emplace_back().key = player.key;
    const auto ticks = std::size_t(period_.span.duration() / fromSeconds(tick));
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
            truth.players[index].x.push_back(float(player.place.x));
            truth.players[index].y.push_back(float(player.place.y));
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

    if (inHands_)
        ball_.place = ball_.place + (owner_->place + Point{0.3 * owner_->sign, 0} - ball_.place) * 0.2;
    else
        ball_.advance(tick);
    if (phase_ != Phase::Dead)
        checkLines();
}

void Game::stepDeadBall() {
    const Point toSpot = spot_ - ball_.place;
    if (now_ < since_ + 1.2) {
        if (!pitch_.contains(ball_.place, 2))
            ball_.velocity = ball_.velocity * 0.7; // the net, or the boards
        ball_.advance(tick);
    } else if (toSpot.length() > 0.01) {
        const double speed = std::clamp(toSpot.length() / std::max(0.5, until_ - now_ - 2), 2.5, 12.0);
        ball_ = {.place = ball_.place + unit(toSpot) * std::min(toSpot.length(), speed * tick)};
    } else if (now_ >= until_ && distance(owner_->place, spot_) < 0.9) {
        ball_.z = restart_ == SetPiece::ThrowIn ? 2.1 : 0;
        kick(*owner_, restart_);
        ball_.advance(tick);
    }
}

void Game::checkLines() {
    const Point at = ball_.place;
    const bool thrownIn =
        now_ < since_ + 0.5 && dot(ball_.velocity, {0, at.y}) < 0 && std::abs(at.x) < pitch_.length / 2;
    if (pitch_.contains(at, 0.11) || thrownIn)
        return;
    const int end = at.x > 0 ? 1 : -1;
    const double side = at.y > 0 ? 1 : -1;
    const Team other = opponentOf(owner_->key.team);
    const Team defending = owner_->sign == end ? other : owner_->key.team;
    const bool overGoalLine = std::abs(at.x) > pitch_.length / 2;
    const bool inGoal = overGoalLine && std::abs(at.y) < Pitch::goalWidth / 2 && ball_.z < Pitch::goalHeight;
    Event* kick = endKick();
    const bool shot = kick && kick->type == EventType::Shot;
    if (inGoal && !shot) { // only shots score: anything else comes back off the frame or the keeper's line
        ball_.velocity = {-0.3 * ball_.velocity.x, ball_.velocity.y};
        ball_.place.x = end * pitch_.length / 2;
        return;
    }
    if (kick)
        kick->outcome = !shot ? Outcome::Out : inGoal ? Outcome::Goal : Outcome::OffTarget;
    if (inGoal) {
        stopPlay(SetPiece::KickOff, defending, {0, 0});
        return;
    }
    log(EventType::Out, *owner_);
    if (!overGoalLine)
        stopPlay(SetPiece::ThrowIn, other, {std::clamp(at.x, -50.0, 50.0), side * (pitch_.width / 2 + 0.1)});
    else if (defending == other)
        stopPlay(SetPiece::GoalKick, other, {end * (pitch_.length / 2 - 5.3), side * random_.uniform(0, 8)});
    else
        stopPlay(SetPiece::Corner, other, {end * (pitch_.length / 2 - 0.5), side * (pitch_.width / 2 - 0.5)});
}

void Game::stopPlay(SetPiece restart, Team team, Point spot) {
    phase_ = Phase::Dead;
    restart_ = restart;
    attacking_ = team;
    spot_ = spot;
    kick_.reset();
    inHands_ = false;
    since_ = now_;
    const double least = restart == SetPiece::ThrowIn || restart == SetPiece::FreeKick ? 3 : 11;
    until_ = now_ + std::max(least, waitBefore(restart).at(random_.uniform()) * settings_.stoppages);
    owner_ = restart == SetPiece::GoalKick ? &players_[team == Team::Home ? 0 : 11] : &nearestOf(team, spot, true);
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
