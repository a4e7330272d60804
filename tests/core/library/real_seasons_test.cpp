#include "library/profile/team_profile.h"
#include "tests/support/table_text.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

/// Wyscout's seasons of 2017/18 against the leagues' own tables.
class RealSeasonsTest : public QObject {
    Q_OBJECT
private slots:
    void statsGivesTheRealTableAndTopScorer_data() {
        QTest::addColumn<QList<int>>("points");
        QTest::addColumn<QString>("champion"); // with its goals for and against
        QTest::addColumn<QString>("scorer");
        QTest::newRow("England") << QList{100, 81, 77, 75, 70, 63, 54, 49, 47, 44,
                                          44,  44, 42, 41, 40, 37, 36, 33, 33, 31}
                                 << "Manchester City 106 27"
                                 << "Salah 32";
        QTest::newRow("Spain") << QList{93, 79, 76, 73, 61, 60, 58, 55, 51, 51, 49, 49, 49, 47, 46, 43, 43, 29, 22, 20}
                               << "Barcelona 99 29"
                               << "Messi 34";
        QTest::newRow("France") << QList{93, 80, 78, 77, 58, 55, 55, 54, 52, 51, 48, 47, 45, 41, 38, 38, 38, 37, 33, 26}
                                << "PSG 108 29"
                                << "Cavani 28";
    }

    void statsGivesTheRealTableAndTopScorer() {
        REQUIRE_SHARED_DATA();
        QFETCH(QString, champion);
        QFETCH(QString, scorer);
        const auto table = [](const QString& rows, const QString& sortedBy) {
            const QString out = scratchPath("stats.csv");
            runCli({"stats", sharedPath(QString("data/wyscout/%1.tar.xz").arg(QTest::currentDataTag())), "--by", rows,
                    "--out", out});
            std::vector<TableRow> read = rowsOfCsv(out);
            std::ranges::sort(read, std::greater(), [&](const TableRow& row) { return row.at(sortedBy).toInt(); });
            return read;
        };
        const std::vector<TableRow> teams = table("team", "points");
        QList<int> points;
        for (const TableRow& team : teams) {
            points << team.at("points").toInt();
            QCOMPARE(team.at("matches"), "38");
        }
        QTEST(points, "points");
        QCOMPARE(QStringList({teams[0].at("team_name"), teams[0].at("goals"), teams[0].at("goals_against")}).join(' '),
                 champion);

        const std::vector<TableRow> players = table("player", "goals");
        VERIFY_CONTAINS(players[0].at("player_name") + ' ' + players[0].at("goals"), scorer);
        int conceded = 0;
        for (const TableRow& player : players)
            conceded += player.at("team_name") == teams[0].at("team_name") ? player.at("goals_conceded").toInt() : 0;
        QCOMPARE(conceded, teams[0].at("goals_against").toInt());
    }

    void liverpoolsLastFiveShowTheirRegularsAndAgreeOnCorners() {
        REQUIRE_SHARED_DATA();
        const IndexPtr index = indexMatches({{matchesOfInput({sharedPath("data/wyscout/England.tar.xz")})}});
        const QString liverpool = std::ranges::find(index->teams(), QString("Liverpool"), &IndexedTeam::name)->key;
        const TeamProfile profile = profileOf(chooseMatches(index, {.team = liverpool, .last = 5}));
        QStringList names;
        for (const UsualLineUp::Place& place : profile.lineUp.places)
            names << place.name;
        // Each of them started at least three of the five.
        for (const char* regular : {"Karius", "Alexander-Arnold", "Lovren", "van Dijk", "Robertson", "Henderson",
                                    "Wijnaldum", "Salah", "Firmino", "Mané"})
            VERIFY_CONTAINS(names.join(", "), QString(regular));
        int cornersWithGoal = 0;
        for (const auto& [delivery, count] : profile.own.deliveries)
            cornersWithGoal += count.withGoal;
        QCOMPARE(profile.own.origins.at(AttackOrigin::Corner).goals, cornersWithGoal);
    }
};

RONDO_TEST(RealSeasonsTest)
#include "real_seasons_test.moc"
