#include "simulate/rebuild_ball.h"

#include "match/complete_events.h"
#include "simulate/ball.h"
#include "simulate/play_figures.h"

#include <algorithm>

namespace rondo {
namespace {

using simulation::Ball;

constexpr double rebuiltRate = 25;

struct Waypoint {
    Micros time = 0;
    Point place;
};

/// A Catmull-Rom curve through the samples, which rounds the corners that slow data would give a run.
Point smoothPlace(const PeriodTracks& tracks, const Track& track, std::size_t frame, Micros time) {
    const Point from = track.at(frame);
    const Point to = track.at(frame + 1);
    if (!tracks.continuesAfter(frame) || !to.known())
        return time == tracks.times[frame] ? from : Point{};
    const double share = double(time - tracks.times[frame]) / double(tracks.times[frame + 1] - tracks.times[frame]);
    const Point step = to - from;
    const Point bendFrom = (step - (from - track.at(frame - 1))) / 2;
    const Point bendTo = (track.at(frame + 2) - to - step) / 2;
    const Point bend = bendFrom * (1 - share) + bendTo * share;
    return from + step * share - (bend.known() ? bend * (share * (1 - share)) : Point{0, 0});
}

class BallRebuilder {
public:
    BallRebuilder(const PeriodTracks& source, BallModel ballModel, bool simulated, Random& random)
        : source_(source), physical_(ballModel == BallModel::Physical), simulated_(simulated), random_(random) {
        rebuilt_.period = source.period;
        rebuilt_.rate = rebuiltRate;
        for (Micros time = source.times.front(); time <= source.times.back(); time += rebuilt_.frameInterval())
            rebuilt_.times.push_back(time);
        std::vector<std::size_t> frames;
        for (const Micros time : rebuilt_.times)
            frames.push_back(source.frameAt(time));
        for (const PlayerTrack& player : source.players) {
            rebuilt_.players.emplace_back().key = player.key;
            for (std::size_t frame = 0; frame < frames.size(); ++frame)
                rebuilt_.players.back().set(frame, smoothPlace(source, player, frames[frame], rebuilt_.times[frame]));
        }
        rebuilt_.ball.x.assign(frames.size(), float(unknownValue));
        rebuilt_.ball.y = rebuilt_.ball.x;
        rebuilt_.ball.z.assign(frames.size(), 0);
        rebuilt_.ball.status.assign(frames.size(), BallStatus::Alive);
    }

    PeriodTracks rebuild(const std::vector<const Event*>& touches) {
        Waypoint from;
        for (std::size_t index = 0; index < touches.size(); ++index) {
            const Event& touch = *touches[index];
            const bool sameTouch = index > 0 && touch.at == touches[index - 1]->at;
            const Waypoint to = sameTouch ? from : Waypoint{touch.at.time, touchPlace(touch) + footOffset()};
            const auto next = index + 1 < touches.size() ? touches[index + 1] : nullptr;
            const bool restart =
                touch.setPiece != SetPiece::None || (next && next->at == touch.at && next->setPiece != SetPiece::None);
            if (index > 0 && !sameTouch && from.place.known() && to.place.known())
                connect(*touches[index - 1], from, to, restart);
            from = to;
        }
        return std::move(rebuilt_);
    }

private:
    Point footOffset() {
        return physical_ ? simulation::turned({random_.uniform(0.2, random_.chance(0.1) ? 1.4 : 0.85), 0},
                                              random_.uniform(0, 6.283))
                         : Point{0, 0};
    }

    /// At the player, unless the source's ball passes well clear of them.
    Point touchPlace(const Event& touch) const {
        const PlayerTrack* track = rebuilt_.find(touch.playerKey());
        const Point player = track ? rebuilt_.placeAt(*track, touch.at.time) : Point{};
        const std::size_t frame = source_.frameAt(touch.at.time);
        const double share = toSeconds(touch.at.time - source_.times[frame]) * source_.rate;
        const Track& ball = source_.ball;
        Point nearest = source_.placeAt(ball, touch.at.time);
        for (const Point guess : {ball.at(frame) + (ball.at(frame) - ball.at(frame - 1)) * share,
                                  ball.at(frame + 1) - (ball.at(frame + 2) - ball.at(frame + 1)) * (1 - share)})
            if (!nearest.known() || distance(guess, player) < distance(nearest, player))
                nearest = guess;
        if (!player.known() || simulated_)
            return player.known() ? player : nearest;
        const double gap = distance(nearest, player);
        constexpr double atTheFeet = 0.6; // m
        constexpr double widestGap = 2;   // m
        if (std::isnan(gap) || gap <= atTheFeet)
            return player;
        return physical_ ? player + (nearest - player) * (std::min(gap, widestGap) / gap / 2) : nearest;
    }

    void connect(const Event& touch, const Waypoint& from, const Waypoint& to, bool restart) {
        std::vector<Waypoint> seen{from};
        for (std::size_t frame = source_.frameAt(from.time) + 1;
             frame < source_.frameCount() && source_.times[frame] < to.time; ++frame) {
            const bool dead = !source_.ball.status.empty() && source_.ball.status[frame] == BallStatus::Dead;
            if (restart && (dead || (seen.size() > 1 && !source_.ball.at(frame).known())))
                break;
            if (source_.ball.at(frame).known())
                seen.push_back({source_.times[frame], source_.ball.at(frame)});
        }
        if (restart) {
            follow(seen);
            fetch(seen.back(), to);
            return;
        }
        seen.push_back(to);
        const PlayerTrack* player = rebuilt_.find(touch.playerKey());
        const bool gains =
            touch.type == EventType::Reception || touch.type == EventType::Recovery || touch.type == EventType::Save;
        if (gains && player && (physical_ || simulated_))
            carry(*player, from, to);
        else if (physical_)
            fly(seen, touch.setPiece == SetPiece::ThrowIn);
        else
            follow(simulated_ ? std::vector{from, to} : seen);
    }

    template <class Place>
    void fill(Micros from, Micros to, Place place) {
        const auto duration = double(std::max<Micros>(1, to - from));
        for (std::size_t frame = rebuilt_.nearestFrame(from); frame <= rebuilt_.nearestFrame(to); ++frame) {
            const double share = std::clamp(double(rebuilt_.times[frame] - from) / duration, 0.0, 1.0);
            rebuilt_.ball.set(frame, place(frame, share));
        }
    }

    /// Straight from each waypoint to the next. A drawn ball stays unseen where its source lost it.
    void follow(const std::vector<Waypoint>& way) {
        for (std::size_t index = 1; index < way.size(); ++index) {
            const Waypoint& from = way[index - 1];
            const Waypoint& to = way[index];
            if (physical_ || simulated_ || to.time - from.time < 2 * source_.frameInterval())
                fill(from.time, to.time,
                     [&](std::size_t, double share) { return from.place + (to.place - from.place) * share; });
        }
    }

    /// The dead ball is brought to the spot and waits there.
    void fetch(const Waypoint& from, const Waypoint& to) {
        const double start = random_.uniform(0.05, 0.3);
        const double placed = random_.uniform(0.5, 0.92);
        fill(from.time, to.time, [&](std::size_t frame, double share) {
            if (share > 0 && share < 1)
                rebuilt_.ball.status[frame] = BallStatus::Dead;
            return from.place + (to.place - from.place) * std::clamp((share - start) / (placed - start), 0.0, 1.0);
        });
    }

    void carry(const PlayerTrack& player, Waypoint from, const Waypoint& to) {
        while (from.time < to.time) {
            const double seconds = physical_ ? random_.uniform(0.4, random_.chance(0.3) ? 2.4 : 1.3) : 0.2;
            Waypoint next{from.time + fromSeconds(seconds), {}};
            next.place = rebuilt_.placeAt(player, next.time) + footOffset() * 0.8;
            if (next.time > to.time - oneSecond / 3 || !next.place.known())
                next = to;
            if (physical_)
                send(from, next, false);
            else
                follow({from, next});
            from = next;
        }
    }

    /// Splits the way where the source's ball clearly turns, as at a deflection that no label names.
    void fly(const std::vector<Waypoint>& way, bool thrown) {
        const Point direction = simulation::unit(way.back().place - way.front().place);
        const auto aside = [&](const Waypoint& point) {
            return std::abs(cross(point.place - way.front().place, direction));
        };
        const auto turn = std::ranges::max_element(way, {}, aside);
        const double length = distance(way.front().place, way.back().place);
        if (aside(*turn) > 2 + 0.08 * length) {
            fly({way.begin(), turn + 1}, thrown);
            fly({turn, way.end()}, false);
            return;
        }
        const double seconds = toSeconds(way.back().time - way.front().time);
        send(way.front(), way.back(),
             thrown || (seconds > 0.8 && random_.chance(simulation::highPassShare(length) + 0.05)));
    }

    void send(const Waypoint& from, const Waypoint& to, bool high) {
        const double seconds = std::max(0.04, toSeconds(to.time - from.time));
        Ball ball{.place = from.place, .z = std::min(2.4F, rebuilt_.ball.z[rebuilt_.nearestFrame(from.time)])};
        ball.varyGrass(random_);
        if (high) {
            const double airborne = std::min(seconds * random_.uniform(0.6, 1.4), std::min(seconds, 3.4));
            ball.loftTo(from.place + (to.place - from.place) * std::pow(airborne / seconds, 0.7), airborne,
                        airborne < seconds ? 0 : random_.uniform(0, 2.5));
            ball.curl = random_.normal(0, 0.1);
        } else {
            ball.rollTo(to.place, seconds);
            ball.climb = ball.velocity.length() > 8 && random_.chance(0.3) ? random_.uniform(0.5, 2.5) : 0;
        }
        fill(from.time, to.time, [&](std::size_t frame, double) {
            const Point place = ball.place;
            rebuilt_.ball.z[frame] = float(ball.z);
            ball.advance(1 / rebuiltRate);
            return place;
        });
        const Point error = to.place - rebuilt_.ball.at(rebuilt_.nearestFrame(to.time));
        fill(from.time, to.time,
             [&](std::size_t frame, double share) { return rebuilt_.ball.at(frame) + error * share; });
    }

    const PeriodTracks& source_;
    bool physical_;
    bool simulated_; ///< the source's ball is physical, so a drawn one must not follow it
    Random& random_;
    PeriodTracks rebuilt_;
};

} // namespace

Match withRebuiltBall(const Match& match, BallModel ballModel, const TrackerSettings& tracker, std::uint64_t seed) {
    Random random(seed);
    auto tracking = std::make_shared<Tracking>();
    for (const PeriodTracks& period : match.tracking->periods) {
        std::vector<const Event*> touches;
        for (const Event& event : match.events)
            if (event.at.period == period.period &&
                (isOnBall(event) || event.type == EventType::Unclear || event.type == EventType::OwnGoal))
                touches.push_back(&event);
        tracking->periods.push_back(
            observeTracks(BallRebuilder(period, ballModel, match.simulated, random).rebuild(touches), tracker, random));
    }
    Match rebuilt = match;
    rebuilt.tracking = std::move(tracking);
    rebuilt.simulated = true;
    return rebuilt;
}

} // namespace rondo
