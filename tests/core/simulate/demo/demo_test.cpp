#include "base/files.h"
#include "library/open/open_match.h"
#include "media/video/frame_reader.h"
#include "media/video/sound_reader.h"
#include "tests/support/test.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

class DemoTest : public QObject {
    Q_OBJECT

    static RunResult runDemo(const QString& folder, const QString& options) {
        return runCli(QStringList{"demo", "--out", folder} + options.split(' '));
    }

private slots:
    void theFolderHoldsOneSyncedMatch() {
        const QDir folder(scratchPath("demo"));
        QCOMPARE(runDemo(folder.path(), "--minutes 0.5").exitCode, 0);
        QCOMPARE(folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 (QStringList{"demo.mp4", "demo.rondo", "gold.csv", "tracking.csv"}));
        const Match project = openMatch({folder.filePath("demo.rondo")});
        const Match plain = openMatch({folder.filePath("tracking.csv"), folder.filePath("gold.csv")});
        QCOMPARE(plain.events.size(), project.events.size());
        QCOMPARE(plain.tracks(2)->times, project.tracks(2)->times);
        QCOMPARE(openMatch({folder.path()}).events.size(), project.events.size());
        QVERIFY(!openMatch({folder.path()}).labelled.empty());

        QCOMPARE(project.videos.at(0).fingerprint, probeVideo(project.videos.at(0).path).fingerprint);
        const FrameIndexPtr index = indexVideo(project.videos.at(0).path);
        QCOMPARE(index->duration(), project.videos[0].duration);
        const VideoInfo video = probeVideo(folder.filePath("demo.mp4"));
        QCOMPARE(project.videos[0].fingerprint, video.fingerprint);
        QVERIFY(!video.isExportedClip);
        FrameReader frames(index);
        SoundReader sound(index);
        for (const Event& event : project.events) {
            if (event.setPiece != SetPiece::KickOff)
                continue;
            const Micros time = findInVideos(project.videos, event.at).value().time;
            const QColor grass = frames.read(index->frameAt(time)).pixelColor(20, 330);
            QVERIFY(grass.green() > grass.red() + 40);
            const auto loudest = [&](Micros from) {
                std::vector<Sample> samples(sampleRate / 25);
                sound.read(sampleAt(from), samples);
                return std::ranges::max(samples, {}, &Sample::left).left;
            };
            QVERIFY(loudest(time - oneSecond / 10) < 300 && loudest(time) > 3000);
        }
    }

    void optionsShapeTheMatch() {
        const QDir folder(scratchPath("demo"));
        const auto trackingFor = [&](const QString& options) {
            runDemo(folder.path(), "--no-video --minutes 1 --rate 10 " + options);
            return readFile(folder.filePath("tracking.csv"), 1 << 24);
        };
        const QByteArray first = trackingFor("--seed 5");
        QVERIFY(!folder.exists("demo.mp4"));
        QCOMPARE(openMatch({folder.filePath("demo.rondo")}).tracks(1)->rate, 10.0);
        QVERIFY(trackingFor("--seed 6") != first);
        QVERIFY(trackingFor("--seed 5 --noise 2") != first);
        QVERIFY(trackingFor("--seed 5 --dropouts 0.3") != first);
        QVERIFY(trackingFor("--seed 5") == first);
        QCOMPARE(runDemo(folder.path(), "--rate 0").exitCode, 2);
    }

    void aRealMatchIsNotWrittenOver() {
        const QString gold = scratchFile("gold.csv", "a week's labels");
        VERIFY_CONTAINS(runDemo(QFileInfo(gold).path(), "--no-video").err, "not from an earlier demo");
        QCOMPARE(readFile(gold, 99), "a week's labels");
    }
};

RONDO_TEST(DemoTest)
#include "demo_test.moc"
