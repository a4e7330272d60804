#include "tests/support/made_up_events.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/match/events/event_table_model.h"
#include "ui/match/timeline/timeline.h"

#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

/// A view redoes only what an edit has changed.
class ChangeNoticesTest : public QObject {
    Q_OBJECT

    static void editAllButThePlay(Workspace& workspace, const QString& name) {
        workspace.edit("playlist", [&](Match& match) { match.playlists.push_back({name}); });
        workspace.edit("notes", [&](Match& match) { match.reportNotes = name; });
    }

    static void deleteAnEvent(Workspace& workspace) {
        workspace.edit("delete", [](Match& match) { match.events.pop_back(); });
    }

private slots:
    void cleanup() { startAfresh(); }

    void playlistsAndNotesLeaveTheEventListAndAnalysisAlone() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        user.clickTab("Match");
        user.settle();
        const QSignalSpy resets(user.window.findChild<EventTableModel*>(), &QAbstractItemModel::modelReset);
        const QImage timeline = user.shown<Timeline>().grab().toImage();
        editAllButThePlay(user.workspace, "a");
        user.settle();
        QCOMPARE(resets.size(), 0);
        // A new size has the lanes drawn again, from the events of a snapshot that is no longer the document's.
        user.window.resize(user.window.size() + QSize(20, 0));
        user.settle();
        user.window.resize(1366, 768);
        user.settle();
        QCOMPARE(user.shown<Timeline>().grab().toImage(), timeline);
        deleteAnEvent(user.workspace);
        user.settle();
        QCOMPARE(resets.size(), 1);

        user.clickTab("Analysis");
        user.settle();
        const QSignalSpy jobs(&user.workspace.jobs(), &Jobs::changed);
        editAllButThePlay(user.workspace, "b");
        user.settle();
        QCOMPARE(jobs.size(), 0);
        deleteAnEvent(user.workspace);
        user.settle();
        QVERIFY(!jobs.isEmpty());
    }
};

RONDO_TEST(ChangeNoticesTest)
#include "change_notices_test.moc"
