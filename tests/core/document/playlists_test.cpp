#include "document/playlists.h"
#include "document/workspace.h"
#include "library/club/club_playlists.h"
#include "media/sync/footage_clock.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class PlaylistsTest : public QObject {
    Q_OBJECT

    static Clip clipCalled(const QString& title) { return {.span = {1, 0, oneSecond}, .title = title, .match = "m"}; }
    static std::vector<Playlist> stored() { return readClubPlaylists(ClubStore()).playlists; }

private slots:
    void cleanup() { QDir(ClubStore::defaultFolder()).removeRecursively(); }

    void everyEditIsStoredAndUndone() {
        Workspace workspace;
        Playlists& playlists = Playlists::of(workspace);
        QUndoStack& history = workspace.document().undoStack();
        const PlaylistKey key = playlists.add("New", {"Corners", {clipCalled("a"), clipCalled("a")}}, true);
        std::vector<std::vector<Playlist>> states{{}, stored()};
        QRandomGenerator random(3);
        for (int step = 0; step < 30; ++step) {
            playlists.edit(key, "Edit", [&](Playlist& playlist) {
                std::vector<Clip>& clips = playlist.clips;
                const auto at = clips.begin() + random.bounded(int(clips.size()));
                switch (clips.size() < 2 ? 0 : random.bounded(5)) {
                case 0: clips.insert(at, clipCalled(random.bounded(2) ? "a" : "b")); break;
                case 1: clips.erase(at); break;
                case 2: playlist.name += '!'; break;
                case 3: std::rotate(clips.begin(), at, clips.end()); break;
                default: at->setFreeze({step, oneSecond, {{.points = {{{0.1, random.bounded(1.0)}}}, .bend = 0.3}}});
                }
            });
            QVERIFY(stored() == std::vector{*playlists.find(key)});
            states.resize(std::size_t(history.index()) + 1, stored());
        }
        while (history.canUndo()) {
            history.undo();
            QVERIFY(stored() == states[std::size_t(history.index())]);
        }
        history.setIndex(history.count());
        playlists.remove(key);
        QVERIFY(stored().empty() && playlists.keys().empty());
        history.undo();
        QVERIFY(stored() == states.back());
    }

    void clipsThatWereAskedForAreStoredOnceEdited() {
        Workspace workspace;
        Playlists& playlists = Playlists::of(workspace);
        emit workspace.clipsRequested({"Shots", {clipCalled("a")}});
        emit workspace.clipsRequested({"Corners", {clipCalled("b")}});
        QCOMPARE(playlists.keys().size(), 1U);
        const PlaylistKey key = playlists.keys()[0];
        QVERIFY(!playlists.isKept(key) && stored().empty());
        for (const char* note : {"L", "Lo"})
            playlists.edit(key, "Note", [&](Playlist& playlist) { playlist.clips[0].note = note; },
                           {MergeKind::ClipNote});
        QCOMPARE(stored().at(0).clips[0].note, "Lo");
        workspace.document().undoStack().undo();
        QCOMPARE(stored().at(0).clips[0].note, "");
    }

    void twoWindowsLoseNoEditOfEachOther() {
        Workspace one;
        Workspace other;
        const PlaylistKey key = Playlists::of(one).add("New", {"Corners", {clipCalled("a"), clipCalled("b")}}, true);
        Playlists::of(other).keys();
        Playlists::of(one).edit(key, "Remove",
                                [](Playlist& playlist) { playlist.clips.erase(playlist.clips.begin()); });
        Playlists::of(other).edit(key, "Title", [](Playlist& playlist) { playlist.clips[1].title = "c"; });
        QVERIFY(stored()[0].clips == std::vector{clipCalled("c")});

        QSignalSpy failed(&one, &Workspace::failed);
        Playlists::of(one).edit(key, "Title", [](Playlist& playlist) { playlist.clips[0].title = "d"; });
        QCOMPARE(failed.size(), 1);
        QVERIFY(Playlists::of(one).find(key)->clips == std::vector{clipCalled("c")});
    }

    void aDamagedPlaylistCostsNoOther() {
        ClubStore club;
        addClubPlaylist(club, {"Damaged", {}, "1"});
        addClubPlaylist(club, {"Whole", {}, "2"});
        QVERIFY(QFile::resize(ClubStore::defaultFolder() + "/playlist-1.json", 20));
        const ClubPlaylists read = readClubPlaylists(club);
        QCOMPARE(read.playlists.size(), 1U);
        VERIFY_CONTAINS(read.failures.value(0), "playlist-1.json");
    }

    void clipsStayOnTheirFramesWhenAKickOffIsMarked() {
        Match match;
        match.clockIsFootage = true;
        match.videos = {{.path = "a.mp4", .duration = 100 * oneSecond, .fingerprint = "1-1"}};
        setKickOffs(match, {{1, 0}});
        Workspace workspace;
        Playlists& playlists = Playlists::of(workspace);
        workspace.setMatch(match);
        const Stretch cut{1, 70 * oneSecond, 75 * oneSecond};
        const PlaylistKey key = playlists.add("New", {"Corners", {{cut}, clipCalled("of another match")}}, true);
        workspace.edit("Mark", [](Match& edited) { setKickOffs(edited, {{1, 0}, {2, 60 * oneSecond}}); });
        QCOMPARE(stored()[0].clips[0].span, (Stretch{2, 10 * oneSecond, 15 * oneSecond}));
        QVERIFY(stored()[0].clips[1] == clipCalled("of another match"));
        workspace.document().undoStack().undo();
        QCOMPARE(playlists.find(key)->clips[0].span, cut);
    }
};

RONDO_TEST(PlaylistsTest)
#include "playlists_test.moc"
