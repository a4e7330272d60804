#pragma once

#include "io/project/project_file.h"
#include "library/open/resolve.h"
#include "match/identity.h"
#include "tests/support/test.h"

#include <QDate>

#include <random>

namespace rondo::test {

/// A match of 300 random events in which each team has players 1 to 4 and takes `corners` corners. `day` seeds it and
/// dates it.
inline Match leagueMatch(const QString& home, const QString& away, int day, int corners = 2) {
    Match match;
    match.id = QString("league:%1").arg(day);
    match.date = QDate(2024, 8, 1).addDays(day).toString(Qt::ISODate);
    match.competition = "League";
    match.teams = {TeamInfo{home}, TeamInfo{away}};
    const QStringList positions{"Goalkeeper", "Defender", "Forward", "Forward"};
    for (const Team team : {Team::Home, Team::Away})
        for (int number = 1; number <= 4; ++number)
            match.roster.push_back({.key = {team, QString::number(number)},
                                    .name = QString("%1 %2").arg(match.teamName(team), QChar('A' + number - 1)),
                                    .position = positions[number - 1],
                                    .starts = true});
    std::mt19937 random{unsigned(day)};
    const auto below = [&](unsigned count) { return int(random() % count); };
    const auto place = [&] { return Point{below(101) * 1.05 - 52.5, below(101) * 0.68 - 34}; };
    for (int index = 0; index < 300; ++index) {
        Event event{.at = {1 + index / 150, index % 150 * 3 * oneSecond},
                    .type = EventType::Pass,
                    .team = Team(index / 5 % 2),
                    .player = QString::number(1 + below(4)),
                    .source = Source::Provider,
                    .place = place(),
                    .endPlace = place(),
                    .outcome = index % 5 == 4 ? Outcome::Lost : Outcome::Complete,
                    .providerId = QString("%1/%2").arg(day).arg(index)};
        if (index % 5 == 0 && index < 10 * corners)
            event.setPiece = SetPiece::Corner;
        if (index % 5 == 4 && below(3) == 0) {
            event.type = EventType::Shot;
            event.outcome = below(5) == 0 ? Outcome::Goal : Outcome::Saved;
        }
        if (below(9) == 0)
            event.labels = {{"Height", below(2) == 0 ? "High" : "Low"}};
        if (index % 5 == 2 && below(8) == 0)
            event.review = Review::Rejected;
        match.events.push_back(event);
    }
    match.events.push_back({.at = {1, 20 * oneSecond}, .team = Team::Home, .code = "Press"});
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    return match;
}

inline ListedMatch storedMatch(const Match& match) {
    const QString path = scratchPath("round.rondo");
    writeProject(path, match);
    return {match.displayTitle(), {path}};
}

/// Reds, Blues and Greens play each other twice, on days 1 to 6. Reds play on days 1, 3, 4 and 6, at home on 1 and 6.
inline std::vector<ListedMatch> smallLeague() {
    const QStringList teams{"Reds", "Blues", "Greens"};
    std::vector<ListedMatch> matches;
    for (int day = 0; day < 6; ++day)
        matches.push_back(
            storedMatch(leagueMatch(teams[(day + day / 3) % 3], teams[(day + 1 - day / 3) % 3], day + 1)));
    return matches;
}

} // namespace rondo::test
