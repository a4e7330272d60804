#include "base/random.h"
#include "io/read/input/fields.h"
#include "io/read/mapping/mapping_trial.h"
#include "io/read/mapping/table_survey.h"
#include "io/write/events_csv.h"
#include "match/identity.h"
#include "tests/core/io/read/tracking/reading_helpers.h"

#include <QStringEncoder>

using namespace rondo;
using namespace rondo::test;

class TablesTest : public QObject {
    Q_OBJECT

    static QList<QByteArray> asPeopleSave(const QByteArray& clean) {
        const auto edited = [&](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        const QByteArray header = clean.left(clean.indexOf('\n') + 1);
        const QByteArray semicolons = edited(",", ";").replace('.', ',');
        const QByteArray quotedCommas = '"' + edited(",", "\",\"").replace('.', ',').replace("\n", "\"\n\"").chopped(1);
        return {semicolons,
                quotedCommas,
                edited(",", "\t"),
                edited(",", " , "),
                edited("\n", "\r"),
                edited("\n", ",,\r\n"),
                edited("\n", "\n\n,,,\n"),
                edited("-", "−"),
                edited("3792.4", "63:12.4"),
                edited("3792.4", "1:03:12.4"),
                edited("3792.4", "\"3,792.4\""),
                edited(",7,", ",7.0,"),
                QByteArray(semicolons).replace("3792,4", "63:12,4"),
                QByteArray(semicolons).replace("3792,4", "3.792,4"),
                clean.toUpper(),
                clean.chopped(1),
                clean + header,
                "\xEF\xBB\xBF" + clean,
                "sep=;\nNorth v South; May, 2024\n\n" + semicolons,
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(edited(",", "\t")))};
    }

    static MappingTrial guessed(const QByteArray& text) {
        const InputFile file = InputFile::inMemory("in.csv", text);
        return tryMapping(file, guessMapping(file, anyTableHeader(file).value()));
    }

private slots:
    void trackingAsPeopleSaveIt() {
        const QByteArray clean =
            plainHeader + "1,0.5,home,7,-1.25,2.5\n1,0.5,ball,,3.5,-4.125\n2,3792.4,away,10,5.5,6\n";
        const QStringList expected{"1 500000: ball=350,-413 H7=-125,250", "2 3792400000: A10=550,600"};
        QCOMPARE(positionsOf(readCsv(clean)), expected);
        for (const QByteArray& saved : asPeopleSave(clean))
            QCOMPARE(positionsOf(readCsv(saved)), expected);
        QCOMPARE(positionsOf(readCsv("Y,X,Player,Type,Team,Time,Period\n1,2,,ball,Ball,3,2nd\n")),
                 QStringList{"2 3000000: ball=200,100"});
    }

    void aLongUtf16TableIsReadWhole() {
        const QByteArray clean = plainHeader + standing("home,Ø😀", 20'000, {1, 2});
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(clean));
        QCOMPARE(positionsOf(readCsv(wide)), positionsOf(readCsv(clean)));
    }

    void eventsAsPeopleSaveThem() {
        const QByteArray clean = "period,time,type,team,player,set_piece,x,y\n1,0.5,pass,home,7,goal_kick,-1.25,2.5\n2,"
                                 "3792.4,shot,away,10,,5.5,6\n";
        const std::vector<Event> expected = readCsv(clean).events;
        QCOMPARE(expected.at(0).setPiece, SetPiece::GoalKick);
        QCOMPARE(expected.at(1).at, (Moment{2, 3'792'400'000}));
        QCOMPARE(expected.at(1).source, Source::Labelled);
        for (const QByteArray& saved : asPeopleSave(clean))
            QVERIFY2(readCsv(saved).events == expected, saved.constData());
    }

    void aCellMayBreakItsLinesUnlikeTheFile() {
        QCOMPARE(readCsv("period,time,type,note\r1,1,pass,\"two\nlines\"\r").events.at(0).note, "two\nlines");
    }

    void ambiguityIsNamed() {
        VERIFY_CONTAINS(errorOf([] { readCsv("period;time;type\n1;1,5;pass\n1;2,5;pass\n1;1.234;pass\n"); }),
                        "line 4: column time: “1.234” could be a decimal or");
        VERIFY_CONTAINS(errorOf([] { readCsv(plainHeader + "1,0,ball,,1,5,2,5\n"); }),
                        "line 2: the row has 8 cells, but the header has 6");
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,type\n1,3:75,pass\n"); }), "“3:75” is not a time");
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,type,note\n1,3,pass,\"open\n1,4,pass,\n"); }),
                        "line 2: a quotation mark is never closed");
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,type,team\n1,2,pass,away\n1,3,pass,hmoe\n"); }),
                        "none of home, away");
    }

    void thousandsAreNeverTakenForDecimals() {
        for (const QByteArray mark : {".", ","}) {
            const QByteArray rows = "period;time;type\n1;450;pass\n1;1" + mark + "050;pass\n";
            VERIFY_CONTAINS(errorOf([&] { readCsv(rows); }), "050” could be a decimal or");
            QCOMPARE(readCsv(rows + "1;2" + mark + "5;pass\n").events.at(0).at.time, fromSeconds(1.05));
        }
        QCOMPARE(readCsv("period,time,type\n1E+00,450,pass\n1,1.050,pass\n").events.at(0).at.time, fromSeconds(1.05));
    }

    void aMappingsTeamsAreFoundInAnyCase() {
        const ColumnMapping mapping{.sides = {{"North", ColumnMapping::Side::Away}}};
        QVERIFY(mapping.sideOf("NORTH") == ColumnMapping::Side::Away);
    }

    void aCutEventIsLeftOut() {
        const Match match = readCsv("period,time,type,team,player,set_piece\n1,1,pass,home,19,\n1,2,pass,home,1");
        QCOMPARE(match.events.size(), 1U);
        VERIFY_CONTAINS(warningsOf(match), "line 3: the file is cut off");
    }

    void unknownWordsAreKept() {
        const Match match = readCsv("period,time,type,outcome\n1,1,High press,won\n");
        QCOMPARE(match.events.at(0).code, "High press");
        QVERIFY(match.events[0].labels == (std::vector<Label>{{"outcome", "won"}}));
    }

    void eventsSurviveARoundTrip() {
        Match match = readMatch({samplePath("plain/events.csv")});
        QCOMPARE(match.events.at(0).note, "two\nlines, quoted");
        match.teams[0].name = "=1+1";
        match.roster.at(1).name = "<b>Ø'Neil</b>";
        Event& shot = match.events.at(1);
        shot.code = "-i x.mp4";
        shot.review = Review::Accepted;
        shot.cross = true;
        shot.providerId = "007";
        shot.originalTime = -1'500'000;
        shot.shot = {"Head", "Volley", "From Corner", "Wing", true, false, true, false, {}, 0.125};
        shot.moveStart = SetPiece::None;
        assignIds(match);
        const Match back = readCsv(eventsCsv(match, pointersTo(match.events)));
        QVERIFY(back.events == match.events && back.teams == match.teams && back.roster == match.roster);
    }

    void labelsBesideTrackingVouchForTheirTypes() {
        const Match match = readMatch({samplePath("plain")});
        QVERIFY(match.labelledTypes == std::set{EventType::Pass}); // the sample's shot is a detection
        QCOMPARE(match.labelled.duration(), 120'000);              // and its only label is in the first half
        QVERIFY(readMatch({samplePath("plain/events.csv")}).labelled.empty());
    }

    void quickNumbersAreExact() {
        Random random(7);
        for (int round = 0; round < 5000; ++round) {
            const QByteArray text =
                QByteArray::number(random.normal(0, 500), round % 5 == 0 ? 'e' : 'f', int(random.index(11)));
            QVERIFY2(quickNumber(text.constData()) == text.toDouble(), text.constData());
        }
    }

    void anUnknownTableAsksForAMapping() {
        QVERIFY_THROWS_EXCEPTION(UnknownTable,
                                 readMatch({samplePath("mapped-long/table.csv"), samplePath("plain/events.csv")}));
        QVERIFY_THROWS_EXCEPTION(UnknownTable, readCsv(plainHeader + "1,0,217,1,5,5\n1,0,218,1,9,9\n"));
        VERIFY_CONTAINS(errorOf([] { readCsv("period,time,team,player,x\n1,0,home,1,5\n"); }),
                        "columns of the tracking CSV (y)");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("mapped-long/table.csv", "PosX", "Along"); }),
                        "lacks columns that the mapping names");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("mapped-long/table.csv", "South", "West"); }),
                        "line 4: the mapping does not say whether “West”");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("mapped-long/mapping.json", ": 1,", ": 3,"); }), "newer Rondo");
    }

    void anyTableCanBeMappedOnRequest() {
        QVERIFY(tableIn(samplePath("plain/tracking.csv")).headHas("ball_status"));
        VERIFY_CONTAINS(errorOf([] { tableIn(samplePath("cdf/meta.json")); }), "meta.json: this is no table");
    }

    void commonTablesAreGuessed() {
        QCOMPARE(positionsOf(*guessed(sampleBytes("mapped-wide/table.csv")).match),
                 positionsOf(readMatch({samplePath("plain")})));
        QCOMPARE(
            positionsOf(
                *guessed("Frame,Home_7_x,Home_7_y,Home_7_vx,Home_7_vy,x_ball,y_ball\n50,0.5,0.25,9,9,1,1\n").match),
            QStringList{"1 0: ball=5250,-3400 H7=0,1700"});
        const MappingTrial trial = guessed("timestamp,team,id,x,y\n2024-05-01 15:00:00.5,Reds,4,-20,3\n2024-05-01 "
                                           "15:00:00.6,Blues,5,20,3\n2024-05-01 15:00:00.6,,ball,1,1\n");
        QCOMPARE(positionsOf(*trial.match), (QStringList{"1 0: H4=-2000,300", "1 100000: ball=100,100 A5=2000,300"}));
        QCOMPARE(trial.match->displayTitle(), "Reds – Blues");
        for (const char* table :
             {"Halbzeit;Zeit (s);Mannschaft;Spieler;X;Y\n2;0,5;Gast;5;20;3\n2;0,5;Heim;4;-20;3\n2;0,5;Ball;;1;1\n",
              "Periodo;Tiempo;Equipo;Dorsal;X;Y\n2;0,5;Visitante;5;20;3\n2;0,5;Local;4;-20;3\n2;0,5;Balón;;1;1\n"})
            QCOMPARE(positionsOf(*guessed(table).match),
                     QStringList{"2 500000: ball=100,100 H4=-2000,300 A5=2000,300"});
        VERIFY_CONTAINS(guessed("time,team,x,y\n1,home,left,3\n").problem, "line 2: column x");
    }

    void aMappingIsSavedWhole() {
        ColumnMapping mapping = readMapping(InputFile::onDisk(samplePath("mapped-long/mapping.json")));
        QVERIFY(readMapping(InputFile::inMemory("m", sampleBytes("mapped-long/mapping.json").replace("cm", "CM"))) ==
                mapping);
        mapping.pitch = {100, 64};
        const QString path = scratchPath("mapping.json");
        writeMapping(path, mapping);
        QVERIFY(readMapping(InputFile::onDisk(path)) == mapping);
    }
};

RONDO_TEST(TablesTest)
#include "tables_test.moc"
