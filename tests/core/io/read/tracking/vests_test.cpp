#include "base/random.h"
#include "tests/core/io/read/tracking/reading_helpers.h"

#include <QDir>

#include <numbers>

using namespace rondo;
using namespace rondo::test;

class VestsTest : public QObject {
    Q_OBJECT

    /// A made-up ground. Its degrees come from the series for their lengths, not from the reader's formula.
    struct Ground {
        double latitude = 48;
        double longitude = 11;
        double turn = 0.5; ///< radians from east to the touchline

        QByteArray degreesOf(Point place) const {
            const double at = latitude * std::numbers::pi / 180;
            const double east = place.x * std::cos(turn) - place.y * std::sin(turn);
            const double north = place.x * std::sin(turn) + place.y * std::cos(turn);
            const double eastward = east / (111'412.84 * std::cos(at) - 93.5 * std::cos(3 * at));
            return QByteArray::number(latitude + north / (111'132.92 - 559.82 * std::cos(2 * at)), 'f', 8) + ',' +
                   QByteArray::number(std::remainder(longitude + eastward, 360), 'f', 8);
        }
        QString corners() const {
            return degreesOf({50, 32}) + ' ' + degreesOf({-50, -32}) + ' ' + degreesOf({50, -32}) + ' ' +
                   degreesOf({-50, 32});
        }
    };

    static QByteArray vestRows(double from, double to, double rate, const std::function<Point(double)>& placeAt) {
        QByteArray rows = "Timestamp,Latitude,Longitude\n";
        for (int index = 0; from + index / rate <= to; ++index)
            rows += QByteArray::number(1'714'575'600 + from + index / rate, 'f', 3) + ',' +
                    Ground().degreesOf(placeAt(from + index / rate)) + '\n';
        return rows;
    }
    static Point onCircle(double seconds) { return Point{std::cos(seconds / 4), std::sin(seconds / 4)} * 20; }
    static QString seedPath(const QString& name) { return sourcePath("tests/fuzz/seeds/" + name); }

    /// Ten players who run about their places, and a substitute on the bench. The halves start at 15:00 and 55:00 and
    /// last 25 minutes, after a warm-up in one corner.
    static InputFiles squad(bool changesEnds) {
        InputFiles files;
        for (int player = 0; player < 11; ++player) {
            const auto placeAt = [&](double time) {
                const Point loop = Point{std::cos(time / 3 + player), std::sin(time / 3 + player)} * 9;
                const Point post{-40 + 20 * std::floor(player / 2.0), player % 2 == 0 ? -20.0 : 20.0};
                if (player == 10)
                    return Point{5, -40};
                if (time < 300)
                    return Point{30, 20} + loop;
                if (time >= 900 && time < 2400)
                    return post + loop;
                return time >= 3300 && time < 4800 ? (post + loop) * (changesEnds ? -1 : 1) : Point{0, -90};
            };
            files.push_back(InputFile::inMemory(QString("cup_%1.csv").arg(player + 1), vestRows(0, 5000, 1, placeAt)));
        }
        return files;
    }

    /// The cell of `rondo-cli stats` in the row that holds `who`.
    static QString figureOf(const QString& table, const QString& who, const QString& key) {
        const QStringList rows = QString(readFile(table, 1 << 20)).remove('\r').split('\n');
        return rows.filter(who).value(0).split(',').value(rows[0].split(',').indexOf(key), "no such cell");
    }

private slots:
    void cornersPlaceThePitchAnywhereOnEarth() {
        Random random(7);
        for (int round = 0; round < 50; ++round) {
            const Ground ground{random.uniform(-65, 65), round == 0 ? 180 : random.uniform(-180, 180),
                                random.uniform(-1.5, 1.5)};
            const Point place{random.uniform(-50, 50), random.uniform(-32, 32)};
            const Match match =
                readMatchFiles({InputFile::inMemory("7.csv", "time,lat,lon\n0," + ground.degreesOf(place) + '\n')},
                               {.corners = parseCorners(ground.corners())});
            QVERIFY(match.pitch == (Pitch{100, 64}));
            QCOMPARE_LT(distance(match.tracks(1)->find({Team::Home, "7"})->at(0), place), 0.02);
            QVERIFY(!warningsOf(match).contains("estimate"));
        }
    }

    void theBenchCountsInNeitherMinutesNorDistance() {
        const auto squadOf = [](int starters) {
            InputFiles files;
            for (int player = 1; player <= starters + 2; ++player) {
                const auto placeAt = [&](double time) {
                    // Number 1 makes way for the first substitute after ten minutes. The second only warms up.
                    const bool isOff = player == 1              ? time >= 600
                                       : player == starters + 1 ? time < 600
                                                                : player > starters;
                    return isOff ? Point{20 * std::sin(time / 8), -35} : onCircle(time + 2 * player);
                };
                files.push_back(InputFile::inMemory(QString("cup_%1.csv").arg(player), vestRows(0, 900, 1, placeAt)));
            }
            return readMatchFiles(files, {.corners = parseCorners(Ground().corners())});
        };
        const auto minutesOf = [](const Match& match, const QString& number) {
            const PeriodTracks& tracks = *match.tracks(1);
            const PlayerTrack* track = tracks.find({Team::Home, number});
            int seconds = 0;
            for (std::size_t frame = 0; track && frame < tracks.frameCount(); ++frame)
                seconds += int(track->at(frame).known());
            return qRound(seconds / 60.0);
        };
        const Match match = squadOf(10);
        for (const auto& [number, minutes] : {std::pair{"1", 10}, {"2", 15}, {"11", 5}, {"12", 0}})
            QCOMPARE(minutesOf(match, number), minutes);
        QVERIFY(match.findPlayer({Team::Home, "12"}));
        VERIFY_CONTAINS(warningsOf(match), "bench");
        // Twenty on the pitch are a training session, in which all running counts.
        QCOMPARE(minutesOf(squadOf(20), "22"), 15);
    }

    void wrongCornersAreRefused() {
        VERIFY_CONTAINS(errorOf([] { parseCorners("48,11 48,11.001"); }), "four pairs");
        VERIFY_CONTAINS(errorOf([] { parseCorners("48,11 48,11.001 48.0006,11.0014 48.0006,11.0004"); }), "rectangle");
        const ReadOptions elsewhere{.corners = parseCorners(Ground{49}.corners())};
        VERIFY_CONTAINS(errorOf([&] { readMatch({seedPath("gps-catapult")}, elsewhere); }), "km from the players");
        QCOMPARE(runCli({"info", seedPath("gps-catapult"), "--corners", "1,2"}).exitCode, 2);
    }

    void makersLayoutsShareOneClock_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("catapult") << "gps-catapult";
        QTest::newRow("statsports") << "gps-statsports";
    }
    void makersLayoutsShareOneClock() {
        QFETCH(QString, folder);
        const Match match = readMatch({seedPath(folder)});
        const PeriodTracks& tracks = *match.tracks(1);
        QCOMPARE(tracks.frameCount(), 8U);
        QCOMPARE(tracks.times.back(), 700'000);
        const PlayerTrack* keeper = tracks.find({Team::Home, "Keeper North"});
        const PlayerTrack* striker = tracks.find({Team::Home, "Striker North"});
        QVERIFY(keeper && striker);
        QCOMPARE(striker->first, 2U);
        QCOMPARE(qRound(distance(keeper->at(0), striker->at(2)) * 10), 373);
        QVERIFY(striker->at(4).known() && !striker->at(5).known() && striker->at(6).known());
        VERIFY_CONTAINS(warningsOf(match), "an estimate");
        VERIFY_CONTAINS(warningsOf(match), "Striker North has no GPS fix");
    }

    void vestsOfOtherRatesAndStartsMeetInEachFrame() {
        const Match match =
            readMatchFiles({InputFile::inMemory("home/cup 7 Left Back.csv", vestRows(0, 20, 10, onCircle)),
                            InputFile::inMemory("away/cup 4.csv", vestRows(3.03, 20, 18, onCircle))},
                           {.corners = parseCorners(Ground().corners())});
        const PeriodTracks& tracks = *match.tracks(1);
        QCOMPARE(qRound(tracks.rate), 18);
        QCOMPARE(match.playerName({Team::Home, "7"}), "7 Left Back");
        for (const PlayerKey& key : {PlayerKey{Team::Home, "7"}, PlayerKey{Team::Away, "4"}})
            QCOMPARE_LT(distance(tracks.placeAt(*tracks.find(key), 10 * oneSecond), onCircle(10)), 0.02);
        QVERIFY(!tracks.placeAt(*tracks.find({Team::Away, "4"}), 2 * oneSecond).known());
    }

    void clocksRunOnOverMidnight() {
        for (const QByteArray times :
             {"23:59:59.5|00:00:00.5", "11:59:59.5 PM|12:00:00.5 AM", "05/01/2024 23:59:59.5|05/02/2024 00:00:00.5",
              "31.05.2024 23:59:59.5|01.06.2024 00:00:00.5", "2024-05-01T23:59:59.5Z|2024-05-02T02:00:00.5+02:00",
              "1714607999500|1714608000500"}) {
            const Match match = readCsv("Time,Lat,Lon\n" + QByteArray(times).replace("|", ",48,11\n") + ",48,11\n");
            QVERIFY2(match.tracks(1)->times == (std::vector<Micros>{0, oneSecond}), times);
        }
    }

    void aNameIsOnePlayerHoweverItIsTyped() {
        const Match match = readCsv("player,time,lat,lon\nZo\u00EB Berg,0,48,11\nZoe\u0308\u00A0Berg,1,48,11\n");
        QCOMPARE(match.roster.size(), 1U);
    }

    void whatIsNoFixIsNoPlace() {
        for (const QByteArray lost : {",", "0,0", "----,----", "NaN,NaN", "48,", "48,0", "214.7,214.7", "48.1,11"}) {
            const Match match = readCsv("time,lat,lon\n0,48,11\n0.1,48,11\n0.2," + lost + "\n0.3,48,11\n");
            QVERIFY2(match.tracks(1)->times == (std::vector<Micros>{0, 100'000, 300'000}), lost);
        }
        VERIFY_CONTAINS(errorOf([] { readCsv("time,lat,lon\n0,0,0\n"); }), "no row has a latitude");
    }

    void filesOfOtherSessionsAreNotJoined() {
        const auto errorOfPair = [](const QString& name, const QByteArray& first, const QByteArray& second) {
            return errorOf([&] {
                readMatchFiles({InputFile::inMemory("2024-05-01 7.csv", "time,lat,lon\n" + first + ",48,11\n"),
                                InputFile::inMemory(name, "time,lat,lon\n" + second + ",48,11\n")});
            });
        };
        VERIFY_CONTAINS(errorOfPair("9.csv", "2024-05-01 15:00:00", "2024-05-08 15:00:00"), "one match at a time");
        VERIFY_CONTAINS(errorOfPair("2024-05-08 9.csv", "15:00:00", "15:00:00"), "one match at a time");
        VERIFY_CONTAINS(errorOfPair("9.csv", "15:00:00", "12.5"), "one clock");
        VERIFY_CONTAINS(errorOf([] { readCsv("time,lat,lon\n0,48,11\n0,48.001,11\n"); }), "two places at once");
        QByteArray crowd = "time,player,lat,lon\n";
        for (std::size_t player = 0; player <= limits::vests; ++player)
            crowd += "0," + QByteArray::number(player) + ",48,11\n";
        VERIFY_CONTAINS(errorOf([&] { readCsv(crowd); }), "limit of 200 vests");
    }

    void theMovementGivesHalvesAndPitch() {
        const Match match = readMatchFiles(squad(true));
        QCOMPARE(match.periods.size(), 2U);
        VERIFY_CONTAINS(warningsOf(match), "the rest is left out");
        for (const int period : {1, 2}) {
            const PeriodTracks& tracks = *match.tracks(period);
            QCOMPARE_LE(std::abs(toSeconds(tracks.span().duration()) - 1500), 45);
            const Point post = Point{-40, -20} * (period == 1 ? 1 : -1);
            QCOMPARE_LT(std::abs(distance(tracks.find({Team::Home, "1"})->at(tracks.frameCount() / 2), post) - 9), 1);
            QVERIFY(!tracks.find({Team::Home, "11"})); // on the bench throughout
        }
        const Match training = readMatchFiles(squad(false));
        QCOMPARE(training.periods.size(), 1U);
        VERIFY_CONTAINS(warningsOf(training), "no change of ends");
    }

    void aMappingInDegreesIsOfVersionTwo() {
        const ColumnMapping mapping = readMapping(InputFile::onDisk(seedPath("gps-mapped/mapping.json")));
        const QString path = scratchPath("degrees.json");
        writeMapping(path, mapping);
        QVERIFY(readMapping(InputFile::onDisk(path)) == mapping);
        VERIFY_CONTAINS(QString(readFile(path, 4096)), "\"rondo_mapping\": 2");
        writeMapping(path, {});
        VERIFY_CONTAINS(QString(readFile(path, 4096)), "\"rondo_mapping\": 1");
        const Match match = readMatch({seedPath("gps-mapped")});
        QCOMPARE(match.displayTitle(), "North – South");
        QCOMPARE_LT(distance(match.tracks(1)->find({Team::Away, "7"})->at(0), {37.31, 0}), 0.01);
    }

    void anOldMappingOfLongitudeAndLatitudeReadsDegrees() {
        const InputFile table = InputFile::inMemory("7.csv", vestRows(0, 5, 10, onCircle));
        for (const QByteArray axes : {R"("x": "longitude", "y": "latitude")", R"("y": "longitude", "x": "latitude")"}) {
            const QByteArray json = R"({"rondo_mapping": 1, "columns": {"time": "timestamp", )" + axes + "}}";
            QCOMPARE(positionsOf(readMatchFiles({table, InputFile::inMemory("mapping.json", json)})),
                     positionsOf(readMatchFiles({table})));
        }
    }

    void aFolderOfVestsIsOneMatchWithRunningAndShapeButNoEvents() {
        const QString folder = scratchPath("vests");
        QDir().mkpath(folder);
        const auto write = [&](const QString& name, double start, const std::function<Point(double)>& placeAt) {
            writeFile(folder + '/' + name + ".csv", vestRows(start, start + 60, 10, placeAt));
        };
        write("Runner", 0, onCircle);
        write("Sprinter", 0, [](double time) { return Point{std::clamp(8 * (time - 10), 0.0, 32.0) - 20, 0}; });
        for (int player = 0; player < 6; ++player)
            write(QString("Post %1").arg(QChar('A' + player)), 0, [&](double) {
                return Point{player % 2 == 0 ? -25.0 : 25.0, 25 * (std::floor(player / 2.0) - 1)};
            });
        write("Substitute", 0, [](double) { return Point{0, -38}; });
        const QString table = scratchPath("stats.csv");
        const auto stats = [&](const QString& by) {
            return runCli({"stats", folder, "--by", by, "--corners", Ground().corners(), "--out", table});
        };
        const RunResult run = stats("player");
        QVERIFY2(run.exitCode == 0 && !run.err.contains("detections"), qPrintable(run.err));
        QCOMPARE_LT(std::abs(figureOf(table, "Runner", "distance").toDouble() - 0.3), 0.002);
        QCOMPARE(figureOf(table, "Sprinter", "sprints") + figureOf(table, "Runner", "sprints"), "10");
        QCOMPARE(stats("team").exitCode, 0);
        QCOMPARE(figureOf(table, "Home", "matches"), "1");
        for (const auto& [key, metres] : {std::pair{"line_height", 25}, {"team_length", 50}, {"team_width", 50}})
            QCOMPARE(qRound(figureOf(table, "Home", key).toDouble()), metres);
        for (const char* key : {"goals", "shots", "passes", "possession", "team_width_with_ball"})
            QCOMPARE(figureOf(table, "Home", key), "");

        write("Runner next week", 7 * 86'400, onCircle);
        VERIFY_CONTAINS(runCli({"info", folder}).err, "holds 2 match");
    }
};

RONDO_TEST(VestsTest)
#include "vests_test.moc"
