#pragma once

#include "match/counted_match.h"

namespace rondo::test {

/// Forty seconds, as bare labels with places. Home plays 4-6-9 and scores; Away kicks off and loses the ball to 6,
/// whose pass is cut out; Away 7 then scores an own goal. The shot has id 5.
inline Match smallMatch() {
    using enum EventType;
    Match match;
    const auto add = [&](double seconds, EventType type, Team team, const char* player, Point place) -> Event& {
        match.events.push_back(
            {.at = {1, fromSeconds(seconds)}, .type = type, .team = team, .player = player, .place = place});
        return match.events.back();
    };
    add(0, Pass, Team::Home, "4", {-30, 0});
    add(1, Reception, Team::Home, "6", {-10, 10});
    add(3, Pass, Team::Home, "6", {0, 10}).labels = {{"Foot", "Left"}, {"Foot", "Left"}, {"", "Key"}};
    add(5, Reception, Team::Home, "9", {40, 0});
    add(6, Shot, Team::Home, "9", {42, 0}).endTime = 7 * oneSecond;
    add(30, Pass, Team::Away, "7", {0, 0}).setPiece = SetPiece::KickOff;
    add(33, Recovery, Team::Home, "6", {5, 5});
    add(34, Pass, Team::Home, "6", {6, 5});
    add(36, Recovery, Team::Away, "7", {30, 5});
    add(40, OwnGoal, Team::Away, "7", {45, 0});
    match.orderEvents();
    match.coverContent();
    return *countMatch(match);
}

} // namespace rondo::test
