#include "base/files.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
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

    void actionsWithoutAPlaceAreReported() {
        Match match;
        match.events = {{.at = {1, 1}, .type = EventType::Pass, .team = Team::Away}};
        for (const ExportFormat format : {ExportFormat::Spadl, ExportFormat::Cdf})
            VERIFY_CONTAINS(exportMatch(scratchPath("out"), format, match, pointersTo(match.events)).join('\n'),
                            "demands a place on the pitch, so 1 ");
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
        QCOMPARE(metadata["match"]["periods"][1]["frame_id_start"], 200);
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
