#include "base/fingerprint.h"
#include "io/project/project_file.h"
#include "media/pack/pack.h"
#include "media/video/frame_reader.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QDir>

using namespace rondo;
using namespace rondo::test;

namespace {

/// The number on the frame that `match` shows at `seconds`.
int numberAt(const Match& match, double seconds) {
    const std::optional<VideoPlace> place = findInVideos(match.videos, {1, fromSeconds(seconds)});
    return place ? numberOn(frameOfVideo(match.videos[place->source].path, place->time)) : -1;
}

/// Moves the folder, and reads its one project.
Match openedElsewhere(const QString& folder) {
    const QDir moved(scratchPath("elsewhere"));
    QDir().rename(folder, moved.path());
    return readProject(moved.filePath(moved.entryList({"*.rondo"}).at(0)));
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

    Match match_;
    QString project_;

private slots:
    void init() {
        const QString video = NumberedVideo{.frames = 400}.writeTo(scratchPath("match.mp4"));
        match_ = {};
        match_.teams = {TeamInfo{"A/B"}, TeamInfo{"C"}};
        match_.periods = {{{1, 0, 60 * oneSecond}}};
        match_.videos = {{.path = video,
                          .duration = 16 * oneSecond,
                          .sync = {{{{1, 10 * oneSecond}, 0}}},
                          .fingerprint = fingerprintOf(video)}};
        match_.playlists = {{"Two",
                             {{.title = "Slide", .slide = oneSecond},
                              {.span = {1, 11'010'000, 12 * oneSecond}},
                              {.span = {1, 22'030'000, 23 * oneSecond}}}}};
        project_ = scratchPath("match.rondo");
        writeProject(project_, match_);
    }

    void aPackedMatchOpensWithoutItsOriginals() {
        const QString folder = scratchPath("pack");
        QCOMPARE(runCli({"pack", project_, "--out", folder}).exitCode, 0);
        VERIFY_CONTAINS(runCli({"pack", project_, "--out", folder}).err, "new or empty folder");
        QFile::remove(match_.videos[0].path);
        QCOMPARE(numberAt(openedElsewhere(folder), 14.01), 100);
    }

    void aPackedPlaylistShowsTheSameFramesFromLessVideo() {
        const QString folder = scratchPath("pack");
        QCOMPARE(runCli({"pack", project_, "--playlist", "Two", "--out", folder}).exitCode, 0);
        const Match packed = openedElsewhere(folder);
        QVERIFY(packed.playlists == match_.playlists);
        for (const double seconds : {10.0, 11.01, 14.9, 19.05, 22.03, 22.05, 25.5})
            QCOMPARE(numberAt(packed, seconds), numberAt(match_, seconds));
        QCOMPARE(numberAt(packed, 17), -1);
    }

    void aMissingVideoLeavesNoFolder() {
        QFile::remove(match_.videos[0].path);
        const QDir parent(scratchPath("parent"));
        QDir().mkpath(parent.path());
        VERIFY_CONTAINS(errorOf([&] { packMatch(match_, parent.filePath("pack")); }), match_.videos[0].path);
        QVERIFY(parent.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }
};

RONDO_TEST(PackTest)
#include "pack_test.moc"
