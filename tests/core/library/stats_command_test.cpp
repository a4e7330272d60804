#include "tests/core/analysis/xg/made_up_shots.h"
#include "tests/support/table_text.h"

using namespace rondo;
using namespace rondo::test;

class StatsCommandTest : public QObject {
    Q_OBJECT

    const QString out_ = scratchPath("stats.csv");

    std::vector<TableRow> stats(const QStringList& arguments) const {
        const RunResult run = runCli(QStringList{"stats", "--out", out_} + arguments);
        if (run.exitCode != 0)
            throw Error(run.err);
        return rowsOfCsv(out_);
    }

    /// North beats South 1-0, and South draws with West.
    static QString league() {
        const QString folder = scratchPath("league");
        writeJson(folder + "/1.json", {statsBombShot("North", 1, "Goal"), statsBombShot("South", 2, "Saved")});
        const QJsonObject west{{"team", named("West", 3)}, {"player", named("=Striker West", 103)}};
        writeJson(folder + "/2.json", {statsBombShot("South", 3, "Saved"), statsBombShot("West", 4, "Post", {}, west)});
        return folder;
    }

private slots:
    void aSeasonGivesATableWithEmptyCellsForWhatIsUnknown() {
        const QString folder = league();
        const std::vector<TableRow> teams = stats({folder, "--by", "team"});
        QVERIFY(readFile(out_, 1 << 20).startsWith("team_name,matches,"));
        QCOMPARE(teams.size(), 3U);
        const TableRow south{{"team_name", "South"},
                             {"matches", "2"},
                             {"wins", "0"},
                             {"draws", "1"},
                             {"losses", "1"},
                             {"points", "1"},
                             {"goals", "0"},
                             {"goals_against", "1"},
                             {"shots", "2"},
                             {"passes", ""},
                             {"passes_under_pressure", ""}};
        for (const auto& [key, value] : south)
            QCOMPARE(teams[1].at(key), value);
        QCOMPARE(stats({folder, "--by", "match"}).size(), 4U);
        QCOMPARE(stats({folder, "--by", "player"}).at(2).at("player_name"), "'=Striker West");
    }

    void aNameThatOnlySomeMatchesHaveIsNoError() {
        const QString folder = league();
        const std::vector<TableRow> north = stats({folder, "--team", "north"});
        QCOMPARE(north.size(), 1U);
        QCOMPARE(north[0].at("points"), "3");
        QVERIFY(north[0].at("xg_against").toDouble() > 0);
        QCOMPARE(stats({folder, "--by", "player", "--player", "Striker North,Striker South"}).size(), 2U);
        for (const char* option : {"--team", "--player", "--type"}) {
            const RunResult run = runCli({"stats", folder, option, "Nobody", "--out", out_});
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, "Nobody");
        }
    }

    void aRenamedCopyCountsOnce() {
        const QString folder = league();
        for (const char* name : {"/1 (copy).json", "/7777.json"})
            QVERIFY(QFile::copy(folder + "/1.json", folder + name));
        const std::vector<TableRow> teams = stats({folder});
        QCOMPARE(teams.at(0).at("matches"), "1");
        QCOMPARE(teams.at(1).at("matches"), "2");
    }

    void optionsChooseMatchesAndWhoseEventsCount() {
        const QString folder = league();
        const std::vector<TableRow> opponents = stats({folder, "--team", "South", "--opponents"});
        QCOMPARE(opponents.size(), 2U);
        QCOMPARE(opponents[0].at("team_name") + opponents[1].at("team_name"), "NorthWest");
        QCOMPARE(stats({folder, "--team", "South", "--venue", "away"}).at(0).at("losses"), "1");
        QCOMPARE(stats({folder, "--team", "South", "--last", "1"}).at(0).at("matches"), "1");
        QCOMPARE(stats({folder, "--team", "South", "--score", "trailing"}).at(0).at("shots"), "1");
        const std::vector<QStringList> wrong{{"--opponents"},
                                             {"--last", "0"},
                                             {"--last", "1.5"},
                                             {"--since", "31.1.2018"},
                                             {"--score", "ahead"},
                                             {"--competition", "Cup"},
                                             {"--from-minute", "80", "--to-minute", "10"}};
        for (const QStringList& options : wrong) {
            const RunResult run = runCli(QStringList{"stats", folder, "--out", out_} + options);
            QCOMPARE(run.exitCode, 2);
            VERIFY_CONTAINS(run.err, options.front());
        }
        VERIFY_CONTAINS(errorOf([&] { stats({folder, "--since", "2030-01-01"}); }), "No match fits");
    }

    void aBrokenMatchOrAnInputAsOutLeavesTheFileAsItWas() {
        const QString folder = league();
        QCOMPARE(runCli({"stats", folder, "--out", folder + "/1.json"}).exitCode, 2);
        QCOMPARE(runCli({"stats", folder, "--out", folder + "/table.csv"}).exitCode, 0);
        QCOMPARE(stats({folder}).size(), 3U);
        const QByteArray before = readFile(out_, 1 << 20);
        QFile::resize(folder + "/2.json", 900);
        const RunResult run = runCli({"stats", folder, "--out", out_});
        QCOMPARE(run.exitCode, 1);
        VERIFY_CONTAINS(run.err, "2.json");
        QCOMPARE(readFile(out_, 1 << 20), before);
    }

    void milanHadSixShotsFromCornersInTheFinalOf2005() {
        REQUIRE_SHARED_DATA();
        const QString final = sharedPath("data/statsbomb/final-2005");
        const TableRow milan = stats({final, "--team", "home"}).at(0);
        QCOMPARE(milan.at("goals") + milan.at("draws") + milan.at("assists"), "313");
        QCOMPARE(stats({final, "--team", "home", "--set-piece", "corner"}).at(0).at("shots"), "6");
        const TableRow kicks = stats({final, "--team", "home", "--set-piece", "corner", "--restart-itself"}).at(0);
        QCOMPARE(kicks.at("shots"), "0");
        QCOMPARE(kicks.at("passes"), milan.at("corners"));
    }

    void teamShapeIsWithinAMetreOfACountOverEveryFrame() {
        REQUIRE_SHARED_DATA();
        const std::vector<TableRow> teams = stats({sharedPath("data/labelled/metrica-half"), "--by", "match"});
        const std::map<QString, std::array<double, 4>> metres{{"line_height", {36.2, 34.1, 35.8, 32.2}},
                                                              {"team_length", {34.8, 30.1, 30.5, 32.0}},
                                                              {"team_width", {45.3, 39.8, 45.8, 37.3}}};
        for (const auto& [key, values] : metres)
            for (std::size_t index = 0; index < 4; ++index)
                VERIFY_NEAR(teams.at(index / 2).at(key + (index % 2 == 0 ? "_with_ball" : "_without_ball")).toDouble(),
                            values[index], 1);
    }
};

RONDO_TEST(StatsCommandTest)
#include "stats_command_test.moc"
