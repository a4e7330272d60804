#include "base/files.h"
#include "io/read/input/find_files.h"
#include "io/read/wyscout/wyscout_season.h"
#include "match/qualifiers.h"
#include "tests/core/io/read/events/event_lines.h"

#include <QDir>
#include <QRegularExpression>

using namespace rondo;
using namespace rondo::test;

namespace {

QString wyscoutSeed(const QString& name) {
    return sourcePath("tests/fuzz/seeds/wyscout-" + name);
}

QByteArray wyscoutText(const QString& name) {
    return readFile(wyscoutSeed(name), 1 << 20);
}

/// For each row of `rondo-cli stats`, the cell of the column `key` by that of the column `name`.
QMap<QString, QString> statsColumn(const QString& input, const QString& by, const QString& name, const QString& key) {
    const QString out = scratchPath("table.csv");
    runCli({"stats", input, "--by", by, "--out", out});
    const QStringList rows =
        QString::fromUtf8(readFile(out, 1 << 24)).split(QRegularExpression("\r?\n"), Qt::SkipEmptyParts);
    const QStringList titles = rows.value(0).split(',');
    QMap<QString, QString> cells;
    for (const QString& row : rows.mid(1))
        cells[row.split(',').value(titles.indexOf(name))] = row.split(',').value(titles.indexOf(key));
    return cells;
}

} // namespace

class WyscoutTest : public QObject {
    Q_OBJECT
private slots:
    void init() { qputenv("XDG_CACHE_HOME", scratchPath("cache").toLocal8Bit()); }

    void mapsVersion2WithItsList() {
        const Match match = readMatch({wyscoutSeed("v2")});
        QCOMPARE(eventLines(match),
                 QStringList({"1 1.5 pass home 107 >id54 kick_off complete", "1 3.0 pass home id54 lost",
                              "1 4.0 out away", "1 20.0 pass home 107 >id54 corner complete",
                              "1 22.0 shot home id54 goal", "1 70.0 pass away 209 kick_off lost",
                              "1 72.0 recovery home 107", "1 74.0 Take on home 107", "1 74.0 Tackle away 209",
                              "1 2800.0 pass away 201 goal_kick", "2 0.0 substitution home id54 >112",
                              "2 300.0 foul away 209", "2 300.0 card away 209", "2 900.0 own_goal home 112",
                              "2 901.0 save away 201", "2 2000.0 shot home 107 goal", "2 2700.0 offside home 107"}));
        QCOMPARE(match.id, "wyscout:7077");
        QCOMPARE(match.date, "2024-05-01");
        QCOMPARE(match.competition, "Premier League");
        QCOMPARE(match.playerName({Team::Home, "107"}), "S. Nørd");
        QCOMPARE(match.playerName({Team::Home, "id54"}), "=1+1");
        QVERIFY(match.findPlayer({Team::Away, "201"})->goalkeeper);
        QCOMPARE(bodyPartOf(match.events[1]), BodyPart::LeftFoot);
        QCOMPARE(bodyPartOf(match.events[4]), BodyPart::Head);
        QCOMPARE(joinLabels(match.events[7].labels), "Result: Unsuccessful");
        QVERIFY(sendsOff(match.events[12]));
        VERIFY_CONTAINS(match.credits.value(0), "CC BY 4.0");
    }

    void takesNoPlaceholderForAPlace() {
        const Match match = readMatch({wyscoutSeed("v2")});
        VERIFY_NEAR(distance(match.events[1].place, {36, 20.16}), 0, 1e-6); // the box's corner on the attackers' left
        VERIFY_NEAR(distance(match.events[3].place, {52.5, 34}), 0, 1e-6);
        QVERIFY(!match.events[1].endPlace.known());
        QVERIFY(!match.events[4].endPlace.known());
        QVERIFY(!match.events[9].place.known());
        QVERIFY(!firstOf(match, EventType::Save).place.known());
    }

    void restoresAGoalThatOnlyTheKeeperShows() {
        const Match match = readMatch({wyscoutSeed("v2")});
        QCOMPARE(CountedMatch(match).score, (Score{{2, 1}, {0, 0}}));
        QVERIFY(!match.events[15].place.known());
        QCOMPARE(match.warnings.size(), 1U);
        VERIFY_CONTAINS(match.warnings[0].text, "lack a goal by North");

        const Match alone = readMatch({wyscoutSeed("v2/7077.json")});
        QVERIFY(eventLines(alone).contains("2 2000.0 shot home goal"));
        VERIFY_CONTAINS(alone.warnings.at(0).text, "No Wyscout match list");

        const auto withHomeScore = [](const char* score) {
            const QByteArray list = wyscoutText("v2/matches.json").replace(R"("score": 2)", score);
            return readMatch({wyscoutSeed("v2/7077.json"), scratchFile("list.json", list)});
        };
        QCOMPARE(CountedMatch(withHomeScore(R"("score": 1)")).score, (Score{{1, 1}, {0, 0}}));
        VERIFY_CONTAINS(withHomeScore(R"("score": 3)").warnings.at(1).text, "lists this match as 3–1");
    }

    void followsTheSidesOfOtherMetadata() {
        const QByteArray metadata = readFile(sourcePath("tests/fuzz/seeds/ma3-xml/ma1.xml"), 9999)
                                        .replace("North", "Home")
                                        .replace("South", "North")
                                        .replace("Home", "South");
        const Match match = readMatch({wyscoutSeed("v2/7077.json"), scratchFile("ma1.xml", metadata)});
        QCOMPARE(match.displayTitle(), "South – North");
        QCOMPARE(CountedMatch(match).score, (Score{{1, 2}, {0, 0}}));
    }

    void mapsVersion3() {
        const Match match = readMatch({wyscoutSeed("v3")});
        QCOMPARE(eventLines(match),
                 QStringList({"1 1.5 pass home 7 >8 kick_off complete", "1 3.0 touch home 8", "1 3.0 Carry home 8",
                              "1 6.0 recovery away 9", "1 6.0 pass away 9 lost", "1 9.0 foul away 9",
                              "1 9.0 card away 9", "1 60.0 shot home 7 penalty goal", "2 60.0 Take on home 7",
                              "2 1278.0 substitution home 8 >12", "2 1500.0 shot home 12 blocked"}));
        QCOMPARE(match.events[7].shot->providerXg, 0.76);
        VERIFY_NEAR(distance(match.events[7].place, {41.5, 0}), 0, 1e-6);
        QVERIFY(match.warnings.empty());
    }

    void saysWhatIsWrong() {
        const auto errorWith = [](const char* part, const char* other) {
            QByteArray events = wyscoutText("v2/7077.json");
            events.replace(events.lastIndexOf(part), qsizetype(qstrlen(part)), other);
            return errorOf([&] { readMatch({scratchFile("a.json", events), wyscoutSeed("v2/matches.json")}); });
        };
        VERIFY_CONTAINS(errorWith(R"("2H")", R"("3H")"), "a.json: event 16:");
        VERIFY_CONTAINS(errorWith(R"("matchId": 7077)", R"("matchId": 7078)"), "a second match, 7078");
        VERIFY_CONTAINS(errorWith(R"("teamId": 1)", R"("teamId": 3)"), "a third team");
        VERIFY_CONTAINS(errorWith("}", ""), "the JSON is broken");
        const QByteArray list = wyscoutText("v2/matches.json").replace(R"("teamId": 2)", R"("teamId": 5)");
        VERIFY_CONTAINS(errorOf([&] {
                            readMatch({wyscoutSeed("v2/7077.json"), scratchFile("list.json", list)});
                        }),
                        "team 2 did not play in match 7077");
    }

    void aFolderOrAnArchiveIsASeason() {
        const QString folder = scratchPath("season");
        QVERIFY(QDir().mkpath(folder));
        const QByteArray list = wyscoutText("v2/matches.json").trimmed();
        writeFile(folder + "/7077.json", wyscoutText("v2/7077.json"));
        // With the very same events it would be a copy, and count once.
        writeFile(folder + "/return.json",
                  wyscoutText("v2/7077.json").replace(": 7077", ": 7078").replace(": 1.5,", ": 1.6,"));
        writeFile(folder + "/matches_Cup.json", list.chopped(1) + ',' + list.mid(1).replace(": 7077", ": 7078"));
        const QString archive = scratchPath("season.tar.gz");
        QCOMPARE(runProgram("tar", {"czf", archive, "-C", folder, "."}).exitCode, 0);
        // Only the list names the scorer of the restored goal.
        QCOMPARE(statsColumn(folder, "player", "player_name", "goals").value("S. Nørd"), "2");
        QCOMPARE(statsColumn(archive, "player", "player_name", "goals").value("S. Nørd"), "2");
        QCOMPARE(statsColumn(folder + "/return.json", "player", "player_name", "goals").value("S. Nørd"), "1");
        WyscoutSeason season({archive});
        const Match first = season.takeMatch(0);
        QVERIFY((first.providerId == "7077" ? first : season.takeMatch(1)).events ==
                readMatch({wyscoutSeed("v2")}).events);
        writeFile(folder + "/7079.json", wyscoutText("v2/7077.json").left(900));
        VERIFY_CONTAINS(WyscoutSeason({folder}).failures().join(' '), "7079.json");
    }

    void readsThePublicSamples() {
        REQUIRE_SHARED_DATA();
        const Match old = readMatch({sharedPath("data/formats/events-wyscout/wyscout_events_v2.json.xz")});
        QCOMPARE(CountedMatch(old).score, (Score{{3, 2}, {0, 0}})); // with no list, the visitors come first
        QVERIFY(shareOfShotsTowardsGoal(old) > 0.95);
        const Match match = readMatch({sharedPath("data/formats/events-wyscout/wyscout_events_v3.json.xz")});
        QCOMPARE(match.displayTitle(), "Juventus – Sampdoria");
        QCOMPARE(CountedMatch(match).score, (Score{{3, 0}, {0, 0}}));
        QCOMPARE(countOf(match, EventType::Substitution), 9);
        QCOMPARE(countOf(match, EventType::Shot), 32);
        QVERIFY(match.warnings.empty());
    }

    void everyOpenMatchHasItsListedScore() {
        REQUIRE_SHARED_DATA();
        // The labels are read apart from the reader's own use of the lists: "Spain - Russia, 1 - 1 (P)".
        const QRegularExpression label(R"re("wyId": (\d+),[^{}]*?"label": "[^:]*, (\d+) - (\d+)( \(P\))?[^:]*?",)re");
        int checked = 0;
        QStringList warned;
        for (const QString& archive : filesBelow({sharedPath("data/wyscout")})) {
            const QString folder = scratchPath("open");
            QVERIFY(QDir().mkpath(folder));
            QCOMPARE(runProgram("tar", {"xf", archive, "-C", folder}).exitCode, 0);
            const QString list =
                QString::fromUtf8(readFile(filesBelow({folder}).filter("/matches_").value(0), 1 << 24));
            QHash<QString, QRegularExpressionMatch> labels;
            for (const QRegularExpressionMatch& found : label.globalMatch(list))
                labels.insert(found.captured(1), found);
            WyscoutSeason season({folder});
            QCOMPARE(season.failures(), QStringList());
            for (std::size_t index = 0; index < season.size(); ++index, ++checked) {
                const CountedMatch match(season.takeMatch(index));
                const QRegularExpressionMatch listed = labels.value(match.providerId);
                const auto [goals, shootOut] = match.score;
                QVERIFY2(listed.hasMatch() && goals[0] == listed.captured(2).toInt() &&
                             goals[1] == listed.captured(3).toInt() &&
                             (shootOut[0] != shootOut[1]) == listed.hasCaptured(4),
                         qPrintable(match.providerId));
                if (!match.warnings.empty())
                    warned << match.providerId;
            }
            QDir(folder).removeRecursively();
        }
        QCOMPARE(checked, 1255);
        QCOMPARE(warned, QStringList{"2499781"});
    }

    void englandComesOutAsItDid() {
        REQUIRE_SHARED_DATA();
        const QString england = sharedPath("data/wyscout/England.tar.xz");
        const QMap<QString, QString> points = statsColumn(england, "team", "team_name", "points");
        QCOMPARE(points.value("Manchester City"), "100");
        QCOMPARE(points.value("Manchester United"), "81");
        QCOMPARE(points.value("Tottenham Hotspur"), "77");
        QCOMPARE(statsColumn(england, "player", "player_name", "goals").value("Mohamed Salah"), "32");
    }
};

RONDO_TEST(WyscoutTest)
#include "wyscout_test.moc"
