#include "base/files.h"
#include "io/project/project_file.h"
#include "io/project/project_writer.h"
#include "io/write/events_csv.h"
#include "io/write/tracking_csv.h"
#include "library/open/open_detected.h"
#include "library/open/open_match.h"
#include "library/open/resolve.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

/// What paths open, and what --out may replace, through the command line.
class OpeningTest : public QObject {
    Q_OBJECT

    QString demo_;

    static QByteArray bytesOf(const QString& path) { return readFile(path, 64 << 20); }

    /// A new folder with these files of the demo.
    QString folderWith(const QStringList& names) const {
        QString folder = scratchPath("match");
        QDir().mkpath(folder);
        for (const QString& name : names)
            QFile::copy(demo_ + '/' + name, folder + '/' + name);
        return folder;
    }

    static QByteArray exportOf(const QStringList& inputs) {
        const QString out = scratchPath("events.csv");
        const RunResult run = runCli(QStringList{"export", "--out", out} + inputs);
        return run.exitCode == 0 ? bytesOf(out) : run.err.toUtf8();
    }

    static QStringList occurrences(const QString& folder) {
        const std::vector<ListedMatch> matches = resolvePaths({folder}).matches;
        QStringList lines{QString("%1 match").arg(matches.size())};
        const CountedPtr match = countMatch(openDetected(matches.at(0).paths, {}));
        for (const Event* event : match->counted)
            lines
                << QString("%1 %2 %3").arg(match->formatMoment(event->at, 2), kindTitle(*event), keyOf(event->outcome));
        return lines;
    }

    static void addLabel(const QString& project) {
        const auto before = std::make_shared<const Match>(readProject(project));
        const auto after = std::make_shared<Match>(*before);
        after->events.push_back({.at = {1, oneSecond}, .code = "Mine"});
        after->orderEvents();
        ProjectWriter(std::make_shared<ProjectLock>(project), before, FileState::of(project)).save(after);
    }

private slots:
    void initTestCase() {
        demo_ = scratchPath("demo");
        QCOMPARE(runCli({"demo", "--no-video", "--minutes", "2", "--rate", "10", "--out", demo_}).exitCode, 0);
        QCOMPARE(runCli({"export", demo_, "--out", demo_ + "/../cdf.jsonl"}).exitCode, 0);
        QVERIFY(QFile::copy(sourcePath("tests/fuzz/seeds/opta/f24.xml"), demo_ + "/f24.xml"));
        QVERIFY(QFile::copy(sourcePath("tests/fuzz/seeds/opta/f7.xml"), demo_ + "/f7.xml"));
        for (const QFileInfo& file : QDir(sourcePath("tests/fixtures/samples/tracab-dat")).entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), demo_ + '/' + file.fileName()));
    }

    void exportsBesideAMatchChangeNothing_data() {
        QTest::addColumn<QStringList>("files");
        QTest::newRow("tracking and gold") << QStringList{"tracking.csv", "gold.csv"};
        QTest::newRow("tracking") << QStringList{"tracking.csv"};
        QTest::newRow("events") << QStringList{"gold.csv"};
        QTest::newRow("a provider's events") << QStringList{"f24.xml", "f7.xml"};
        QTest::newRow("a provider's tracking") << QStringList{"meta.xml", "raw.dat"};
        QTest::newRow("project") << QStringList{"demo.rondo"};
        QTest::newRow("project and sources") << QStringList{"demo.rondo", "tracking.csv", "gold.csv"};
    }

    void exportsBesideAMatchChangeNothing() {
        QFETCH(QStringList, files);
        const QString folder = folderWith(files);
        const QStringList before = occurrences(folder);
        for (const QString name : {"events.csv", "Reds - Blues.csv", "a.xml", "b.xml", "a.json", "b.json",
                                   "a.spadl.csv", "a.jsonl", "a.tracking.csv"}) {
            const RunResult run = runCli({"export", folder, "--out", folder + '/' + name});
            QVERIFY2(run.exitCode == 0 || run.err.contains("no tracking"), qPrintable(name + run.err));
            QVERIFY2(occurrences(folder) == before, qPrintable(name + '\n' + occurrences(folder).join('\n').left(300)));
        }
        QCOMPARE(runCli({"xg", "predict", folder, "--out", folder + "/shots.csv"}).exitCode, 0);
        QCOMPARE(occurrences(folder), before);
    }

    void manyExportsMakeNoSeason_data() { exportsBesideAMatchChangeNothing_data(); }

    void manyExportsMakeNoSeason() {
        QFETCH(QStringList, files);
        const QString folder = folderWith(files);
        const QStringList before = occurrences(folder);
        const Match match = openDetected(resolvePaths({folder}).matches.at(0).paths, {});
        constexpr int exports = 12;
        for (int part = 0; part < exports && !match.events.empty(); ++part)
            writeFile(folder + QString("/part %1.csv").arg(part),
                      eventsCsv(match, {&match.events[std::size_t(part) % match.events.size()]}, Filtered::Yes));
        QCOMPARE(occurrences(folder), before);
        if (match.tracking && files != QStringList{"demo.rondo"}) {
            for (int take = 0; take < exports; ++take)
                writeTrackingCsv(folder + QString("/take %1.tracking.csv").arg(take), *match.tracking, {});
            QCOMPARE(occurrences(folder), before);
        }
    }

    void aLikeWordIsNoMarkOfAFilter_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("column");
        QTest::newRow("tracking") << "tracking.csv"
                                  << "speed_filtered";
        QTest::newRow("tracking, the word itself") << "tracking.csv"
                                                   << "filtered";
        QTest::newRow("events") << "gold.csv"
                                << "unfiltered_time";
    }

    void aLikeWordIsNoMarkOfAFilter() {
        QFETCH(QString, name);
        QFETCH(QString, column);
        const QString folder = folderWith({"tracking.csv", "gold.csv"});
        const QByteArray before = exportOf({folder});
        VERIFY_CONTAINS(before, "labelled");
        QByteArray table = bytesOf(folder + '/' + name).replace("\n", ",\n");
        writeFile(folder + '/' + name, table.insert(table.indexOf('\n'), column.toUtf8()));
        QCOMPARE(exportOf({folder}), before);
        QVERIFY(openMatch(resolvePaths({folder}).matches.at(0).paths).tracking);
    }

    void aFilteredExportStaysMarkedThroughASpreadsheet() {
        const QString folder = folderWith({"tracking.csv"});
        const QStringList before = occurrences(folder);
        const Match match = openDetected({folder + "/tracking.csv"}, {});
        writeFile(folder + "/part.csv",
                  "Our passes\n" + eventsCsv(match, {&match.events.at(0)}, Filtered::Yes).replace(',', ';'));
        QCOMPARE(occurrences(folder), before);
    }

    void manyTablesOfOtherMatchesMakeASeason() {
        const QString folder = folderWith({"demo.rondo"});
        constexpr std::size_t others = 10;
        for (std::uint64_t seed = 1; seed <= others; ++seed) {
            const Match match = simulatedMinutes(1, 100 + seed);
            writeEventsCsv(folder + QString("/round %1.csv").arg(seed), match, match.events);
        }
        QCOMPARE(resolvePaths({folder}).matches.size(), others + 1);
    }

    void aFoldersProjectHoldsTheWork() {
        const QString folder = folderWith({"tracking.csv"});
        QCOMPARE(runCli({"import", folder, "--out", folder + "/match.rondo"}).exitCode, 0);
        addLabel(folder + "/match.rondo");
        VERIFY_CONTAINS(exportOf({folder}), "Mine");
        VERIFY_CONTAINS(exportOf({folder + "/tracking.csv", folder + "/match.rondo"}), "Mine");
        QVERIFY(!exportOf({folder + "/tracking.csv"}).contains("Mine"));
        QCOMPARE(runCli({"xg", "predict", folder, "--out", scratchPath("shots.csv")}).exitCode, 0);
    }

    void aSeasonHasEachMatchOnce() {
        const QString season = scratchPath("season");
        QDir().mkpath(season + "/projects");
        QVERIFY(QDir().rename(folderWith({"demo.rondo", "tracking.csv", "gold.csv"}), season + "/cup"));
        QVERIFY(QFile::link(folderWith({"meta.xml", "raw.dat"}), season + "/linked"));
        QVERIFY(QFile::link(season, season + "/loop"));
        QVERIFY(QDir().rename(folderWith({"f24.xml", "f7.xml"}), season + "/league"));
        QCOMPARE(runCli({"import", season + "/league", "--out", season + "/projects/league.rondo"}).exitCode, 0);
        QStringList found;
        for (const ListedMatch& match : resolvePaths({season}).matches)
            found << match.paths.front().mid(season.size());
        QCOMPARE(found, QStringList({"/cup/demo.rondo", "/linked/raw.dat", "/projects/league.rondo"}));
    }

    void anotherMatchBesideAProjectStaysApart() {
        QCOMPARE(resolvePaths({folderWith({"demo.rondo", "meta.xml", "raw.dat"})}).matches.size(), 2U);
    }

    void vestsBesideOtherTrackingAreLeftOut() {
        const QString folder = folderWith({"tracking.csv"});
        QVERIFY(QFile::copy(sourcePath("tests/fuzz/seeds/gps-catapult/export-101.csv"), folder + "/vest.csv"));
        const RunResult run = runCli({"info", folder});
        QCOMPARE(run.exitCode, 0);
        VERIFY_CONTAINS(run.err, "has other tracking");
    }

    void outReplacesNoInputAndNoWork() {
        const QString folder = folderWith({"demo.rondo", "tracking.csv", "gold.csv"});
        const QString raw = folderWith({"tracking.csv", "gold.csv"});
        const QString other = folderWith({"demo.rondo"}) + "/demo.rondo";
        const QString link = scratchPath("link.csv");
        QVERIFY(QFile::link(raw + "/gold.csv", link));
        const QString mapping =
            scratchFile("mapping.csv", bytesOf(sourcePath("tests/fixtures/samples/mapped-long/mapping.json")));
        for (const QStringList& call : QList<QStringList>{{"detect", folder, "--out", folder + "/gold.csv"},
                                                          {"detect", raw, "--out", raw + "/gold.csv"},
                                                          {"convert", raw, "--out", raw + "/tracking.csv"},
                                                          {"export", raw, "--out", link},
                                                          {"import", folder, "--out", folder + "/demo.rondo"},
                                                          {"import", raw + "/tracking.csv", "--out", other},
                                                          {"detect", raw, "--out", other},
                                                          {"train", raw, "--out", raw + "/gold.csv"},
                                                          {"report", raw, "--out", other},
                                                          {"convert", raw, "--mapping", mapping, "--out", mapping}}) {
            const QByteArray before = bytesOf(call.last());
            const RunResult run = runCli(call);
            QVERIFY2(run.exitCode == 2 && run.err.contains("--force"), qPrintable(call.join(' ') + run.err));
            QCOMPARE(bytesOf(call.last()), before);
        }
        QCOMPARE(runCli({"import", raw + "/tracking.csv", "--out", other, "--force"}).exitCode, 0);
        QVERIFY(readProject(other).events.empty());
    }

    void theFilesBesideAnExportAreGuardedToo() {
        const QString stem = demo_ + "/../cdf";
        const RunResult run =
            runCli({"export", stem + ".cdf_metadata.json", stem + ".cdf_tracking.jsonl", "--out", stem + ".jsonl"});
        QCOMPARE(run.exitCode, 2);
    }

    void theSameImportMayRunAgainUntilThereIsWork() {
        const QStringList call{"import", folderWith({"tracking.csv", "gold.csv"}), "--out", scratchPath("match.rondo")};
        QCOMPARE(runCli(call).exitCode, 0);
        QCOMPARE(runCli(call).exitCode, 0);
        addLabel(call.last());
        VERIFY_CONTAINS(runCli(call).err, "holds work");

        const QString demo = folderWith({"demo.rondo"});
        addLabel(demo + "/demo.rondo");
        VERIFY_CONTAINS(runCli({"demo", "--no-video", "--out", demo}).err, "worked on");
    }

    void importAttachesVideosButNoExportedClips() {
        const QString folder = folderWith({"tracking.csv", "gold.csv"});
        const QString video = NumberedVideo{50}.writeTo(folder + "/match.mp4");
        const QStringList smallReel{"--type", "pass", "--team", "home", "--min-length", "25",
                                    "--lead", "0",    "--lag",  "0",    "--height",     "64"};
        QCOMPARE(runCli(QStringList{"clips", folder, "--out", folder + "/reel.mp4"} + smallReel).exitCode, 0);
        const QString season = scratchPath("season");
        QDir().mkpath(season);
        QCOMPARE(runCli({"import", folder, "--out", season + "/both.rondo"}).exitCode, 0);
        const Match match = readProject(season + "/both.rondo");
        QVERIFY(match.tracking && match.videos.size() == 1);
        QCOMPARE(match.videos[0].path, video);
        QCOMPARE(runCli(QStringList{"clips", season, "--out", video} + smallReel).exitCode, 2);
        QCOMPARE(runCli(QStringList{"clips", season, "--out", scratchPath("reel.mp4")} + smallReel).exitCode, 0);

        QVERIFY(QFile::copy(demo_ + "/demo.rondo", season + "/demo.rondo"));
        const QString reels = scratchPath("reels");
        QCOMPARE(runCli(QStringList{"clips", season, "--out", reels + '/'} + smallReel).exitCode, 0);
        QCOMPARE(QDir(reels).entryList(QDir::Files), QStringList({"both.mp4", "demo.mp4"}));

        const QString alone = scratchPath("video.rondo");
        QCOMPARE(runCli({"import", video, "--out", alone}).exitCode, 0);
        QVERIFY(readProject(alone).clockIsFootage);
    }

    void everyCommandDetectsAlikeAndTakesADetector() {
        const QString folder = folderWith({"tracking.csv"});
        QVERIFY(QFile::copy(sourcePath("tests/fixtures/format1/club/tags.xml"), folder + "/tags.xml"));
        const QByteArray usual = exportOf({folder});
        QVERIFY(usual.contains(",detected") && usual.contains("High press"));
        const QString classic = sourcePath("tests/fixtures/format1/detector-classic.model");
        QVERIFY(exportOf({folder, "--detector", classic}) != usual);
        QCOMPARE(exportOf({folder, "--model", classic}), exportOf({folder, "--detector", classic}));
        for (const QStringList& command : {QStringList{"xg", "predict", "--out", scratchPath("shots.csv")},
                                           {"clips", "--out", scratchPath("reel.mp4")}})
            VERIFY_CONTAINS(runCli(command + QStringList{folder, "--detector", "missing.model"}).err, "missing.model");
    }
};

RONDO_TEST(OpeningTest)
#include "opening_test.moc"
