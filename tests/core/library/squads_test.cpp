#include "analysis/figures/time_on_pitch.h"
#include "base/files.h"
#include "io/read/tables/squad_table.h"
#include "library/club/squads.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

QString listed(const std::vector<Player>& players) {
    QStringList lines;
    for (const Player& player : players)
        lines << player.key.number + ' ' + player.name + (player.goalkeeper ? "*" : "");
    return lines.join('/');
}

} // namespace

class SquadsTest : public QObject {
    Q_OBJECT
private slots:
    void aSquadReadsAsPeopleKeepIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "1\tKeeper One\tGK\n9\tØ Nine\tST\n";
        QTest::newRow("name first, CRLF") << "Keeper One\t1\tGoalkeeper\r\nØ Nine\t9\tForward";
        QTest::newRow("title, header, age")
            << "First team\n\nAge;NAME;Pos;No.\n31;Keeper One;gk;1\n;;;\n22;Ø Nine;cf;9.0\n";
        QTest::newRow("two names") << "#\tFirst name\tSurname\tPosition\n1\tKeeper\tOne\tTW\n9\tØ\tNine\t\n";
        QTest::newRow("typed") << "1. Keeper One, GK\nSubstitutes\n#9 Ø Nine, LW\n";
        QTest::newRow("quoted") << "\"1\",\"Keeper One\",\"GK\"\n9, Ø  Nine ,F\n";
    }

    void aSquadReadsAsPeopleKeepIt() {
        QFETCH(const QString, text);
        QCOMPARE(listed(readSquad(text, Team::Away)), "1 Keeper One*/9 Ø Nine");
    }

    void aDoubtfulSquadNamesItsFault() {
        VERIFY_CONTAINS(errorOf([] { readSquad("7\tA\n7\tB", Team::Home); }), "\"7 B\"");
        VERIFY_CONTAINS(errorOf([] { readSquad("7\tA\tGK\n8\tC\tCB\n\tB\tST", Team::Home); }), "\"B ST\"");
        VERIFY_CONTAINS(errorOf([] { readSquad("", Team::Home); }), "Copy the squad");
        VERIFY_CONTAINS(errorOf([] { readSquad(QString(200'000, '1'), Team::Home); }), "at most");
    }

    void aSavedSquadKeepsThoseWhoMissAMatch() {
        const QString folder = scratchPath("club");
        ClubStore club(folder);
        saveSquad(club, {{"Reds"}, readSquad("1 Keeper One, GK\n4 Four, CB\n9 Nine, ST", Team::Away)});
        saveSquad(club, {{"REDS"}, readSquad("1 Keeper One, GK\n9 New Nine, ST", Team::Home)});
        const std::vector<Squad> squads = savedSquads(ClubStore(folder));
        QCOMPARE(squads.size(), 1U);
        QCOMPARE(listed(squads[0].players), "1 Keeper One*/4 Four/9 New Nine");
        forgetSquad(club, "reds");
        QVERIFY(savedSquads(club).empty());
    }

    void aDamagedStoreIsNamedAndNotWrittenOver() {
        const QString folder = scratchPath("club");
        ClubStore club(folder);
        saveSquad(club, {{"Reds"}, readSquad("4 Four", Team::Home)});
        writeFile(folder + "/squads.json", "{\"value\": ");
        VERIFY_CONTAINS(errorOf([&] { forgetSquad(club, "Reds"); }), "squads.json");
        QCOMPARE(readFile(folder + "/squads.json", 100), "{\"value\": ");
    }

    void minutesFollowFromTheLineUpAndTheSubstitutions() {
        Match match;
        match.roster = readSquad("No\tName\tStarts\n4\tFour\tx\n7\tSeven\tx\n12\tTwelve\t\n13\tThirteen\t", Team::Home);
        match.periods = {{{1, 0, 2700 * oneSecond}}};
        match.events = {eventAt(600, EventType::Substitution), eventAt(900, EventType::Shot, "13"),
                        eventAt(950, EventType::Shot, "5")};
        match.events[0].receiver = "12";
        match.events[2].team = Team::Away;
        match.orderEvents();
        std::map<QString, double> minutes;
        for (const auto& [player, stretches] : timeOnPitch(CountedMatch(match)))
            minutes[player.number] = toSeconds(stretches.duration()) / 60;
        QVERIFY(minutes == (std::map<QString, double>{{"4", 45}, {"7", 10}, {"12", 35}}));
    }
};

RONDO_TEST(SquadsTest)
#include "squads_test.moc"
