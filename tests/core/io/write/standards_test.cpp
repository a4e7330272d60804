#include "base/files.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
#include "io/write/spadl.h"
#include "tests/core/io/write/two_halves.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

using namespace rondo;
using namespace rondo::test;

class StandardsTest : public QObject {
    Q_OBJECT

    static QJsonValue jsonLine(const QString& path, int line) {
        return QJsonDocument::fromJson(readFile(path, 1 << 24).split('\n').value(line)).object();
    }

private slots:
    void theEndingChoosesTheFormat() {
        QCOMPARE(exportFormatOf("a.CSV"), ExportFormat::EventsCsv);
        QCOMPARE(exportFormatOf("a.spadl.csv"), ExportFormat::Spadl);
        QCOMPARE(exportFormatOf("a.jsonl"), ExportFormat::Cdf);
        QVERIFY(!exportFormatOf("a.txt"));
    }

    void spadlTurnsTheHomeTeamRightAndAddsDribbles() {
        const Match match = twoHalves();
        QCOMPARE(spadlCsv(match, pointersTo(match.events)).split('\n').mid(1),
                 QByteArrayList({"match,1,0,1,2.0,N1,P7,52.5,34,63,27.2,0,pass,1,success,0,foot",
                                 "match,,1,1,5.0,N1,home_9,63,27.2,94.5,34,21,dribble,1,success,0,foot",
                                 "match,3,2,1,8.0,N1,home_9,94.5,34,94.5,34,11,shot,1,success,0,foot",
                                 "match,4,3,2,10.0,N1,P7,31.5,17,31.5,17,1,cross,0,fail,0,foot", ""}));
    }

    void spadlHasCardsAndOffsidesAsResults() {
        Match match;
        match.events = {
            {.at = {1, 1}, .type = EventType::Pass, .team = Team::Away},
            {.at = {1, 2}, .type = EventType::Offside, .team = Team::Away},
            {.at = {1, 3}, .type = EventType::Foul, .team = Team::Home, .player = "4"},
            {.at = {1, 4}, .type = EventType::Card, .team = Team::Home, .player = "4", .labels = {{"Card", "Red"}}},
            {.at = {1, 5}, .type = EventType::OwnGoal, .team = Team::Home}};
        const QByteArrayList lines = spadlCsv(match, pointersTo(match.events)).trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        VERIFY_CONTAINS(lines[1], "0,pass,2,offside");
        VERIFY_CONTAINS(lines[2], "8,foul,5,red_card");
        VERIFY_CONTAINS(lines[3], "19,bad_touch,3,owngoal");
    }

    void cdfEventsPointToTheirFrames() {
        const Match match = twoHalves();
        const QString path = scratchPath("cup.jsonl");
        QCOMPARE(exportMatch(path, ExportFormat::Cdf, match, pointersTo(match.events)).size(), 2);
        const QJsonValue kickOff = jsonLine(path, 0)["event"];
        QCOMPARE(kickOff["sub_type"], "kick_off");
        QCOMPARE(kickOff["receiver_time"], "2024-03-09T00:00:03.500Z");
        QCOMPARE(jsonLine(path, 1)["event"]["x"].toDouble(), -18.25); // the tracked ball's

        const QJsonValue cross = jsonLine(path, 3);
        QCOMPARE(cross["event"]["x"].toDouble(), -21.0);
        QCOMPARE(cross["event"]["is_successful"], false);
        const QJsonValue frame =
            jsonLine(path.chopped(6) + ".cdf_tracking.jsonl", cross["tracking"]["frame_id"].toInt());
        QCOMPARE(frame["timestamp"], cross["event"]["time"]);
        QCOMPARE(frame["period"], "second_half");
        QCOMPARE(frame["ball"], QJsonObject({{"x", 15}, {"y", -1}, {"z", QJsonValue()}}));
        QCOMPARE(frame["teams"]["home"]["players"][0], QJsonObject({{"id", "P7"}, {"x", -20}, {"y", -0.5}}));

        const QJsonDocument metadata =
            QJsonDocument::fromJson(readFile(path.chopped(6) + ".cdf_metadata.json", 1 << 20));
        QCOMPARE(metadata["match"]["periods"][1]["start_frame_id"], 200);
        QCOMPARE(metadata["teams"]["home"]["players"][0]["jersey_number"], 7);
    }

    void aCancelledExportLeavesTheOldFile() {
        const Match match = twoHalves();
        std::stop_source stop;
        stop.request_stop();
        for (const ExportFormat format : {ExportFormat::Cdf, ExportFormat::TrackingCsv}) {
            const QString path = scratchFile("out", "old");
            QVERIFY_THROWS_EXCEPTION(Cancelled, exportMatch(path, format, match, {}, {stop.get_token(), {}}));
            QCOMPARE(readFile(path, 10), "old");
            QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files).size(), 1);
        }
    }
};

RONDO_TEST(StandardsTest)
#include "standards_test.moc"
