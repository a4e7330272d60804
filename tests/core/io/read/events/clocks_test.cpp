#include "io/project/project_file.h"
#include "tests/core/io/read/events/event_lines.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// A minute of each half at 5 Hz, whose times begin at `starts`. The ball lies on the centre spot for `wait` seconds,
/// and then rolls to and fro.
InputFile trackingFile(std::array<int, 2> starts, int wait = 0) {
    QString rows = "period,time,team,player,x,y\n";
    for (const int period : {1, 2}) {
        const int side = period == 1 ? 1 : -1;
        for (int frame = 0; frame < 5 * (wait + 60); ++frame) {
            const QString at = QString("%1,%2,").arg(period).arg(starts[std::size_t(period - 1)] + frame / 5.0);
            const double ball = 15 * std::abs(std::sin(std::max(0, frame - 5 * wait) / 5.0));
            rows += at + QString("ball,,%1,0\n").arg(-side * ball) + at + QString("home,9,%1,0\n").arg(-side * 8) + at +
                    QString("away,4,%1,5\n").arg(side * 20);
        }
    }
    return InputFile::inMemory("tracking.csv", rows.toUtf8());
}

InputFile eventsFile(const QByteArray& rows) {
    return InputFile::inMemory("events.csv", "period,time,type,set_piece\n" + rows);
}

InputFile tagsFile(const QList<std::tuple<int, QString, QString>>& tags) {
    QString xml = "<file><ALL_INSTANCES>";
    for (const auto& [start, code, label] : tags)
        xml +=
            QString("<instance><start>%1</start><end>%2</end><code>%3</code><label><text>%4</text></label></instance>")
                .arg(start)
                .arg(start + 3)
                .arg(code, label);
    return InputFile::inMemory("tags.xml", (xml + "</ALL_INSTANCES></file>").toUtf8());
}

Moment at(int period, int seconds) {
    return {period, seconds * oneSecond};
}

} // namespace

class ClocksTest : public QObject {
    Q_OBJECT
private slots:
    void eventsTakeTheTrackingsClock() {
        for (const int trackingStart : {0, 2700}) {
            for (const QByteArray time : {"28", "45:28"}) {
                const Match match =
                    readMatchFiles({trackingFile({0, trackingStart}), eventsFile("1,9,pass,\n2," + time + ",shot,\n")});
                QCOMPARE(match.events.at(0).at, at(1, 9));
                QCOMPARE(match.events.at(1).at, at(2, trackingStart + 28));
                QCOMPARE(match.formatMoment(match.events[1].at, 0), "2nd 45:28");
            }
        }
    }

    void stoppageTimeIsNoOtherClock() {
        const InputFile provider = InputFile::inMemory("a.csv", "period,time,type\n2,3,pass\n2,900,pass\n");
        QCOMPARE(readMatchFiles({provider, eventsFile("2,2790,shot,\n")}).events.back().at, at(2, 2790));
        QCOMPARE(readMatchFiles({provider, eventsFile("2,80:00,shot,\n")}).events.back().at, at(2, 2100));
        QCOMPARE(readMatchFiles({trackingFile({0, 0}), eventsFile("2,5,pass,\n2,2790,shot,\n")}).events.back().at,
                 at(2, 2790));
    }

    void minutesCountFromTheKickOffAndTimesStay() {
        const Match match = readMatchFiles({trackingFile({0, 0}, 90), eventsFile("1,100,shot,\n2,110,shot,\n")});
        QCOMPARE(match.tracks(1)->times.front(), 0);
        QCOMPARE(match.events.at(0).at, at(1, 100));
        QCOMPARE(match.formatMoment(match.events[0].at, 0), "1st 00:10");
        QCOMPARE(match.formatMoment(match.events.at(1).at, 0), "2nd 45:20");
        QCOMPARE(match.kickOff(2), at(2, 90));

        const QString path = scratchPath("match.rondo");
        writeProject(path, match);
        QVERIFY(readProject(path).periods == match.periods);
    }

    void eventsThatCountFromTheKickOffMeetAnEarlyRecording() {
        for (const QByteArray rows :
             {"1,0,pass,kick_off\n1,10,shot,\n", "1,90,pass,kick_off\n1,100,shot,\n", "1,10,shot,\n2,60:00,pass,\n"})
            QCOMPARE(firstOf(readMatchFiles({trackingFile({0, 0}, 90), eventsFile(rows)}), EventType::Shot).at,
                     at(1, 100));
    }

    void aRestartAfterAGoalIsNotThePeriodsKickOff() {
        QCOMPARE(readMatchFiles({eventsFile("1,40,pass,kick_off\n")}).kickOff(1), at(1, 40));
        QCOMPARE(readMatchFiles({eventsFile("1,9,shot,\n1,40,pass,kick_off\n")}).kickOff(1), at(1, 0));
        QCOMPARE(readMatchFiles({trackingFile({0, 0}), eventsFile("1,40,pass,kick_off\n")}).kickOff(1), at(1, 0));
        QCOMPARE(readMatchFiles({trackingFile({1800, 600}, 30)}).kickOff(1), at(1, 0));
    }

    void halvesMayBeMarkedByLabels() {
        for (const auto& [code, first, second] : {std::array{"Offsets", "First half start", "Second half start"},
                                                  std::array{"Kick-off", "1st Half", "2nd Half"}}) {
            const InputFile tags =
                tagsFile({{2, code, first}, {12, "Press", "1st half"}, {900, code, second}, {930, "Press", ""}});
            const Match match = readMatchFiles({trackingFile({0, 0}), tags});
            QCOMPARE(eventLines(match).filter("Press"), (QStringList{"1 10.0 Press", "2 30.0 Press"}));
        }
        const InputFile ordinary = tagsFile({{12, "Press", "1st half"}, {80, "Press", "2nd half"}});
        QCOMPARE(readMatchFiles({trackingFile({0, 0}), ordinary}).events.at(0).at, at(1, 12));
    }
};

RONDO_TEST(ClocksTest)
#include "clocks_test.moc"
