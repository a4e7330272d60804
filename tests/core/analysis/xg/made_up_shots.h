#pragma once

#include "base/files.h"
#include "base/random.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTime>

// Events in StatsBomb's layout and units, between the teams North and South.
namespace rondo::test {

inline QJsonObject named(const QString& name, int id = 0) {
    return {{"id", id}, {"name", name}};
}

inline QJsonObject overlaid(QJsonObject object, const QJsonObject& changes) {
    for (const QString& key : changes.keys())
        object[key] = changes[key];
    return object;
}

inline QJsonObject statsBombEvent(const QString& type, const QString& team, double seconds,
                                  const QJsonObject& fields = {}) {
    const int teamId = team == "North" ? 1 : 2;
    return overlaid({{"id", QString("%1-%2").arg(type).arg(seconds)},
                     {"period", 1},
                     {"timestamp", QTime(0, 0).addMSecs(qRound(1000 * seconds)).toString("hh:mm:ss.zzz")},
                     {"type", named(type)},
                     {"play_pattern", named("Regular Play")},
                     {"team", named(team, teamId)},
                     {"player", named("Striker " + team, 100 + teamId)},
                     {"position", named("Center Forward")},
                     {"location", QJsonArray{108, 40}}},
                    fields);
}

inline QJsonObject opponentAt(double x, double y, const QString& position = "Center Back") {
    return {{"location", QJsonArray{x, y}}, {"position", named(position)}, {"teammate", false}};
}

inline QJsonObject statsBombShot(const QString& team, double seconds, const QString& outcome,
                                 const QJsonObject& details = {}, const QJsonObject& fields = {}) {
    const QJsonObject shot{{"statsbomb_xg", 0.25},
                           {"outcome", named(outcome)},
                           {"type", named("Open Play")},
                           {"body_part", named("Right Foot")},
                           {"technique", named("Normal")},
                           {"freeze_frame", QJsonArray{opponentAt(119, 40, "Goalkeeper"), opponentAt(112, 42)}}};
    return statsBombEvent("Shot", team, seconds, overlaid(fields, {{"shot", overlaid(shot, details)}}));
}

inline QString writeJson(const QString& path, const QJsonArray& content) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, QJsonDocument(content).toJson(QJsonDocument::Compact));
    return path;
}

/// Matches 1 to `count` with 40 shots each, whose chance falls with the distance alone and is given as the provider's
/// xG. The even ones are the women's Cup, and the odd ones the men's League.
inline QString writeShotSeason(const QString& folder, int count) {
    Random random(1);
    QByteArray list = "match_id,competition,gender,home,away\n";
    for (int match = 1; match <= count; ++match) {
        QJsonArray events;
        for (int shot = 0; shot < 40; ++shot) {
            const double x = random.uniform(92, 117);
            const double y = random.uniform(28, 52);
            const double chance = 1 / (1 + std::exp(0.25 * std::hypot(120 - x, 40 - y) - 2.5));
            events << statsBombShot(
                shot % 2 == 0 ? "North" : "South", 60 * shot, random.chance(chance) ? "Goal" : "Saved",
                {{"statsbomb_xg", chance}, {"body_part", named(random.chance(0.5) ? "Left Foot" : "Right Foot")}},
                {{"id", QString("%1-%2").arg(match).arg(shot)}, {"location", QJsonArray{x, y}}});
        }
        writeJson(QString("%1/events/%2.json").arg(folder).arg(match), events);
        list += QByteArray::number(match) + (match % 2 == 0 ? ",Cup,female" : ",League,male") + ",North,South\n";
    }
    writeFile(folder + "/matches.csv", list);
    return folder;
}

} // namespace rondo::test
