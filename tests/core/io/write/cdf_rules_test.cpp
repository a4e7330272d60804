#include "base/files.h"
#include "io/write/cdf.h"
#include "io/write/events_csv.h"
#include "tests/core/io/write/two_halves.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace rondo;
using namespace rondo::test;

namespace {

/// What the schemas of the Common Data Format 0.2.3 and its validator demand of the value of a key, wherever it stands.
bool isAllowed(const QString& key, const QJsonValue& value, bool inBall) {
    static const QRegularExpression snakeCase("^[a-z][a-z0-9_]*$");
    static const QRegularExpression utc(R"(^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$)");
    if (!key.contains(snakeCase))
        return false;
    if (key == u"x" || key == u"y" || key == u"x_end" || key == u"y_end")
        return value.isDouble() ? std::abs(value.toDouble()) <= (key[0] == u'x' ? 65 : 42.5) : inBall && value.isNull();
    if (key == u"fps" || key == u"jersey_number" || key.startsWith("frame_id"))
        return value.toInteger(-1) >= (key == u"fps" ? 1 : 0);
    if (key.startsWith("is_"))
        return value.isBool();
    if (value.isNull() && (key == u"sub_type" || key.startsWith("receiver_")))
        return true;
    if (key.contains("time"))
        return value.toString().contains(utc);
    if (key == u"id" || key.endsWith("_id"))
        return value.isString();
    if (key.endsWith("type") || key == u"period" || key == u"body_part")
        return value.toString().contains(snakeCase);
    return true;
}

QStringList faultsOf(const QJsonValue& value, const QString& parent = {}) {
    QStringList faults;
    for (const QJsonValue& item : value.toArray())
        faults << faultsOf(item, parent);
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        if (!isAllowed(key, object[key], parent == u"ball"))
            faults << parent + '.' + key + " = " + object[key].toVariant().toString();
        faults << faultsOf(object[key], key);
    }
    return faults;
}

QJsonArray linesOf(const QString& path) {
    QJsonArray lines;
    for (const QByteArray& line : readFile(path, 1 << 24).trimmed().split('\n'))
        lines.append(QJsonDocument::fromJson(line).object());
    return lines;
}

} // namespace

class CdfRulesTest : public QObject {
    Q_OBJECT
private slots:
    void anAwkwardMatchKeepsTheRules() {
        Match match = twoHalves();
        auto tracking = std::make_shared<Tracking>(*match.tracking);
        for (PeriodTracks& period : tracking->periods) {
            period.rate = 2.25;
            period.ball.set(5, {});
            period.ball.set(6, {80, 0});
            period.players[0].set(7, {0, -50});
        }
        match.tracking = tracking;
        for (const char* code : {"Carry", "50/50", "Presión  alta!", "Прессинг"})
            match.events.push_back({.at = {1, oneSecond}, .place = {70, -50}, .code = code});
        match.events.push_back({.at = {3, oneSecond}, .type = EventType::Card, .team = Team::Away});
        match.orderEvents();
        match.coverContent();

        const QString path = scratchPath("cup.jsonl");
        const CdfExport written = writeCdf(path, match, pointersTo(match.events));
        QCOMPARE(written.unplaced, 1);
        const QJsonArray events = linesOf(path);
        const QJsonValue metadata = QJsonDocument::fromJson(readFile(written.companions[0], 1 << 20)).object();
        QCOMPARE(faultsOf(events) + faultsOf(metadata) + faultsOf(linesOf(written.companions[1])), QStringList());
        QCOMPARE(events.size(), qsizetype(match.events.size()) - 1);
        const QStringList required =
            QString("id time period type sub_type is_successful outcome_type player_id team_id "
                    "receiver_id receiver_time x y x_end y_end body_part related_event_ids")
                .split(' ');
        for (const QJsonValue line : events)
            for (const QString& key : required)
                QVERIFY2(!line["event"][key].isUndefined(), qPrintable(key));
        QCOMPARE(events[1]["event"]["sub_type"], "code_50_50");
        QCOMPARE(events[2]["event"]["sub_type"], "presion_alta");
        QCOMPARE(metadata["meta"]["tracking"]["fps"], 2);
    }

    void theMetadataStatesTheTrueSides() {
        const Match match = twoHalves();
        const CdfExport written = writeCdf(scratchPath("cup.jsonl"), match, {});
        const QJsonValue periods =
            QJsonDocument::fromJson(readFile(written.companions[0], 1 << 20))["match"]["periods"];
        QCOMPARE(periods[0]["left_team_id"], "N1");
        QCOMPARE(periods[1].toObject(), QJsonObject({{"period", "second_half"},
                                                     {"play_direction", "left_right"},
                                                     {"left_team_id", "away"},
                                                     {"right_team_id", "N1"},
                                                     {"time_start", "2024-03-09T00:16:40.000Z"},
                                                     {"time_end", "2024-03-09T00:18:20.000Z"},
                                                     {"frame_id_start", 200},
                                                     {"frame_id_end", 399}}));
    }

    void theLineUpSaysWhoStarts() {
        Match match = twoHalves();
        match.tracking.reset();
        match.roster[1].starts = false;
        match.roster[2].starts = true;
        const CdfExport written = writeCdf(scratchPath("cup.jsonl"), match, {});
        const QJsonValue teams = QJsonDocument::fromJson(readFile(written.companions[0], 1 << 20))["teams"];
        QCOMPARE(teams["home"]["players"][0]["is_starter"], true);
        QCOMPARE(teams["home"]["players"][1]["is_starter"], false);
        QCOMPARE(teams["away"]["players"][0]["is_starter"], true);
    }
};

RONDO_TEST(CdfRulesTest)
#include "cdf_rules_test.moc"
