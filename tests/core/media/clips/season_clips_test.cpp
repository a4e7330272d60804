#include "library/club/club_playlists.h"
#include "match/clip_matches.h"
#include "tests/core/media/clips/filmed_season.h"

#include <QCoreApplication>
#include <QStandardPaths>

using namespace rondo;
using namespace rondo::test;

class SeasonClipsTest : public QObject {
    Q_OBJECT

    static RunResult run(const FilmedSeason& season, const QString& options, const QString& out) {
        return runCli(QStringList{"clips", season.folder, "--height", "128", "--out", out} + options.split(' '));
    }

    const QString corners_ = "--team Reds --set-piece corner --restart-itself --lead 0 --lag 0.2";

private slots:
    void oneReelGoesFromMatchToMatch() {
        const FilmedSeason season;
        const QString out = scratchPath("corners.mp4");
        QCOMPARE(run(season, corners_, out).exitCode, 0);
        QCOMPARE(numbersIn(out), (std::vector{50, 51, 52, 53, 54, 75, 76, 77, 78, 79, 100, 101, 102, 103, 104}));
        QCOMPARE(run(season, corners_ + " --opponents --last 1", out).exitCode, 0);
        QCOMPARE(numbersIn(out), (std::vector{150, 151, 152, 153, 154}));

        const QString players = scratchPath("players");
        QCOMPARE(run(season, corners_ + " --split player", players).exitCode, 0);
        QCOMPARE(QDir(players).entryList(QDir::Files), QStringList{"Reds 7 Ada Winger.mp4"});
        const QString each = scratchPath("each");
        QCOMPARE(run(season, "--team home --lead 0 --lag 0.2", each + '/').exitCode, 0);
        QCOMPARE(QDir(each).entryList(QDir::Files).size(), 3);
        QCOMPARE(run(season, corners_ + " --last 1", each + '/').exitCode, 2);
    }

    void aVideoThatIsAwayIsNamedAndTheRestGoOn() {
        const FilmedSeason season;
        QVERIFY(QFile::remove(season.matches[1].videos[0].path) && QFile::remove(season.matches[2].videos[0].path));
        const QString out = scratchPath("corners.mp4");
        const RunResult result = run(season, corners_, out);
        QCOMPARE(result.exitCode, 0);
        VERIFY_CONTAINS(result.err, QString("Team 2” is not available, so the pitch is shown"));
        VERIFY_CONTAINS(result.err, QString("Team 3” is not available, so clips are left out"));
        QCOMPARE(numbersIn(out), (std::vector{50, 51, 52, 53, 54, -1, -1, -1, -1, -1}));
    }

    void aPlaylistOfTheClubIsFoundByName() {
        const FilmedSeason season;
        Playlist playlist{"Corners", std::vector<Clip>(3, {{1, oneSecond, fromSeconds(1.08)}}), newPlaylistId()};
        nameMatch(playlist.clips[0], season.matches[2]);
        playlist.clips[1].match = "gone";
        playlist.clips[1].matchTitle = "A friendly";
        nameMatch(playlist.clips[2], season.matches[0]);
        ClubStore club(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rondo/rondo/club");
        addClubPlaylist(club, playlist);
        const QString out = scratchPath("corners.mp4");
        VERIFY_CONTAINS(run(season, "--playlist Corners", out).err, QString("“A friendly” was not found"));
        QCOMPARE(numbersIn(out), (std::vector{75, 76, 25, 26}));
    }
};

RONDO_TEST(SeasonClipsTest)
#include "season_clips_test.moc"
