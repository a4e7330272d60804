#include "base/fingerprint.h"
#include "io/project/project_file.h"
#include "media/sync/attach.h"
#include "media/video/frame_index.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

using namespace rondo;
using namespace rondo::test;

/// A project is copied with its video, and next week's video takes the old one's place.
class VideoIdentityTest : public QObject {
    Q_OBJECT

    QString old_;
    QDir copy_;
    Match match_;

    void copyProject(const QString& videoName) {
        const QString project = QFileInfo(old_).dir().filePath("p.rondo");
        writeProject(project, match_);
        QVERIFY(QFile::copy(project, copy_.filePath("p.rondo")));
        QVERIFY(videoName.isEmpty() || QFile::copy(old_, copy_.filePath(videoName)));
    }

    void encodeAgain(int frames) const {
        NumberedVideo{frames, "25", "-c:v libx264 -preset ultrafast -g 7"}.writeTo(old_);
    }
    Match readCopy() const { return readProject(copy_.filePath("p.rondo")); }

private slots:
    void init() {
        old_ = NumberedVideo{100}.writeTo(scratchPath("match.mp4"));
        copy_ = QFileInfo(scratchPath("p.rondo")).dir();
        match_ = matchFromVideos({old_});
        match_.id = "filmed";
    }

    void theRightVideoIsFoundUnderAnyName() {
        copyProject("match.mp4");
        QCOMPARE(readCopy().videos[0].path, old_);
        encodeAgain(100);
        QCOMPARE(QFileInfo(readCopy().videos[0].path), QFileInfo(copy_.filePath("match.mp4")));
        QVERIFY(copy_.rename("match.mp4", "renamed.mp4"));
        QCOMPARE(QFileInfo(readCopy().videos[0].path), QFileInfo(copy_.filePath("renamed.mp4")));
    }

    void anotherVideoIsRefusedUntilItIsRelinked() {
        copyProject({});
        encodeAgain(100);
        Match match = readCopy();
        VERIFY_CONTAINS(errorOf([&] { indexVideo(match.videos[0]); }),
                        "match.mp4: this is not the video that was synced");
        relinkVideo(match, 0, probeVideo(old_));
        QCOMPARE(match.videos[0].fingerprint, fingerprintOf(old_));
        QCOMPARE(indexVideo(match.videos[0])->frameCount(), 100U);
    }

    void aLongerVideoIsTakenOnlyInTheSamePlace() {
        encodeAgain(200);
        QVERIFY(QFile::copy(old_, copy_.filePath("match.mp4")));
        VERIFY_CONTAINS(errorOf([&] { relinkVideo(match_, 0, probeVideo(copy_.filePath("match.mp4"))); }), "lasts");
        relinkVideo(match_, 0, probeVideo(old_));
        QCOMPARE(match_.periods[0].span, (Stretch{1, 0, 8 * oneSecond}));
    }

    void addingAMovedVideoRelinksIt() {
        const QString moved = copy_.filePath("moved.mp4");
        QVERIFY(QFile::rename(old_, moved) && !hasVideo(match_, moved));
        attachVideos(match_, probeVideos({moved}));
        QVERIFY(match_.videos.size() == 1 && match_.videos[0].path == moved && hasVideo(match_, moved));
    }

    void withoutAFingerprintTheFileBesideIsTakenIfAsLong() {
        const QString fingerprint = std::exchange(match_.videos[0].fingerprint, {});
        copyProject("match.mp4");
        encodeAgain(200);
        QCOMPARE(withVideoFingerprints(std::make_shared<Match>(readCopy()))->videos[0].fingerprint, fingerprint);
        QVERIFY(copy_.remove("match.mp4"));
        const VideoSource video = withVideoFingerprints(std::make_shared<Match>(readCopy()))->videos[0];
        QVERIFY(video.fingerprint.isEmpty() && presenceOf(video) == VideoPresence::Replaced);
    }

    void aLargeFileIsKnownAfterItHasGrown() {
        QByteArray bytes(3 << 20, 'a');
        const QString fingerprint = fingerprintOf(scratchFile("a", bytes));
        QVERIFY(holdsContent(scratchFile("a", bytes + "more"), fingerprint));
        QVERIFY(!holdsContent(scratchFile("a", 'b' + bytes), fingerprint));
        QVERIFY(!holdsContent(scratchFile("a", bytes.chopped(1)), fingerprint));
    }
};

RONDO_TEST(VideoIdentityTest)
#include "video_identity_test.moc"
