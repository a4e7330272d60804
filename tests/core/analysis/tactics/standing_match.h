#pragma once

#include "match/counted_match.h"

namespace rondo::test {

/// Four seconds in which nobody moves. Home attacks right, and its 6 has the ball on the centre spot and passes back to
/// 4 at 2 s. Home's 4, 7 and 9 are free; an opponent stands in the way to 8, one marks 10, and 11 is offside. The rest
/// are out of range. Away's last line stands 30 m from the centre, and only 9 is beyond its midfield.
inline Match standingMatch() {
    const std::vector<std::pair<const char*, Point>> home{
        {"1", {-50, 0}}, {"2", {-42, 15}}, {"3", {-42, -15}}, {"5", {-44, 0}},   {"4", {-15, 0}}, {"6", {0, 0}},
        {"7", {0, 20}},  {"8", {0, -20}},  {"9", {20, 0}},    {"10", {14, -22}}, {"11", {34, 12}}};
    const std::vector<std::pair<const char*, Point>> away{
        {"1", {50, 0}}, {"2", {30, 24}},      {"3", {30, -24}}, {"4", {30, 9}},     {"5", {30, -9}},  {"6", {8, 6}},
        {"7", {8, -6}}, {"8", {13.8, -21.5}}, {"9", {0, -10}},  {"10", {-12, -24}}, {"11", {-14, 26}}};
    PeriodTracks tracks{.rate = 5};
    Match match;
    for (const auto& [team, players] : {std::pair(Team::Home, &home), std::pair(Team::Away, &away)}) {
        for (const auto& [number, place] : *players) {
            PlayerTrack& track = tracks.players.emplace_back();
            track.key = {team, number};
            track.x.assign(20, float(place.x));
            track.y.assign(20, float(place.y));
            match.roster.push_back({.key = track.key, .goalkeeper = track.key.number == "1"});
        }
    }
    for (std::size_t frame = 0; frame < 20; ++frame) {
        tracks.times.push_back(Micros(frame) * oneSecond / 5);
        tracks.ball.set(frame, {0, 0});
    }
    match.tracking = std::make_shared<const Tracking>(Tracking{{tracks}});
    match.events = {{.at = {1, 0}, .type = EventType::Reception, .team = Team::Home, .player = "6"},
                    {.at = {1, 2 * oneSecond},
                     .type = EventType::Pass,
                     .team = Team::Home,
                     .player = "6",
                     .endPlace = {-15, 0},
                     .receiver = "4",
                     .outcome = Outcome::Complete}};
    match.orderEvents();
    match.coverContent();
    match.periods[0].homeAttacksRight = true;
    return match;
}

} // namespace rondo::test
