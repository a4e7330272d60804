#include "base/files.h"
#include "base/random.h"
#include "io/text/csv_cell.h"
#include "io/write/events_csv.h"
#include "io/write/frame_blocks.h"
#include "io/write/tracking_csv.h"
#include "tests/core/io/write/two_halves.h"
#include "tests/support/test.h"
#include <QLocale>

using namespace rondo;
using namespace rondo::test;

class CsvTest : public QObject {
    Q_OBJECT

    static QString awkwardText(Random& random) {
        const QString letters = "'\"=+-@;\t\n |:\\aØ";
        QString text;
        for (std::size_t left = random.index(7); left > 0; --left)
            text += letters[qsizetype(random.index(std::size_t(letters.size())))];
        return text;
    }

private slots:
    void textStaysText() {
        QCOMPARE(textCell("=1+1"), "'=1+1");
        QCOMPARE(textCell(" @x"), "' @x");
        QCOMPARE(textCell("a;-2"), "\"a;'-2\"");
        QCOMPARE(textCell("say \"hi\""), "\"say \"\"hi\"\"\"");
        QCOMPARE(textCell("<b>Ø'Neil</b>"), "<b>Ø'Neil</b>");
        QCOMPARE(unguardedText("'t Hart"), "'t Hart");
    }

    void guardsAndLabelsAreUndoneExactly() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            const QString text = awkwardText(random);
            QCOMPARE(unguardedText(guardedText(text)), text);
            std::vector<Label> labels(random.index(4));
            for (Label& label : labels)
                label = {awkwardText(random), awkwardText(random)};
            QVERIFY2(splitLabels(joinLabels(labels)) == labels, qPrintable(joinLabels(labels)));
        }
    }

    void numbersIgnoreTheLocale() {
        QLocale::setDefault(QLocale::German);
        QCOMPARE(numberCell(1200.5, 3) + ' ' + numberCell(100.0, 2) + ' ' + numberCell(-0.0001, 3), "1200.5 100 0");
        QCOMPARE(secondsCell(Micros(-33'367)) + ' ' + secondsCell(60 * oneSecond), "-0.033367 60.0");
        QCOMPARE(numberCell(unknownValue, 2), "");
        QLocale::setDefault(QLocale::c());
    }

    void fastNumbersAreRightToTheMillimetre() {
        Random random(2);
        TextBuffer buffer;
        for (int trial = 0; trial < 5000; ++trial) {
            const double metres = random.uniform(-1, 1) * std::pow(10, random.uniform(-4, 6));
            buffer.clear();
            buffer << metres;
            VERIFY_NEAR(QByteArray(buffer.text().data(), qsizetype(buffer.text().size())).toDouble(), metres, 0.000501);
        }
    }

    void eventsFollowTheContract() {
        const Match match = twoHalves();
        const QByteArrayList lines = eventsCsv(match, {match.events.data()}).split('\n');
        QCOMPARE(lines[0], "period,time,type,team,player,set_piece,x,y,end_time,end_x,end_y,receiver,outcome,"
                           "confidence,source,team_name,player_name");
        QCOMPARE(lines[1],
                 R"(1,2.0,pass,home,7,kick_off,0,0,3.5,10.5,-6.8,9,complete,,labelled,"North, ""FC""",'=1+1)");
    }

    void trackingKeepsEveryFrame() {
        PeriodTracks tracks{.period = 2, .times = {0, 40'000, 80'000}};
        tracks.ball.set(0, {1.25, -0.0001});
        tracks.ball.set(2, {});
        tracks.ball.z = {0.5F, 0, 0};
        tracks.ball.status = {BallStatus::Alive, BallStatus::Dead, BallStatus::Unknown};
        tracks.players.resize(2);
        tracks.players[0].key = {Team::Away, "10"};
        tracks.players[0].set(1, {-52.5, 34});
        tracks.players[1].set(0, {3, 3}); // an official
        const QString path = scratchPath("tracking.csv");
        writeTrackingCsv(path, {{tracks}});
        QCOMPARE(readFile(path, 1000), "period,time,team,player,x,y,z,ball_status\n"
                                       "2,0.0,referee,,3.0,3.0,,\n"
                                       "2,0.0,ball,,1.25,0.0,0.5,alive\n"
                                       "2,0.04,away,10,-52.5,34.0,,\n"
                                       "2,0.04,ball,,,,,dead\n"
                                       "2,0.08,ball,,,,,\n");
    }

    void longTrackingStaysInOrder() {
        PeriodTracks tracks;
        for (std::size_t frame = 0; frame < 20'000; ++frame) {
            tracks.times.push_back(Micros(frame) * oneSecond);
            tracks.ball.set(frame, {double(frame), 0});
        }
        const QString path = scratchPath("tracking.csv");
        writeTrackingCsv(path, {{tracks}});
        const QByteArrayList lines = readFile(path, 1 << 24).trimmed().split('\n');
        QCOMPARE(lines.size(), 20'001);
        for (int frame = 0; frame < 20'000; frame += 97)
            QCOMPARE(lines[frame + 1], QString("1,%1.0,ball,,%1.0,0.0").arg(frame).toLatin1());
    }
};

RONDO_TEST(CsvTest)
#include "csv_test.moc"
