#pragma once

#include "match/match.h"

namespace rondo::test {

/// Two tracked halves of 100 s at 2 Hz in which the ball rolls along y = 1 from x = -20 at 0.25 m a frame, and a few
/// events of each half. The home team attacks right and then left.
inline Match twoHalves() {
    Match match;
    match.date = "2024-03-09";
    match.teams = {TeamInfo{"North, \"FC\"", 0xC8102E, "N1"}, TeamInfo{"South"}};
    match.roster = {{.key = {Team::Home, "7"}, .name = "=1+1", .providerId = "P7"},
                    {.key = {Team::Home, "9"}, .name = "<b>Ø'Neil</b>"},
                    {.key = {Team::Away, "1"}, .goalkeeper = true}};
    auto tracking = std::make_shared<Tracking>();
    for (const int period : {1, 2}) {
        PeriodTracks tracks{.period = period, .rate = 2};
        tracks.players.resize(3);
        for (std::size_t frame = 0; frame < 200; ++frame) {
            tracks.times.push_back(Micros(frame) * oneSecond / 2);
            tracks.ball.set(frame, {-20 + 0.25 * double(frame), 1});
            for (std::size_t index = 0; index < 3; ++index) {
                tracks.players[index].key = match.roster[index].key;
                tracks.players[index].set(frame, {(period == 1 ? 1 : -1) * (-20 + 30 * double(index)), 0.5});
            }
        }
        tracking->periods.push_back(tracks);
    }
    match.tracking = tracking;
    match.events = {
        {.at = {1, 2 * oneSecond},
         .type = EventType::Pass,
         .team = Team::Home,
         .player = "7",
         .place = {0, 0},
         .endTime = 3'500'000,
         .endPlace = {10.5, -6.8},
         .receiver = "9",
         .outcome = Outcome::Complete,
         .setPiece = SetPiece::KickOff},
        {.at = {1, 3'500'000}, .type = EventType::Reception, .team = Team::Home, .player = "9"},
        {.at = {1, 8 * oneSecond},
         .type = EventType::Shot,
         .team = Team::Home,
         .player = "9",
         .place = {42, 0},
         .outcome = Outcome::Goal,
         .shot = ShotDetails{.bodyPart = "Left Foot",
                             .firstTime = false,
                             .freezeFrame = {{{50, 1}, false, true}},
                             .providerXg = 0.25}},
        {.at = {2, 10 * oneSecond},
         .type = EventType::Pass,
         .team = Team::Home,
         .player = "7",
         .source = Source::Detected,
         .place = {21, 17},
         .outcome = Outcome::Lost,
         .cross = true,
         .confidence = 0.75,
         .review = Review::Accepted},
        {.at = {2, 20 * oneSecond},
         .team = Team::Away,
         .endTime = 26 * oneSecond,
         .code = "-High press",
         .labels = {{"Zone", "07"}, {"Zone", "a|b: c"}, {"", "@all"}},
         .note = "two\nlines;=2"},
    };
    match.orderEvents();
    match.coverContent();
    return match;
}

} // namespace rondo::test
