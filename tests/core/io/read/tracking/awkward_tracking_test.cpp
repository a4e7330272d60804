#include "base/random.h"
#include "match/in_play.h"
#include "tests/core/io/read/tracking/reading_helpers.h"

using namespace rondo;
using namespace rondo::test;

class AwkwardTrackingTest : public QObject {
    Q_OBJECT

    static Point rolling(int frame) { return {20 + frame * 0.1, 5}; }

    static std::vector<const PlayerTrack*> tracksOf(const Match& match, const PlayerKey& key) {
        std::vector<const PlayerTrack*> found;
        for (const PlayerTrack& track : match.tracks(1)->players)
            if (track.key == key)
                found.push_back(&track);
        return found;
    }

private slots:
    void directionComesFromTheWholePeriod() {
        // At first the teams stand the wrong way round, as in a warm-up.
        const auto side = [](double x) { return [x](int frame) { return Point{frame < 10 ? -x : x, 0}; }; };
        const Match match = readCsv(plainHeader + plainRows("home,1", 200, side(45)) +
                                    plainRows("home,2", 200, side(5)) + plainRows("away,1", 200, side(-45)) +
                                    standing("home,1", 5, {-45, 0}, 2) + standing("away,1", 5, {45, 0}, 2));
        QVERIFY(!match.periods[0].homeAttacksRight && match.periods[1].homeAttacksRight);
        QVERIFY(match.findPlayer({Team::Home, "1"})->goalkeeper && !match.findPlayer({Team::Home, "2"})->goalkeeper);
    }

    void aTrackLeftAtACornerFlagDoesNotTurnTheDirection() {
        const Match match = readCsv(plainHeader + standing("away,1", 50, {-48, 0}) + standing("away,4", 50, {-30, 5}) +
                                    standing("away,5", 50, {-30, -5}) + standing("away,99", 50, {52, -34}) +
                                    standing("home,9", 50, {-25, 0}) + standing("home,4", 50, {0, 0}));
        QVERIFY(!match.periods[0].homeAttacksRight);
    }

    void aSubstituteGoalkeeperIsFound() {
        const auto during = [](int from, int to) {
            return [=](int frame) { return frame >= from && frame < to ? Point{-46, 0} : Point(); };
        };
        const Match match = readCsv(plainHeader + plainRows("home,1", 200, during(0, 150)) +
                                    plainRows("home,12", 200, during(150, 200)) + standing("home,4", 200, {-35, 3}) +
                                    standing("away,9", 200, {-20, 0}));
        QVERIFY(match.findPlayer({Team::Home, "12"})->goalkeeper);
        QVERIFY(!match.findPlayer({Team::Home, "4"})->goalkeeper && !match.findPlayer({Team::Away, "9"})->goalkeeper);
    }

    void frameNumbersMayRestart() {
        const Match match = readSampleEdited("sportec/positions.xml", "N=\"10000", "N=\"1000");
        QCOMPARE(match.tracks(2)->times, (std::vector<Micros>{0, 40'000, 80'000}));
        QCOMPARE(match.tracks(2)->ball.at(0), (Point{-1, -2}));
    }

    void periodsMayShareFrameNumbers() {
        const QStringList expected = positionsOf(readMatch({samplePath("plain")}));
        for (const char* folder : {"tracab-dat", "tracab-json"}) {
            for (const int kickOff : {1000, 1001}) {
                InputFiles files = findInputFiles({samplePath(folder)});
                for (InputFile& file : files) {
                    QByteArray bytes = file.readAll();
                    for (int frame = 0; frame < 3; ++frame)
                        bytes.replace(QByteArray::number(90'000 + frame), QByteArray::number(kickOff + frame));
                    file = InputFile::inMemory(file.name(), bytes);
                }
                QCOMPARE(positionsOf(readMatchFiles(files)), expected);
            }
        }
    }

    void twelvePlayersAreWarnedOf() {
        QByteArray rows = plainHeader + plainRows("ball,", 9, rolling);
        for (int shirt = 1; shirt <= 11; ++shirt)
            rows += standing("away," + QByteArray::number(shirt), 9, {double(shirt), 9});
        QCOMPARE(warningsOf(readCsv(rows + standing("away,14", 9, {0, 38}))), "");
        const Match match = readCsv(rows + "1,0.2,away,12,3,3\n");
        VERIFY_CONTAINS(warningsOf(match), "Away has more than 11");
        QCOMPARE(match.warnings[0].at, (Moment{1, 200'000}));
    }

    void refereesAreOfficials() {
        for (const char* folder : {"sportec", "tracab-dat", "signality", "skillcorner-old"}) {
            const Match match = readMatch({samplePath(folder)});
            const PlayerTrack& last = match.tracks(1)->players.back();
            QCOMPARE(last.key.team, Team::None);
            QCOMPARE(last.at(2), (Point{5, 9}));
            QCOMPARE(match.roster.size(), 4U);
        }
    }

    void unidentifiedPlayersKeepTheirTrails() {
        const Match match =
            readCsv(plainHeader + "1,0,home,,10,0\n1,0,home,,-10,0\n1,0.04,home,,-10.25,0\n1,0.04,home,,10.25,0\n"
                                  "1,0.08,home,,10.5,0\n1,0.08,home,,40,20\n");
        const auto tracks = tracksOf(match, {Team::Home, {}});
        QCOMPARE(tracks.size(), 3U);
        QCOMPARE(tracks[0]->x, (std::vector{10.0F, 10.25F, 10.5F}));
        QCOMPARE(tracks[1]->x, (std::vector{-10.0F, -10.25F}));
        QVERIFY(match.roster.empty());
        QCOMPARE(tracksOf(readMatch({samplePath("skillcorner-old")}), {Team::Home, {}}).at(0)->at(1), (Point{-9, 20}));
    }

    void aLostBallIsMissing() {
        const QString file = "secondspectrum-xml/data.jsonl";
        std::vector<Match> matches;
        for (const char* lost : {"[0.0,0.0,-10.0]", "null", "[NaN,NaN,NaN]", "[null,null,null]", "[]"})
            matches.push_back(readSampleEdited(file, "[1.5,2,0.25]", lost));
        for (const char* lost : {"0,0,-10", "NaN,NaN,NaN", "null,null,", ",,", "inf,inf,"})
            matches.push_back(readSampleEdited("plain/tracking.csv", "ball,,1.5,2,0.25", QByteArray("ball,,") + lost));
        matches.push_back(readSampleEdited("tracab-dat/raw.dat", "150,200,25,3.00,H,Alive", "0,0,0,0.00,H,Dead"));
        for (const Match& match : matches) {
            const PeriodTracks& period = *match.tracks(1);
            QCOMPARE(period.frameCount(), 3U);
            QVERIFY(period.ball.at(0).known() && !period.ball.at(1).known() && period.ball.at(2).known());
        }
    }

    void ballOutliersAreDropped() {
        const auto path = [](int frame) {
            return frame == 10                 ? Point{-30, 20}
                   : frame == 20               ? Point{4000, 0}
                   : frame >= 30 && frame < 35 ? Point{0, 0}
                                               : rolling(frame);
        };
        const Match match = readCsv(plainHeader + plainRows("ball,", 50, path));
        for (int frame = 0; frame < 50; ++frame)
            QCOMPARE(match.tracks(1)->ball.at(std::size_t(frame)).known(), path(frame) == rolling(frame));
        VERIFY_CONTAINS(warningsOf(match), "7 impossible");
        // A hard shot and a ball that is put on the spot for kick-off are real.
        const auto real = [](int frame) {
            return frame < 10 ? Point{35 + frame * 1.5, 0} : Point{std::max(0, frame - 20) * 0.3, 0};
        };
        QCOMPARE(warningsOf(readCsv(plainHeader + plainRows("ball,", 30, real))), "");
    }

    void ratesComeFromRealTimes() {
        for (const double rate : {29.97, 2.5, 25.0}) {
            QByteArray rows = plainHeader;
            for (int frame = 0; frame < 900; ++frame)
                if (frame % 300 != 7)
                    rows += "1," + QByteArray::number(frame / rate, 'f', 3) + ",ball,,1,1\n";
            const Match match = readCsv(rows);
            VERIFY_NEAR(match.tracks(1)->rate, rate, 0.005);
            VERIFY_NEAR(toSeconds(match.tracks(1)->times[7]), 8 / rate, 0.001);
        }
    }

    void absentPlayersAreNotAtZero() {
        const Match match = readCsv(plainHeader + "1,0,home,7,1,1\n1,0,home,14,,\n1,0.04,ball,,1,1\n1,0.08,home,7,2,"
                                                  "1\n1,0.08,home,14,3,3\n1,0.12,ball,,1,1\n");
        QCOMPARE(positionsOf(match), (QStringList{"1 0: H7=100,100", "1 40000: ball=100,100",
                                                  "1 80000: H7=200,100 H14=300,300", "1 120000: ball=100,100"}));
        QVERIFY(!readMatch({samplePath("metrica")}).tracks(1)->find({Team::Home, "12"}));
    }

    void eptsFollowsItsMetadata() {
        // The sample's second half has another column order, and only its ball has a height.
        QCOMPARE(readMatch({samplePath("epts")}).tracks(2)->find({Team::Away, "7"})->at(0), (Point{-3, 6}));
        for (const char* absent : {"", ",", "NaN,NaN"}) {
            const Match match = readSampleEdited("epts/tracking.txt", ";-175,500;", QByteArray(";") + absent + ';');
            QCOMPARE(positionsOf(match)[1], "1 40000: ball=150,200 H1=-4800,100 A1=4700,-200 A7=300,-625");
        }
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("epts/tracking.txt", ";-175,500;", ";"); }),
                        "line 2: the frame has too few");
    }

    void aFrameMayHaveNobody() {
        const QByteArray targets = sampleBytes("tracab-dat/raw.dat").split('\n')[2].split(':')[1];
        for (const char* nobody : {"", ";"})
            QCOMPARE(positionsOf(readSampleEdited("tracab-dat/raw.dat", targets, nobody))[1], "1 40000: ball=150,200");
    }

    void earlyStartsAndExtraTime() {
        const Match match = readCsv(plainHeader + "1,-12.5,ball,,1,1\n1,3,ball,,1,1\n4,0,ball,,1,1\n5,0,ball,,1,1\n");
        QCOMPARE(match.periods[0].span.begin, -12'500'000);
        QCOMPARE(match.periods.back().number(), shootOutPeriod);
        const Match small = readMatch({samplePath("metrica")}, {.pitch = Pitch{52.5, 34}});
        VERIFY_NEAR(small.tracks(1)->find({Team::Home, "1"})->at(0).x, -24, 0.01);
    }

    void rowsMayComeInAnyOrder() {
        QByteArray rows;
        for (int shirt = 1; shirt <= 9; ++shirt)
            rows += plainRows("home," + QByteArray::number(shirt), 1500, [&](int frame) {
                return frame > shirt * 50 && frame % (90 + shirt) > 2 ? Point{frame / 100.0, double(shirt)} : Point();
            });
        const QStringList expected = positionsOf(readCsv(plainHeader + rows));
        QByteArrayList lines = rows.split('\n');
        std::ranges::stable_sort(lines, {}, [](const QByteArray& line) { return line.split(',').value(1).toDouble(); });
        QCOMPARE(positionsOf(readCsv(plainHeader + lines.join('\n') + '\n')), expected);
        std::ranges::reverse(lines);
        QCOMPARE(positionsOf(readCsv(plainHeader + lines.join('\n'))), expected);
        Random(1).shuffle(lines);
        QCOMPARE(positionsOf(readCsv(plainHeader + lines.join('\n'))), expected);
    }

    void twoMatchesInOneTableAreRefused() {
        const QByteArray first = plainHeader + standing("home,1", 100, {5, 5});
        VERIFY_CONTAINS(errorOf([&] { readCsv(first + standing("home,1", 100, {9, 9})); }), "two places at once");
        VERIFY_CONTAINS(warningsOf(readCsv(first + "1,0,home,1,9,9\n")), "two places in one frame");
    }

    void otherUnitsAreKeptButWarnedOf() {
        const Match match = readCsv(plainHeader + standing("home,1", 30, {4000, 300}));
        VERIFY_CONTAINS(warningsOf(match), "do not look like metres");
        QCOMPARE(match.tracks(1)->players[0].at(0).x, 4000);
    }

    void playStopsWhileTheBallIsUnseenOutOrStill() {
        const auto path = [](int frame) {
            const int second = frame / 25;
            const Point moving{10 * std::sin(frame / 50.0), 33};
            return second >= 4 && second < 8     ? Point()
                   : second >= 12 && second < 16 ? moving + Point{0, 2}
                   : second >= 20 && second < 26 ? Point{-6, 32}
                                                 : moving;
        };
        const Match match = readCsv(plainHeader + plainRows("ball,", 750, path) + standing("home,1", 750, {9, 9}));
        const Stretches play = inPlayStretches(*match.tracks(1), match.pitch);
        for (const int second : {2, 6, 10, 14, 18, 23, 28})
            QCOMPARE(play.contains({1, second * oneSecond}), second != 6 && second != 14 && second != 23);
        QVERIFY(play.contains({1, 26 * oneSecond - 100'000}));
    }

    void missingFramesAreNoPlay() {
        QByteArray rows = "period,time,team,player,x,y,ball_status\n";
        for (const QByteArray time : {"0", "0.1", "0.2", "60", "60.1"})
            rows += "1," + time + ",ball,,0,0,alive\n";
        const Match match = readCsv(rows);
        QCOMPARE(inPlayStretches(*match.tracks(1), match.pitch).duration(), oneSecond / 2);
    }

    void eventsWithTheOtherYAreMirrored() {
        const auto eventsAt = [](double x, double y) {
            QByteArray rows = "period,time,type,x,y\n";
            for (int second = 0; second < 9; ++second)
                rows += QString("1,%1,pass,%2,%3\n").arg(second).arg(x).arg(y).toUtf8();
            return readMatchFiles({InputFile::inMemory("t", plainHeader + standing("ball,", 250, {20, 15})),
                                   InputFile::inMemory("e", rows)});
        };
        QCOMPARE(eventsAt(20, -15).events[0].place, (Point{20, 15}));
        QCOMPARE(warningsOf(eventsAt(21, 15)), "");
        VERIFY_CONTAINS(warningsOf(eventsAt(45, 15)), "about 25 m from the ball");
    }

    void eventsAloneGiveTheDirection() {
        const Match match =
            readCsv("period,time,type,team,x,y\n1,5,shot,home,-40,2\n1,9,shot,away,44,0\n2,1,foul,home,,\n");
        QVERIFY(!match.periods[0].homeAttacksRight && match.periods[1].homeAttacksRight);
    }
};

RONDO_TEST(AwkwardTrackingTest)
#include "awkward_tracking_test.moc"
