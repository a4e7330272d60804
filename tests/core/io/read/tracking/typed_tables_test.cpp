#include "base/random.h"
#include "io/read/input/decoded_text.h"
#include "tests/core/io/read/tracking/reading_helpers.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// Home's 9 has the ball, and away's 9 is far from it.
const QByteArray twoNines = plainHeader + "1,0,home,9,1,1\n1,0,away,9,30,5\n1,0,ball,,1,0\n";

Match readTables(const QByteArray& tracking, const QByteArray& events) {
    return readMatchFiles({InputFile::inMemory("tracking.csv", tracking), InputFile::inMemory("events.csv", events)});
}

} // namespace

class TypedTablesTest : public QObject {
    Q_OBJECT
private slots:
    void excelsPlainCsvKeepsItsLetters() {
        const Match match = readCsv("period;time;type;team;player;player_name;note;Gr\xF6\xDF"
                                    "e\r\n"
                                    "1;12,5;shot;home;9;St\xFCrmer Eins;c\xF4t\xE9 \x96 5 \x80;\r\n"
                                    "2;30;pass;away;4;Mu\xF1oz;\xE0;\r\n");
        QCOMPARE(match.roster.at(0).name, "Stürmer Eins");
        QCOMPARE(match.roster.at(1).name, "Muñoz");
        QCOMPARE(match.events.at(0).note, "côté – 5 €");
        QCOMPARE(match.events.at(1).note, "à");
        QCOMPARE(readCsv(plainHeader + "1,0,home,Jos\xE9,1,1\n").roster.at(0).key.number, "José");
    }

    void validUtf8IsNeverTakenForACodePage() {
        const QStringList words{"the ", "and ", "of the ", "der ", "que ", "é", "Ł", "ß“", "—", "😀", "中", "Ã©", "x"};
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            QString text;
            for (std::size_t count = random.index(12); count > 0; --count)
                text += words[qsizetype(random.index(random.chance(0.7) ? 5 : std::size_t(words.size())))];
            QCOMPARE(decodedText(text.toStdString()), text);
        }
    }

    void everyWesternLetterIsReadAlone() {
        for (int byte = 0xC0; byte <= 0xFF; ++byte)
            QCOMPARE(decodedText(std::string(1, char(byte))), QString(QChar(byte)));
    }

    void trackingMayNameTheClubs() {
        const Match named = readCsv(QByteArray(twoNines).replace("home", "North End").replace("away", "Southside"));
        QCOMPARE(positionsOf(named), positionsOf(readCsv(twoNines)));
        QCOMPARE(named.displayTitle(), "North End – Southside");
        VERIFY_CONTAINS(warningsOf(named), "“North End” comes first");

        const QByteArray byTeam =
            plainHeader + standing("North,1", 30'000, {-9, 0}) + standing("South,2", 30'000, {9, 0});
        QCOMPARE(readCsv(byTeam).displayTitle(), "North – South");
        VERIFY_CONTAINS(errorOf([&] { readCsv(byTeam + "1,0,West,3,0,0\n"); }), "“West” is not home, away or ball");
    }

    void clubsInEventsTakeTheSidesOfTheTracking() {
        const QByteArray events = "period,time,type,team,player\n1,0,foul,South,\n1,0,pass,North,9\n";
        const Match match = readTables(twoNines, events);
        QCOMPARE(match.displayTitle(), "North – South");
        QCOMPARE(match.events.at(1).team, Team::Home);
        QCOMPARE(readCsv(events).displayTitle(), "South – North");
        const QByteArray withoutShirts = "period,time,type,team\n1,0,foul,South\n";
        VERIFY_CONTAINS(errorOf([&] { readTables(twoNines, withoutShirts); }), "nothing tells whether “South”");
        const QByteArray named = QByteArray(twoNines).replace("home", "North").replace("away", "SOUTH");
        QCOMPARE(readTables(named, withoutShirts).events.at(0).team, Team::Away);
    }

    void aRowOfUnitsIsNoData() {
        const auto withUnits = [](const char* units) { return QByteArray(twoNines).insert(plainHeader.size(), units); };
        for (const char* units : {",s,,,m,m\n", "-,[s],-,#,(m),(m)\r\n"})
            QCOMPARE(positionsOf(readCsv(withUnits(units))), positionsOf(readCsv(twoNines)));
        QCOMPARE(readCsv("period;time;type\n;mm:ss;\n1;01:30;pass\n").events.at(0).at.time, 90 * oneSecond);
        VERIFY_CONTAINS(errorOf([&] { readCsv(withUnits(",s,,,cm,cm\n")); }), "column x is in “cm”");
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,type\n,min,\n1,12,pass\n"); }), "column time is in “min”");
    }

    void aRowWithNoTimeIsLeftOutAndNamed() {
        const Match events = readCsv("period,time,type\n1,5,pass\n1,,shot\n1,9,pass\n");
        QCOMPARE(events.events.size(), 2U);
        VERIFY_CONTAINS(warningsOf(events), "line 3: 1 row");
        const Match tracking = readCsv(twoNines + "1,,home,7,3,3\n");
        QCOMPARE(positionsOf(tracking), positionsOf(readCsv(twoNines)));
        VERIFY_CONTAINS(warningsOf(tracking), "with no time left out");
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,type\n1,,shot\n"); }), "line 2: the time is missing");
        VERIFY_CONTAINS(errorOf([] { readCsv(twoNines + QByteArray("1,,home,7,3,3\n").repeated(5)); }),
                        "time is missing in 5");
    }

    void halfAPlaceIsNamed() {
        VERIFY_CONTAINS(warningsOf(readCsv(twoNines + "1,0,home,7,3,\n")), "only one coordinate");
        const ColumnMapping mapping{.shape = ColumnMapping::Shape::Wide, .time = "time"};
        const Match wide = readMatchFiles(
            {InputFile::inMemory("in.csv", "time,ball_x,ball_y,home_7_x,home_8_x,home_8_y,home_8_vx\n0,1,1,2,3,3,1\n")},
            {.mapping = mapping});
        QCOMPARE(warningsOf(wide), "in.csv: left out, for want of a column with the other coordinate: home_7_x");
    }
};

RONDO_TEST(TypedTablesTest)
#include "typed_tables_test.moc"
