#include "analysis/tactics/pitch_control.h"
#include "base/random.h"
#include "tests/core/analysis/tactics/stepped_control.h"
#include "tests/support/table_text.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class PitchControlTest : public QObject {
    Q_OBJECT

    static double controlAt(const Positions& positions, Team onBall, Point place) {
        return homeControl(positions, onBall, std::array{place})[0];
    }

private slots:
    void itAgreesWithSmallStepsInAnyScene() {
        Random random(1);
        for (int scene = 0; scene < 12; ++scene) {
            const Positions positions = randomScene(random, scene % 3 == 0 ? 12 : 50);
            const std::vector<Point> cells = cellMiddles(positions.pitch, 13, 7);
            const std::vector<float> shares = homeControl(positions, Team::Home, cells);
            double total = 0;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const double error = std::abs(shares[index] - steppedControl(positions, cells[index], 0.01));
                QVERIFY2(error < 0.04, qPrintable(QString::number(error)));
                total += error;
            }
            VERIFY_NEAR(total / double(cells.size()), 0, 0.01);
        }
    }

    void turningThePitchOrSwappingTheTeamsChangesNothing() {
        Random random(2);
        const Positions positions = randomScene(random, 40);
        Positions other = positions;
        other.ball = other.ball * -1;
        for (MovingPlayer& player : other.players)
            player = {nullptr, opponentOf(player.team), player.place * -1, player.velocity * -1, player.goalkeeper};
        for (const Point cell : cellMiddles(positions.pitch, 9, 5))
            VERIFY_NEAR(1 - controlAt(other, Team::Away, cell * -1), controlAt(positions, Team::Home, cell), 1e-4);
    }

    void anAttackerWhoIsOffsideControlsNothing() {
        Positions positions{.ball = {0, 0},
                            .players = {{nullptr, Team::Home, {0, 0}},
                                        {nullptr, Team::Home, {20.1, 25}},
                                        {nullptr, Team::Away, {20, -5}},
                                        {nullptr, Team::Away, {50, 0}, {0, 0}, true}}};
        QVERIFY(controlAt(positions, Team::Home, {20, 25}) > 0.99);
        positions.players[1].place.x = 20.3;
        QVERIFY(controlAt(positions, Team::Home, {20, 25}) < 0.5);
        QVERIFY(controlAt(positions, Team::Away, {20, 25}) > 0.99);
    }

    void whatIsNotSeenIsUnknown() {
        Positions positions{.players = {{nullptr, Team::Home, {-5, 0}}}};
        QVERIFY(std::isnan(controlAt(positions, Team::Home, {0, 0})));
        positions.players.push_back({nullptr, Team::Away, {5, 0}});
        VERIFY_NEAR(controlAt(positions, Team::None, {0, 0}), 0.5, 1e-4);
        QVERIFY(std::isnan(controlAt(positions, Team::None, {})));
    }

    void theCommandAgreesWithThePublishedScenes() {
        REQUIRE_SHARED_DATA();
        for (const QString scene : {"1", "2", "3"}) {
            const QString folder = sharedPath("data/pitch-control/" + scene);
            const QString out = scratchPath("space.csv");
            const RunResult run =
                runCli({"space", folder + "/tracking.csv", "--at", "1:2", "--team", "home", "--out", out});
            QVERIFY2(run.exitCode == 0, qPrintable(run.err));
            const std::vector<TableRow> found = rowsOfCsv(out);
            const std::vector<TableRow> expected =
                rowsOfText(readFile(folder + "/expected.csv", 1 << 20).replace('\r', ""), ',');
            QCOMPARE(found.size(), expected.size());
            double total = 0;
            for (std::size_t index = 0; index < found.size(); ++index) {
                for (const char* axis : {"x", "y"})
                    VERIFY_NEAR(found[index].at(axis).toDouble(), expected[index].at(axis).toDouble(), 1e-3);
                total += std::abs(found[index].at("home").toDouble() - expected[index].at("home").toDouble());
            }
            VERIFY_NEAR(total / double(found.size()), 0, 0.01);
        }
    }

    void theCommandSaysWhatItCannotDo() {
        const QString input =
            scratchFile("tracking.csv", "period,time,team,player,x,y\n1,0,home,7,-5,0\n1,0,away,4,5,0\n"
                                        "1,0,ball,,0,0\n1,1,home,7,-5,0\n1,1,ball,,0,0\n");
        const QString out = scratchPath("space.csv");
        const auto space = [&](const QStringList& options) {
            return runCli(QStringList{"space", input, "--team", "home", "--out", out} + options);
        };
        QCOMPARE(space({"--at", "12"}).exitCode, 2);
        QCOMPARE(space({"--at", "1:0", "--grid", "0x5"}).exitCode, 2);
        VERIFY_CONTAINS(space({"--at", "2:0"}).err, "no tracking of period 2");
        VERIFY_CONTAINS(space({"--at", "1:30"}).err, "runs from 0.0 to 1.0 s");
        VERIFY_CONTAINS(space({"--at", "1:1"}).err, "no player of Away");
        QVERIFY(!QFile::exists(out));
        VERIFY_CONTAINS(space({"--at", "1:0", "--grid", "2x1"}).err, "in view");
        QCOMPARE(rowsOfCsv(out).size(), 2U);
        const QString picture = scratchPath("space.png");
        QCOMPARE(runCli({"space", input, "--at", "1:0", "--out", picture}).exitCode, 0);
        QVERIFY(readFile(picture, 1 << 24).startsWith("\x89PNG"));
    }
};

RONDO_TEST(PitchControlTest)
#include "pitch_control_test.moc"
