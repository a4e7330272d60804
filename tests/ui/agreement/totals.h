#pragma once

#include "io/read/read_match.h"
#include "io/write/export_match.h"
#include "match/goals.h"
#include "tests/support/table_text.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

// The totals that every view must agree on, and how to find them in each export.
namespace rondo::test {

struct Totals {
    using OfTeams = std::array<double, 2>;

    OfTeams goals{};
    OfTeams shots{};
    OfTeams passes{};
    OfTeams xg{};

    void add(const Event& event) {
        if (const Team scorer = scoringTeam(event); scorer != Team::None)
            ++goals[std::size_t(scorer)];
        if (event.team != Team::None) {
            shots[std::size_t(event.team)] += event.type == EventType::Shot;
            passes[std::size_t(event.team)] += event.type == EventType::Pass;
        }
    }

    /// An event as an export names it; `side` is Team::None for no team.
    void add(Team side, bool isPass, bool isShot, bool isGoal, bool isOwnGoal) {
        add({.type = isOwnGoal ? EventType::OwnGoal
                     : isShot  ? EventType::Shot
                     : isPass  ? EventType::Pass
                               : EventType::Other,
             .team = side,
             .outcome = isGoal ? Outcome::Goal : Outcome::Unknown});
    }
};

inline Team sideNamed(const QString& text) {
    return text == u"Reds" || text == u"home"    ? Team::Home
           : text == u"Blues" || text == u"away" ? Team::Away
                                                 : Team::None;
}

/// Without xG, which only the shots CSV holds.
inline Totals totalsOfExport(const QString& path, ExportFormat format) {
    Totals totals;
    const QString text = QString::fromUtf8(readFile(path, 1 << 24));
    if (format == ExportFormat::EventsCsv || format == ExportFormat::Json) {
        const Match match = readMatch({path});
        for (const Event& event : match.events)
            totals.add(event);
    } else if (format == ExportFormat::Sportscode) {
        for (const QString& instance : text.split("<instance>").mid(1)) {
            const QString code = instance.section("<code>", 1).section('<', 0, 0);
            totals.add(sideNamed(instance.section("<group>Team</group>", 1).section("<text>", 1).section('<', 0, 0)),
                       code == u"Pass", code == u"Shot" || code == u"Goal", code == u"Goal", code == u"Own goal");
        }
    } else if (format == ExportFormat::Spadl) {
        const QStringList passes{"pass",           "cross",        "throw_in",         "goalkick",
                                 "corner_crossed", "corner_short", "freekick_crossed", "freekick_short"};
        for (const TableRow& row : rowsOfText(text, ','))
            totals.add(sideNamed(row.at("team_id")), passes.contains(row.at("type_name")),
                       row.at("type_name").startsWith("shot"), row.at("result_name") == u"success",
                       row.at("result_name") == u"owngoal");
    } else {
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            const QJsonValue event = QJsonDocument::fromJson(line.toUtf8()).object().value("event");
            totals.add(sideNamed(event["team_id"].toString()), event["type"] == "pass", event["type"] == "shot",
                       event["is_successful"].toBool(), event["outcome_type"] == "own_goal");
        }
    }
    return totals;
}

} // namespace rondo::test
