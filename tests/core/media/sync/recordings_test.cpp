#include "base/files.h"
#include "match/video_clock.h"
#include "media/sync/attach.h"
#include "media/sync/sync_points.h"
#include "media/video/frame_reader.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QFileInfo>

using namespace rondo;
using namespace rondo::test;

namespace {

/// Files of `seconds` each in a new folder, from "NAME" or "NAME@MM:SS", the time at which it says it was filmed.
QStringList filmFiles(const QStringList& files, int seconds = 4) {
    const QDir folder(scratchPath("card"));
    folder.mkpath(".");
    QStringList paths;
    for (const QString& file : files) {
        QString options = QString("-c:v libx264 -preset ultrafast -metadata title=%1").arg(paths.size());
        if (file.contains('@'))
            options += QString(" -metadata creation_time=2024-03-02T15:%1Z").arg(file.section('@', 1));
        paths << NumberedVideo{5 * seconds, "5", options}.writeTo(folder.filePath(file.section('@', 0, 0)));
    }
    return paths;
}

/// With a plus after each part that goes on in the next.
QString orderOf(const QStringList& paths) {
    QString order;
    for (const VideoInfo& video : probeVideos(paths))
        order += QFileInfo(video.path).baseName() + (video.continuedIn.isEmpty() ? ' ' : '+');
    return order.trimmed();
}

} // namespace

class RecordingsTest : public QObject {
    Q_OBJECT
private slots:
    void filesComeInTheOrderOfFilming_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("order");
        QTest::newRow("GoPro") << "GH010123.MP4@00:00 GH010124.MP4@50:00 GH020123.MP4@00:00 GH020124.MP4@50:00"
                               << "GH010123+GH020123 GH010124+GH020124";
        QTest::newRow("early GoPro") << "GP010007.MP4 GOPR0008.MP4 GOPR0007.MP4"
                                     << "GOPR0007+GP010007 GOPR0008";
        QTest::newRow("renamed") << "a.mp4@50:00 b.mp4@00:04 c.mp4@00:00"
                                 << "c+b a";
        QTest::newRow("two cameras") << "a1.mp4@00:00 a2.mp4@50:00 b1.mp4@00:01 b2.mp4@50:01"
                                     << "a1 a2 b1 b2";
        QTest::newRow("no times") << "10.mp4 9.mp4@00:00"
                                  << "9 10";
    }

    void filesComeInTheOrderOfFilming() {
        QFETCH(QString, files);
        QTEST(orderOf(filmFiles(files.split(' '))), "order");
    }

    void eachRecordingIsAHalfHoweverManyPartsItHas() {
        const QStringList paths = filmFiles({"GH010001.MP4", "GH020001.MP4", "GH010002.MP4", "GH020002.MP4"});
        const Match match = matchFromVideos(paths);
        QCOMPARE(match.periods.size(), 2U);
        QCOMPARE(match.periods[0].span, (Stretch{1, 0, 8 * oneSecond}));
        QCOMPARE(matchFromVideos(paths.first(2)).periods.size(), 1U);
    }

    void oneMarkSyncsAllPartsOfARecording() {
        Match match = simulateMatch({.periodLength = 30 * oneSecond});
        attachVideos(match, probeVideos(filmFiles({"GH010001.MP4", "GH020001.MP4", "GH030001.MP4"}, 25)));
        const Moment kickOff = proposeKickOff(match, 1);
        markKickOff(match, 0, 1, 3 * oneSecond);
        const VideoPlace later = findInVideos(match.videos, kickOff + 24 * oneSecond).value();
        QCOMPARE(later.source, 1U);
        QCOMPARE(later.time, 2 * oneSecond);
        QCOMPARE(sourceOfNextKickOff(match, 0, 1), 1U);
        markKickOff(match, 1, 2, 15 * oneSecond);
        QCOMPARE(findInVideos(match.videos, proposeKickOff(match, 2) + 20 * oneSecond).value().source, 2U);
        QCOMPARE(VideoClock(match).toVideo(proposeKickOff(match, 2)), 40 * oneSecond);
        QCOMPARE(editablePoints(match, 1).size(), 1U);
        removeSyncPoint(match, 1, editablePoints(match, 1)[0]);
        QVERIFY(!match.videos[2].sync.covers(2));
    }

    void aStreamSplitBetweenKeyframesLosesNoFrame_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("H.264") << "-c:v libx264 -preset veryfast -sc_threshold 0 -g 25";
        QTest::newRow("open groups") << "-c:v mpeg2video -q:v 4 -bf 2 -g 15";
    }

    void aStreamSplitBetweenKeyframesLosesNoFrame() {
        QFETCH(QString, options);
        const NumberedVideo video{200, "25", options + " -f mpegts -mpegts_m2ts_mode 1", true};
        const QByteArray stream = readFile(video.writeTo(scratchPath("whole.mts")), 1 << 24);
        const qsizetype part = stream.size() * 3 / 10 / 192 * 192;
        const QDir folder(scratchPath("STREAM"));
        folder.mkpath(".");
        const QStringList paths{folder.filePath("c.MTS"), folder.filePath("a.MTS"), folder.filePath("b.MTS")};
        for (int index = 0; index < 3; ++index)
            writeFile(paths[index], stream.mid(index * part, index < 2 ? part : -1));
        QCOMPARE(orderOf(paths), "c+a+b");

        const Match match = matchFromVideos(paths);
        QCOMPARE(match.periods.back().span, (Stretch{1, 0, 8 * oneSecond}));
        std::map<std::size_t, FrameReader> readers;
        for (int frame = 0; frame < 200; ++frame) {
            const VideoPlace place = findInVideos(match.videos, {1, frame * 40'000}).value();
            if (!readers.contains(place.source))
                readers.emplace(place.source, indexVideo(match.videos[place.source]));
            FrameReader& reader = readers.at(place.source);
            QCOMPARE(numberOn(reader.read(reader.index().frameAt(place.time))), frame);
        }
    }

    void twoStreamsThatStartAnewAreNotParts() { QCOMPARE(orderOf(filmFiles({"00001.ts", "00002.ts"})), "00001 00002"); }
};

RONDO_TEST(RecordingsTest)
#include "recordings_test.moc"
