#include "base/files.h"
#include "io/write/events_csv.h"
#include "io/write/tracking_csv.h"
#include "simulate/simulate.h"
#include "tests/core/io/read/events/event_lines.h"

using namespace rondo;
using namespace rondo::test;

namespace {

QByteArray statsBombShot(const char* id, int period, const char* outcome, const char* details = "") {
    return QString(R"({"id":"%1","index":1,"period":%2,"timestamp":"00:01:00.000","type":{"id":16,"name":"Shot"},)"
                   R"("possession_team":{"id":1,"name":"North"},"play_pattern":{"name":"Regular Play"},)"
                   R"("team":{"id":1,"name":"North"},"player":{"id":7,"name":"Seven"},"location":[110,40],)"
                   R"("shot":{%4"outcome":{"name":"%3"}}})")
        .arg(id)
        .arg(period)
        .arg(outcome, details)
        .toUtf8();
}

/// The cells of each row that `xg predict` writes, by id, and what it tells.
std::pair<QMap<QString, QStringList>, QString> predictedShots(const QString& input) {
    const QString out = scratchPath("shots.csv");
    const RunResult run = runCli({"xg", "predict", input, "--out", out});
    QMap<QString, QStringList> rows;
    if (run.exitCode == 0)
        for (const QString& line : QString(readFile(out, 1 << 20)).trimmed().split('\n').mid(1))
            rows[line.section(',', 0, 0)] = line.split(',');
    return {rows, run.err};
}

} // namespace

/// Goals that are timed at the line are in the tests of Opta and Sportec.
class AwkwardEventsTest : public QObject {
    Q_OBJECT
private slots:
    void eachHalfsClockIsAlignedAndTheOldTimeKept() {
        SimulationSettings settings;
        settings.periodLength = 120 * oneSecond;
        const Match truth = simulateMatch(settings);
        const auto offsetIn = [](int period) { return period == 1 ? 4 * oneSecond : -7 * oneSecond; };
        std::vector<Event> given;
        for (const Event& event : truth.events)
            if (event.type == EventType::Pass)
                given.push_back({.at = event.at + offsetIn(event.at.period),
                                 .type = event.type,
                                 .team = event.team,
                                 .player = event.player,
                                 .source = Source::Provider});
        const QString tracking = scratchPath("tracking.csv");
        const QString events = scratchPath("events.csv");
        const QString out = scratchPath("aligned.csv");
        writeTrackingCsv(tracking, *truth.tracking);
        writeEventsCsv(events, truth, given);
        QCOMPARE(runCli({"align", events, tracking, "--out", out}).exitCode, 0);

        const Match aligned = readMatch({out});
        QCOMPARE(aligned.events.size(), given.size());
        std::size_t onTheKick = 0;
        for (const Event& event : aligned.events) {
            QVERIFY(event.originalTime);
            QVERIFY(std::ranges::count(given, Moment{event.at.period, *event.originalTime}, &Event::at) == 1);
            onTheKick += std::abs(*event.originalTime - offsetIn(event.at.period) - event.at.time) <= oneSecond / 4;
        }
        QVERIFY2(10 * onTheKick >= 9 * given.size(), qPrintable(QString("%1 of %2").arg(onTheKick).arg(given.size())));
    }

    void anOppositeYIsTurnedAndNegativeTimesStay() {
        QByteArray tracking = "period,time,team,player,x,y\n";
        QByteArray events = "period,time,type,team,player,x,y\n";
        for (int second = -3; second < 9; ++second) {
            tracking += QString("1,%1,ball,,%1,15\n").arg(second).toLatin1();
            events += QString("1,%1,pass,home,7,%1,-15\n").arg(second).toLatin1();
        }
        const Match match = readMatch({scratchFile("e.csv", events), scratchFile("t.csv", tracking)});
        QCOMPARE(match.events.front().at, (Moment{1, -3 * oneSecond}));
        QCOMPARE(match.events.front().place, (Point{-3, 15}));
        QVERIFY(
            std::ranges::any_of(match.warnings, [](const Warning& each) { return each.text.contains("mirrored"); }));
    }

    void ownGoalsAndShootOutsGetNoXg() {
        const QByteArrayList events{
            statsBombShot("goal", 1, "Goal"),
            R"({"id":"own","period":2,"timestamp":"00:02:00.000","type":{"name":"Own Goal Against"},)"
            R"("team":{"id":2,"name":"South"},"location":[3,40]})",
            statsBombShot("shoot-out", 5, "Goal", R"("type":{"name":"Penalty"},)")};
        const QString path = scratchFile("1.json", '[' + events.join(',') + ']');
        const Match match = readMatch({path});
        QCOMPARE(CountedMatch(match).score, (Score{{2, 0}, {1, 0}}));
        QCOMPARE(match.events.back().at.period, 5);
        QCOMPARE(predictedShots(path).first.keys(), QStringList{"goal"});
    }

    void whatAShotLacksIsReportedAndIsNoZero() {
        const QByteArrayList events{
            statsBombShot("no keeper", 1, "Saved", R"("freeze_frame":[{"location":[112,43],"teammate":false}],)"),
            statsBombShot("odd", 2, "Vanished", R"("body_part":{"name":"Elbow"},)")};
        const auto [rows, told] = predictedShots(scratchFile("1.json", '[' + events.join(',') + ']'));
        QCOMPARE(rows.size(), 2);
        for (const QStringList& cells : rows)
            QVERIFY2(cells[1].toDouble() > 0.02, qPrintable(cells.join(',')));
        for (const char* word : {"goalkeeper", "Vanished", "elbow"})
            QVERIFY2(told.contains(word), qPrintable(told));
    }
};

RONDO_TEST(AwkwardEventsTest)
#include "awkward_events_test.moc"
