#include "media/sync/attach.h"
#include "tests/ui/media/video_desk.h"
#include "ui/media/video/sync_panel.h"

#include <QFileInfo>
#include <QProcess>

using namespace rondo;
using namespace rondo::test;

class LiveVideoTest : public QObject {
    Q_OBJECT
private slots:
    void followsWhatFfmpegWritesInRealTime_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::newRow("TS") << "live.ts"
                            << "-f mpegts";
        QTest::newRow("MKV") << "live.mkv"
                             << "-cluster_time_limit 400";
        QTest::newRow("fragmented MP4") << "live.mp4"
                                        << "-movflags frag_keyframe+empty_moov";
    }

    void followsWhatFfmpegWritesInRealTime() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        constexpr int frames = 175;
        const NumberedVideo video{frames, "25", "-c:v libx264 -preset ultrafast -bf 2 -g 10"};
        const QString path = scratchPath(name);
        QProcess recorder;
        recorder.start("ffmpeg", QStringList{"-re", "-i", video.writeTo(scratchPath("camera.mp4"))}
                                     << ("-v error -c copy -flush_packets 1 " + options).split(' ') << path);
        const auto framesWritten = [&] {
            int count = 0;
            errorOf([&] { count = int(indexVideo(path)->frameCount()); });
            return count;
        };
        QTRY_VERIFY_WITH_TIMEOUT(framesWritten() >= 20, 30'000);

        VideoDesk<SyncPanel> desk;
        desk.workspace.setMatch(matchFromVideos({path}));
        Playhead& playhead = desk.workspace.playhead();
        clickControl(*desk.pane, "Now");
        QVERIFY(playhead.playing());
        desk.workspace.edit("Tag", [&](Match& match) { match.events.push_back({.at = playhead.moment()}); });
        QTRY_VERIFY_WITH_TIMEOUT(desk.numberShown() > 60 && framesWritten() - desk.numberShown() < 50, 30'000);

        playhead.pause();
        playhead.seek({1, oneSecond});
        QTRY_COMPARE(desk.numberShown(), 25);
        QTRY_VERIFY_WITH_TIMEOUT(desk.workspace.match().videos[0].duration > 5 * oneSecond, 30'000);
        QCOMPARE(desk.numberShown(), 25);
        desk.press(Qt::Key_End, Qt::ControlModifier);
        QCOMPARE_GT(playhead.moment().time, 4 * oneSecond);

        // The recorder may rewrite the file's header as it ends, and the playhead waits at the last picture.
        QTRY_VERIFY_WITH_TIMEOUT(desk.numberShown() >= frames - 6, 30'000);
        QVERIFY(recorder.state() == QProcess::NotRunning || recorder.waitForFinished());
        QTRY_VERIFY(presenceOf(desk.workspace.match().videos[0]) == VideoPresence::Present);
        QVERIFY(playhead.playing());
        QCOMPARE(desk.workspace.document().undoStack().count(), 1);
        desk.workspace.document().undoStack().undo();
        QVERIFY(desk.workspace.match().events.empty());
        QCOMPARE_GT(desk.workspace.match().videos[0].duration, 6 * oneSecond);
    }
};

RONDO_TEST(LiveVideoTest)
#include "live_video_test.moc"
