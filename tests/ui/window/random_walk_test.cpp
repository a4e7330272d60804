// RONDO_WALK_ACTIONS and RONDO_WALK_SEED give a longer or another walk.
#include "base/files.h"
#include "io/project/project_file.h"
#include "io/write/events_csv.h"
#include "io/write/export_match.h"
#include "io/write/tracking_csv.h"
#include "library/club/club_playlists.h"
#include "match/clip_matches.h"
#include "match/identity.h"
#include "simulate/demo/demo_video.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/support/sample_match.h"
#include "tests/support/video/numbered_video.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/walker.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QtNetwork/QTcpServer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace rondo;
using namespace rondo::test;

namespace {

/// Zero where the C library does not say, as under a sanitizer, which looks for leaks itself.
double heapMegabytes() {
#ifdef __GLIBC__
    return double(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
#else
    return 0;
#endif
}

/// The offscreen platform warns of each menu and dialog, which would bury a failure.
void dropPlatformWarnings() {
    static const QtMessageHandler next =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("This plugin does not support"))
                next(type, context, message);
        });
}

/// A span that still runs on screen is stored as ended. All else must be the same.
bool holdsTheWork(const Match& stored, Match shown) {
    for (Event& event : shown.events) {
        const Event* ended = stored.findEvent(event.id);
        if (ended && ended->endTime && !event.endTime && event.type == EventType::Other) {
            event.at = ended->at;
            event.endTime = ended->endTime;
        }
    }
    shown.orderEvents();
    return sameMatch(stored, shown);
}

/// Does to the open project what a sync client or a tidy colleague might. `older` is an earlier state of it.
void meddleWith(const QString& project, const QByteArray& older, Random& random) {
    switch (random.index(4)) {
    case 0: QVERIFY(QFile::remove(project)); break;
    case 1: writeFile(project, older); break; // by a rename
    case 2: {
        QFile inPlace(project);
        QVERIFY(inPlace.open(QIODevice::WriteOnly) && inPlace.write(older) == older.size());
        break;
    }
    default: break;
    }
}

/// Through the menu, under a name that no file has yet.
void exportInto(const QString& folder, WindowDriver& user, Random& random) {
    const std::vector<ExportChoice> choices = exportChoices();
    const ExportChoice& choice = choices[random.index(choices.size())];
    const QString path = folder + QString("/export %1").arg(random.bits()) + choice.ending;
    answerFileDialog(path);
    user.chooseFromMenu(choice.title + QStringLiteral("…"));
    user.settle();
    QVERIFY2(QFile::exists(path), qPrintable(user.message()));
}

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

    QTcpServer mirror_; ///< so that no stray click reaches a publisher

private slots:
    void initTestCase() {
        dropPlatformWarnings();
        QVERIFY(mirror_.listen(QHostAddress::LocalHost));
        qputenv("RONDO_OPEN_DATA_MIRROR", "http://127.0.0.1:" + QByteArray::number(mirror_.serverPort()));
    }

    void workOutlivesExportsRestartsAndMeddling() {
        const int visits = std::max(14, qEnvironmentVariableIntValue("RONDO_WALK_ACTIONS") / 100);
        const auto seed = 1 + std::uint64_t(qEnvironmentVariableIntValue("RONDO_WALK_SEED"));
        const QString folder = QFileInfo(scratchPath("match")).path();
        const QStringList files{folder + "/tracking.csv", folder + "/gold.csv"};
        const Match played = simulatedMinutes(1, 7);
        writeTrackingCsv(files[0], *played.tracking, {});
        writeEventsCsv(files[1], played, played.events);
        const QString video = NumberedVideo{50}.writeTo(folder + "/match.mp4");

        Random random(seed);
        MatchPtr left;
        QString project;
        for (int visit = 0; visit < visits; ++visit) {
            WindowDriver user;
            user.settle();
            const std::array routes{QStringList{folder},   files,
                                    QStringList{files[0]}, QStringList{video},
                                    QStringList{project},  files + QStringList{video}};
            if (const auto route = std::size_t(visit) % (routes.size() + 1); route < routes.size())
                user.drop(routes[route]);
            else
                user.click("Open"); // the first of the library
            user.settle();
            QVERIFY2(!left || sameMatch(user.stated(), *left),
                     qPrintable(QString("visit %1 opened “%2” for “%3”: %4")
                                    .arg(visit)
                                    .arg(user.workspace.document().path(), project, user.message())));
            user.press(Qt::Key_Escape);
            const QByteArray older = readFile(user.workspace.document().path(), 64 << 20);
            {
                const std::vector<VideoSource> videos = user.stated().videos;
                Walker walker(user, seed + std::uint64_t(visit));
                user.window.showPage(Page::Label);
                for (int action = 0; action < 25; ++action)
                    walker.act();
                walker.closeOtherWindows();
                user.settle();
                // A user who removed the video could not find the work by it.
                if (user.stated().videos.empty())
                    user.workspace.edit("attach", [&](Match& match) { match.videos = videos; });
            }
            exportInto(folder, user, random);
            if (visit == visits / 2) {
                answerFileDialog(folder + "/match.rondo");
                user.press(Qt::Key_S, Qt::ControlModifier);
                user.settle();
            }
            meddleWith(user.workspace.document().path(), older, random);
            if (random.chance(0.5))
                user.workspace.edit("label", [](Match& match) { match.events.push_back({.code = "After"}); });
            QVERIFY(user.window.close());
            left = user.workspace.document().stated();
            project = user.workspace.document().path();
            QVERIFY(sameMatch(readProject(project), *left));
        }
        QVERIFY(left->events.size() > played.events.size());
        startAfresh();
    }

    void aLibraryWithVideoAndPlaylistsStaysWhole() {
        const int actions = std::max(300, qEnvironmentVariableIntValue("RONDO_WALK_ACTIONS") / 2);
        std::vector<LibraryEntry> entries;
        Playlist across{"Across"};
        for (const std::uint64_t seed : {11U, 12U, 13U}) {
            Match match = simulatedMinutes(1, seed);
            match.date = QDate(2026, 8, int(seed)).toString(Qt::ISODate);
            if (seed == 11)
                match.videos = {storedDemoVideo(match)};
            assignIds(match);
            for (Clip clip : clipsOf(match, {&match.events[2], &match.events[5]})) {
                nameMatch(clip, match);
                clip.layers = {Layer::PitchControl, Layer::UnitLines, Layer::Runs};
                across.clips.push_back(clip);
            }
            entries.push_back({match.date, {scratchPath(match.date + ".rondo")}});
            writeProject(entries.back().paths[0], match);
        }

        {
            WindowDriver user;
            user.workspace.library().add(entries);
            user.drop(entries[0].paths);
            Playlists::of(user.workspace).add("Add", across, true);
            Walker walker(user, 1 + qEnvironmentVariableIntValue("RONDO_WALK_SEED"), Walker::Reach::Library);
            for (int action = 1; action <= actions; ++action) {
                walker.act();
                if (action % 100 == 0 && !user.workspace.document().path().isEmpty()) {
                    walker.closeOtherWindows();
                    const QString path = user.workspace.document().path();
                    const MatchPtr last = user.workspace.document().stated();
                    user.workspace.closeMatch();
                    QVERIFY(holdsTheWork(readProject(path), *last));
                    emit user.workspace.openRequested({path});
                }
            }
            walker.closeOtherWindows();
            QCOMPARE(readClubPlaylists(user.workspace.library().club()).failures, QStringList());
        }
        for (const LibraryEntry& entry : entries)
            QVERIFY(readProject(entry.paths[0]).tracking);
        startAfresh();
    }

    void nothingIsLostOrLeftBehind() {
        constexpr int actionsPerVisit = 125;
        const int visits = std::max(4, qEnvironmentVariableIntValue("RONDO_WALK_ACTIONS") / actionsPerVisit);
        const QString path = scratchPath("walk.rondo");
        writeProject(path, simulatedMinutes(2));
        const Match start = readProject(path);

        WindowDriver user;
        Walker walker(user, 1 + qEnvironmentVariableIntValue("RONDO_WALK_SEED"));
        std::vector<double> heap;
        int edits = 0;
        for (int visit = 0; visit < visits; ++visit) {
            writeProject(path, start);
            user.drop({path});
            QCOMPARE(user.workspace.document().path(), path);
            user.window.showPage(Page::Label);
            for (int action = 0; action < actionsPerVisit; ++action)
                walker.act();
            walker.closeOtherWindows();
            QUndoStack& history = user.workspace.document().undoStack();
            edits += history.count();
            if (visit % 2 == 1) {
                history.setIndex(0);
                QVERIFY(sameMatch(user.stated(), start));
            }
            user.press(Qt::Key_D, Qt::ControlModifier); // so that a job runs while the match closes
            const MatchPtr last = user.workspace.document().stated();
            user.workspace.closeMatch();
            QVERIFY(holdsTheWork(readProject(path), *last));
            user.settle();
            heap.push_back(heapMegabytes());
        }
        QVERIFY(edits > visits);
        qInfo("%d edits; heap %.0f MB half way, %.0f MB at the end", edits, heap[heap.size() / 2], heap.back());
        QVERIFY(heap.back() < heap[heap.size() / 2] + 40); // pages and caches fill as they are first used
    }
};

RONDO_TEST(RandomWalkTest)
#include "random_walk_test.moc"
