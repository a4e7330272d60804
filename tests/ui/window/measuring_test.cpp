#include "analysis/measure.h"
#include "analysis/tactics/moments.h"
#include "analysis/tactics/tactics.h"
#include "base/files.h"
#include "library/club/club_speed_bands.h"
#include "match/filter_words.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/ui/window/window_driver.h"
#include "ui/window/speed_bands_dialog.h"

#include <QDialog>
#include <QDoubleSpinBox>
#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class MeasuringTest : public QObject {
    Q_OBJECT

    static void deleteAnEvent(Workspace& workspace) {
        workspace.edit("delete", [](Match& match) { match.events.pop_back(); });
    }

private slots:
    void measuresArriveWithNoUndoStepAndOutlastAnEdit() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        const MatchPtr stated = user.workspace.document().stated();
        user.workspace.playhead().play();
        user.settle();
        QVERIFY(isMeasured(user.match()));
        QVERIFY(user.workspace.playhead().playing());
        QCOMPARE(user.workspace.document().stated(), stated);
        QCOMPARE(user.workspace.document().undoStack().count(), 0);

        user.workspace.edit("notes", [](Match& match) { match.reportNotes = "a"; });
        QVERIFY(isMeasured(user.match()));

        user.workspace.setFilter({.codes = {codeOf(MomentKind::Pressure)}});
        const EventId first = user.workspace.visibleEvents().at(0)->id;
        user.workspace.select({first});
        deleteAnEvent(user.workspace);
        QVERIFY(!isMeasured(user.match()));
        QCOMPARE(user.workspace.visibleEvents().at(0)->id, first);
        QTRY_VERIFY(isMeasured(user.match()));
        QCOMPARE(user.workspace.selection(), std::vector{first});
    }

    void aMomentsLabelsAreOfferedOnlyWithIt() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        user.settle();
        const FilterWords words(user.match());
        for (const QString& label : words.labelsFor({})) {
            user.workspace.setFilter({.labels = {label}});
            QVERIFY2(!user.workspace.visibleEvents().empty(), qPrintable(label));
        }
        QVERIFY(!words.labelsFor({.codes = {codeOf(MomentKind::Pressure)}}).empty());
    }

    void newMeasuresWaitForADragToEnd() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        user.workspace.setFilter({.phases = {Phase::Progression}});
        user.settle();
        const QSignalSpy jobs(&user.workspace.jobs(), &Jobs::changed);
        deleteAnEvent(user.workspace);
        QTest::mousePress(user.window.windowHandle(), Qt::LeftButton, {}, {1, 1});
        QTRY_VERIFY(!jobs.empty() && user.workspace.jobs().idle());
        QVERIFY(!isMeasured(user.match()));
        QTest::mouseRelease(user.window.windowHandle(), Qt::LeftButton, {}, {1, 1});
        QTRY_VERIFY(isMeasured(user.match()));
    }

    void theClubsSpeedBandsAreStoredAndUsed() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        user.settle();
        const std::size_t usual = momentsOf(user.match(), MomentKind::Sprint).size();
        user.chooseFromMenu("Speed bands…");
        auto& dialog = user.shown<SpeedBandsDialog>();
        const auto enter = [&](const QString& text) {
            auto& box = user.shown<QDoubleSpinBox>("Sprinting from");
            box.selectAll();
            QTest::keyClicks(&box, text);
            QTest::keyClick(&box, Qt::Key_Return);
        };
        enter("12");
        QVERIFY(dialog.isVisible());
        enter("20");
        QCOMPARE(speedBandsOf(user.workspace.library().club()).toText(), "7.2,14.4,19.8,20");
        QTRY_VERIFY(isMeasured(user.match()));
        QVERIFY(momentsOf(user.match(), MomentKind::Sprint).size() > usual);
        storeSpeedBands(user.workspace.library().club(), {});
    }

    void phasesAreExportedAndDoNotComeBackAsTags() {
        WindowDriver user;
        user.workspace.setMatch(simulatedMinutes(2));
        const std::size_t events = user.match().events.size();
        const QString path = scratchPath("tactics.xml");
        answerFileDialog(path);
        user.chooseFromMenu("Phases, presses and runs as Sportscode XML…");
        user.settle();
        QVERIFY(readFile(path, 1 << 22).contains("<code>Progression</code>"));
        answerFileDialog(path);
        user.chooseFromMenu("Import Sportscode tags…");
        user.settle();
        VERIFY_CONTAINS(shownText(user.shown<QDialog>()), "already");
        QCOMPARE(user.match().events.size(), events);
    }
};

RONDO_TEST(MeasuringTest)
#include "measuring_test.moc"
