#include "base/fingerprint.h"
#include "io/project/playlist_file.h"
#include "io/project/project_file.h"
#include "library/open/resolve.h"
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

    void aPackedPlaylistTellsNothingOfTheRestOfTheMatch() {
        match_.videos.clear();
        match_.reportNotes = "Sell the keeper";
        match_.events = {{.at = {1, 11'500'000}, .type = EventType::Pass, .note = "Well seen"},
                         {.at = {1, 40 * oneSecond}, .type = EventType::Pass, .note = "Lazy"},
                         {.at = {1, 50 * oneSecond}, .code = "Not tracking back"}};
        match_.orderEvents();
        const QString folder = scratchPath("pack");
        packPlaylist(match_.playlists[0], ClipMatches::only(countMatch(match_)), folder);
        const Match packed = openedElsewhere(folder);
        QCOMPARE(packed.events.size(), 2U);
        QCOMPARE(packed.events[0].note + packed.events[1].note + packed.reportNotes, "Well seen");
    }

    void aPlaylistOfSeveralMatchesKeepsItsOrder() {
        match_.videos.clear();
        Playlist playlist{"Corners"};
        for (const char* id : {"new:2", "new:1", "new:2"})
            playlist.clips.push_back({.span = {1, 0, Micros(playlist.clips.size() + 1) * oneSecond}, .match = id});
        const ClipMatches matches{.open = [&](const Clip& clip, const Progress&) {
            match_.id = clip.match;
            return countMatch(match_);
        }};
        const QString folder = scratchPath("pack");
        packPlaylist(playlist, matches, folder);
        QVERIFY(readPackedPlaylist(folder).value().clips == playlist.clips);
        QCOMPARE(resolvePaths({folder}).matches.size(), 2U);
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
