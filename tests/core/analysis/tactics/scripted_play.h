#pragma once

#include "analysis/figures/match_figures.h"
#include "analysis/measure.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"

#include <QStringList>

namespace rondo::test {

inline PlayerKey home(int number) {
    return {Team::Home, QString::number(number)};
}

inline PlayerKey away(int number) {
    return {Team::Away, QString::number(number)};
}

/// A scene whose answers are known. Home attacks right, and both teams stand in a 4-4-2 until they are moved: 1 in
/// goal, 2 to 5 at 30 m from the halfway line, 6 to 9 at 15 m, and 10 and 11 at 3 m. Each line of four is at y = 20, 7,
/// -7 and -20, and the forwards at 6 and -6. Times are in seconds from 0.
class ScriptedPlay {
public:
    ScriptedPlay() {
        for (const Team team : {Team::Home, Team::Away}) {
            const double side = team == Team::Home ? -1 : 1;
            const auto key = [team](int number) { return PlayerKey{team, QString::number(number)}; };
            constexpr std::array<double, 4> across{20, 7, -7, -20};
            stand(key(1), {50 * side, 0});
            for (int index = 0; index < 4; ++index) {
                stand(key(2 + index), {30 * side, across[std::size_t(index)]});
                stand(key(6 + index), {15 * side, across[std::size_t(index)]});
            }
            stand(key(10), {3 * side, 6});
            stand(key(11), {3 * side, -6});
        }
    }

    void stand(const PlayerKey& player, Point place) { paths_[player] = {{begin, place}}; }
    /// Moves all of a team's outfield players along x.
    void shift(Team team, double metres) {
        for (auto& [player, path] : paths_)
            if (player.team == team && player.number != "1")
                path.front().second.x += metres;
    }
    /// In a straight line at an even speed. A player's runs are given in order of time.
    void run(const PlayerKey& player, double from, double until, Point to) {
        auto& path = paths_[player];
        path.emplace_back(from, path.back().second);
        path.emplace_back(until, to);
    }
    /// The reference lasts until the next event is added.
    Event& add(double time, EventType type, const PlayerKey& player, SetPiece restart = SetPiece::None) {
        return events_.emplace_back(Event{.at = {1, fromSeconds(time)},
                                          .type = type,
                                          .team = player.team,
                                          .player = player.number,
                                          .setPiece = restart});
    }
    /// A complete one.
    void pass(double time, const PlayerKey& from, const PlayerKey& to, double arrival,
              SetPiece restart = SetPiece::None) {
        add(time, EventType::Pass, from, restart);
        add(arrival, EventType::Reception, to);
    }

    /// Before time 0 each team plays a few passes, so that the events count as following the play.
    Match match(double seconds, bool withTracking = true) const {
        ScriptedPlay play = *this;
        for (const auto& [time, key] : {std::pair(begin, &home), std::pair(begin + 4, &away)}) {
            play.pass(time, key(1), key(3), time + 1, SetPiece::GoalKick);
            play.pass(time + 1, key(3), key(4), time + 2);
            play.add(time + 2.5, EventType::Out, {});
        }
        Match match;
        match.events = play.events_;
        match.orderEvents();
        Path ball;
        for (Event& event : match.events)
            if (!event.player.isEmpty())
                ball.emplace_back(toSeconds(event.at.time),
                                  event.place = along(paths_.at(event.playerKey()), toSeconds(event.at.time)));
        PeriodTracks tracks{.rate = 10};
        for (const auto& [player, path] : paths_) {
            tracks.players.push_back({{}, player});
            match.roster.push_back({.key = player, .goalkeeper = player.number == "1"});
        }
        for (std::size_t frame = 0; begin + double(frame) / 10 < seconds; ++frame) {
            const double time = begin + double(frame) / 10;
            tracks.times.push_back(fromSeconds(time));
            tracks.ball.set(frame, along(ball, time));
            tracks.ball.status.push_back(time < 0 ? BallStatus::Dead : BallStatus::Alive);
            for (PlayerTrack& track : tracks.players)
                track.set(frame, along(paths_.at(track.key), time));
        }
        match.periods = {{.span = tracks.span()}};
        if (withTracking)
            match.tracking = std::make_shared<const Tracking>(Tracking{{tracks}});
        return match;
    }

    CountedPtr measure(double seconds, bool withTracking = true) const {
        return measured(countMatch(match(seconds, withTracking)));
    }

private:
    using Path = std::vector<std::pair<double, Point>>;

    static constexpr double begin = -30;

    static Point along(const Path& path, double time) {
        const auto next = std::ranges::upper_bound(path, time, {}, &Path::value_type::first);
        if (next == path.begin() || next == path.end())
            return (next == path.begin() ? path.front() : path.back()).second;
        const auto& [since, from] = next[-1];
        return from + (next->second - from) * ((time - since) / (next->first - since));
    }

    std::map<PlayerKey, Path> paths_;
    std::vector<Event> events_;
};

/// The moments of a MomentKind or Phase from time 0 on, such as "home 7 at 2: By a pass, Through midfield", with their
/// times rounded to seconds.
inline QStringList told(const CountedPtr& match, auto kind) {
    QStringList lines;
    for (const Event* moment : momentsOf(*match, kind)) {
        QStringList labels;
        for (const Label& label : moment->labels)
            labels << label.text;
        if (moment->at.time >= 0)
            lines << QString("%1 %2 at %3")
                             .arg(keyOf(moment->team), moment->player)
                             .arg(std::lround(toSeconds(moment->at.time)))
                             .simplified() +
                         (labels.isEmpty() ? QString() : ": " + labels.join(", "));
    }
    return lines;
}

inline double figureOf(const CountedPtr& match, Team team, std::string_view key, const Filter& filter = {}) {
    return MatchFigures(MatchFacts(match), filter).of(team).value(figureWithKey(key));
}

} // namespace rondo::test
