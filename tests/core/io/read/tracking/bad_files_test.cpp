#include "tests/core/io/read/tracking/reading_helpers.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

class BadFilesTest : public QObject {
    Q_OBJECT

    static QByteArray longTracking() {
        return plainHeader + plainRows("ball,", 40'000, [](int frame) { return Point{std::sin(frame / 99.0), 1}; });
    }

    /// Runs Python, whose standard library packs every kind of archive; its arguments are sys.argv[1:].
    static bool python(const QString& code, const QStringList& arguments) {
        return runProgram("python3", QStringList{"-c", "import sys, shutil, gzip, bz2, lzma\n" + code} + arguments)
                   .exitCode == 0;
    }

private slots:
    void aCutFileGivesWhatWasWhole_data() {
        QTest::addColumn<QString>("file");
        for (const char* file :
             {"plain/tracking.csv", "metrica/home.csv", "tracab-dat/raw.dat", "tracab-json/raw.json",
              "epts/tracking.txt", "sportec/positions.xml", "secondspectrum-xml/data.jsonl",
              "skillcorner/tracking.jsonl", "skillcorner-old/structured_data.json", "pff/tracking.jsonl",
              "signality/phase2.json", "statsperform-xml/ma25.txt", "cdf/tracking.jsonl", "mapped-wide/table.csv"})
            QTest::newRow(file) << file;
    }
    void aCutFileGivesWhatWasWhole() {
        QFETCH(QString, file);
        const QByteArray whole = sampleBytes(file);
        const qsizetype lineStart = whole.lastIndexOf('\n', whole.size() * 4 / 5) + 1;
        const QByteArray cut = whole.left(lineStart + 14);
        const QStringList firstHalf = positionsOf(readMatch({samplePath("plain")})).mid(0, 3);
        for (const QByteArray& damaged : {cut, QByteArray(cut + QByteArray(300, '\0'))}) {
            const Match match = readSampleWith(file, damaged);
            VERIFY_CONTAINS(warningsOf(match), file + ", line ");
            QCOMPARE(positionsOf(match).mid(0, 3), firstHalf);
        }
    }

    void nulBytesCostOnlyTheirLines() {
        QByteArray text = longTracking();
        const qsizetype hole = text.indexOf("\n1,400.00,") + 4;
        text.replace(hole, text.indexOf("\n1,1200.00,") - 2 - hole, QByteArray(400'000, '\0'));
        const Match match = readCsv(text);
        VERIFY_CONTAINS(warningsOf(match), "in.csv, line 10002: the file is damaged here (NUL bytes)");
        QCOMPARE(framesIn(match), 20'000U);
    }

    void theFirstBadLineIsNamed() {
        const QByteArray text =
            longTracking().replace("\n1,1000.00,ball", "\n1,1000.00,bal").replace("\n1,1500.00,", "\n9,1500.00,");
        QCOMPARE(errorOf([&] { readCsv(text); }), "in.csv, line 25002: column team: “bal” is not home, away or ball");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("sportec/positions.xml", "X=\"-1.75\"", "X=\"far\""); }),
                        "line 9: “far” is not a number");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("pff/tracking.jsonl", "\"frameNum\":2,", "\"frameNum\":2,,"); }),
                        "line 2: the JSON is broken");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("tracab-dat/meta.xml", "</match>", "</mach>"); }),
                        "meta.xml, line 6: the XML is broken");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("tracab-json/raw.json", "\"X\":-175", "\"X\":\"far\""); }),
                        "raw.json, line 4");
    }

    void aMissingFileIsNamed() {
        const auto alone = [](const QString& file) { return errorOf([&] { readMatch({samplePath(file)}); }); };
        VERIFY_CONTAINS(alone("tracab-dat/raw.dat"), "the TRACAB metadata file of this match is missing");
        VERIFY_CONTAINS(alone("epts/metadata.xml"), "is missing (EPTS tracking)");
        VERIFY_CONTAINS(alone("metrica/home.csv"), "the away team's tracking file is missing");
        VERIFY_CONTAINS(alone("none.csv"), "no such file");
        VERIFY_CONTAINS(warningsOf(readMatch({samplePath("pff/metadata.json"), samplePath("pff/tracking.jsonl")})),
                        "PFF roster");
    }

    void filesOfOtherMatchesAreRefused() {
        VERIFY_CONTAINS(errorOf([] { readMatch({samplePath("plain"), samplePath("cdf")}); }), "different formats");
        const QString seeds = sourcePath("tests/fuzz/seeds/");
        VERIFY_CONTAINS(errorOf([&] {
                            readMatch({seeds + "metrica-events", seeds + "metrica-json"});
                        }),
                        "event files of different formats");
        VERIFY_CONTAINS(errorOf([] {
                            readMatch({samplePath("tracab-dat"), samplePath("tracab-flat")});
                        }),
                        "more than one match");
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("sportec/info.xml", "CLU-A", "CLU-B"); }), "another match");
    }

    void strangersAreNamed() {
        QCOMPARE(errorOf([] { readCsv(""); }), "in.csv: the file is empty");
        QCOMPARE(errorOf([] { readCsv(plainHeader); }), "in.csv: there is no frame in any period");
        VERIFY_CONTAINS(errorOf([] { readCsv("<html></html>"); }), "no tracking or event format");
        VERIFY_CONTAINS(warningsOf(readMatch({samplePath("plain"), scratchFile("notes.txt", "rain")})), "notes.txt");
    }

    void archivesAreReadInPlace() {
        const QString folder = scratchPath("packed");
        QDir().mkpath(folder + "/inner");
        writeFile(folder + "/long.csv", longTracking());
        QVERIFY(python("out, match = sys.argv[1:]\n"
                       "for kind in ('zip', 'gztar'): shutil.make_archive(out + '/match', kind, match)\n"
                       "for name, kind in (('a.gz', gzip), ('a.xz', lzma), ('inner/a.bz2', bz2)):\n"
                       "    open(out + '/' + name, 'wb').write(kind.compress(open(out + '/long.csv', 'rb').read()))\n"
                       "shutil.make_archive(out + '/nested', 'zip', out + '/inner')",
                       {folder, samplePath("sportec")}));
        for (const char* name : {"match.zip", "match.tar.gz"})
            QCOMPARE(positionsOf(readMatch({folder + '/' + name})), positionsOf(readMatch({samplePath("plain")})));
        for (const char* name : {"a.gz", "a.xz", "inner/a.bz2", "nested.zip"})
            QCOMPARE(framesIn(readMatch({folder + '/' + name})), 40'000U);
        const QByteArray packed = readFile(folder + "/a.gz", 1 << 24);
        const Match cut = readMatch({scratchFile("cut.gz", packed.left(packed.size() / 2))});
        VERIFY_CONTAINS(warningsOf(cut), "cut off");
        QVERIFY(framesIn(cut) > 15'000 && framesIn(cut) < 21'000);
    }

    void archivesPastTheLimitsAreRefused() {
        const QString blank = scratchPath("blank.bz2");
        const QString deep = scratchPath("deep.zip");
        QVERIFY(python("open(sys.argv[1], 'wb').write(bz2.compress(b'period,time,team,player,x,y\\n') + "
                       "bz2.compress(b' ' * 999_999 + b'\\n') * 200)\n"
                       "import io, zipfile\ndata = b'x'\nfor _ in range(5):\n"
                       "    out = io.BytesIO()\n    with zipfile.ZipFile(out, 'w') as z: z.writestr('a', data)\n    "
                       "data = out.getvalue()\n"
                       "open(sys.argv[2], 'wb').write(data)",
                       {blank, deep}));
        VERIFY_CONTAINS(errorOf([&] { readMatch({blank}); }), "more than the limit of 500 times");
        VERIFY_CONTAINS(errorOf([&] { readMatch({deep}); }), "deeper than the limit of 3");
    }

    void absurdNumbersAllocateNothing() {
        VERIFY_CONTAINS(errorOf([] { readCsv(plainHeader + "1,1e15,ball,,0,0\n"); }),
                        "line 2: the time 1e+15 s lies beyond the limit");
        QCOMPARE(framesIn(readCsv(plainHeader + "1,0,ball,,0,0\n1,999999,ball,,0,0\n")), 2U);
        QCOMPARE(framesIn(readSampleEdited("tracab-dat/raw.dat", "90002:", "900020000000000000:")), 5U);
        VERIFY_CONTAINS(errorOf([] { readSampleEdited("sportec/positions.xml", "N=\"10002\"", "N=\"1e18\""); }),
                        "beyond the limit");
    }

    void sizeAndNestingAreLimited() {
        VERIFY_CONTAINS(errorOf([] { readCsv(plainHeader + QByteArray(20 << 20, '1')); }), "longer than the limit");
        VERIFY_CONTAINS(errorOf([] { readCsv(plainHeader + '1' + QByteArray(5000, ',') + '\n'); }),
                        "limit of 4096 columns");
        const QByteArray deepXml = QByteArray("<a>").repeated(100'000) + QByteArray("</a>").repeated(100'000);
        VERIFY_CONTAINS(errorOf([&] { readSampleEdited("tracab-dat/meta.xml", "</match>", "</match>" + deepXml); }),
                        "nested deeper");
        const QByteArray deepJson = QByteArray(100'000, '[') + QByteArray(100'000, ']');
        VERIFY_CONTAINS(errorOf([&] {
                            readSampleEdited("signality/phase2.json", "\"referees\":[",
                                             "\"home_team\":[],\"referees\":[" + deepJson + ',');
                        }),
                        "nested deeper");
        VERIFY_CONTAINS(errorOf([&] { readSampleEdited("signality/venue.json", "104", deepJson); }), "deeply nested");
        QByteArray crowd = plainHeader;
        for (int id = 100; id < 6000; ++id)
            crowd += "1,0,home," + QByteArray::number(id) + ",1,1\n";
        VERIFY_CONTAINS(errorOf([&] { readCsv(crowd); }), "limit of 5000 players");
    }

    void readingCanBeCancelled() {
        std::stop_source stop;
        const Progress progress(stop.get_token(), [&](double fraction) {
            if (fraction > 0.2)
                stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 readMatchFiles({InputFile::inMemory("in.csv", longTracking())}, {}, progress));
    }
};

RONDO_TEST(BadFilesTest)
#include "bad_files_test.moc"
