#include "io/project/project_file.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"
#include "tests/ui/fresh_start.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/theme.h"
#include "ui/models/detector/align_page.h"
#include "ui/models/detector/detector_models.h"
#include "ui/models/detector/detector_page.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>

using namespace rondo;

namespace {

template <class Widget>
Widget* controlNamed(const QWidget& page, const QString& name) {
    for (Widget* widget : page.findChildren<Widget*>())
        if (widget->accessibleName() == name)
            return widget;
    qFatal("No control is named %s", qPrintable(name));
}

void clickCell(QTableView* table, int row, int column) {
    const QRect cell = table->visualRect(table->model()->index(row, column));
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {cell.left() + 9, cell.center().y()});
}

template <class Page>
struct OpenPage {
    Workspace workspace;
    Page page{workspace};

    explicit OpenPage(const Match& match) {
        workspace.setMatch(match);
        for (QTableView* table : page.template findChildren<QTableView*>())
            new QAbstractItemModelTester(table->model(), table);
        page.resize(1366, 630);
        page.show();
    }
    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return workspace.jobs().idle(); }, 300000));
        QCoreApplication::processEvents();
    }
    void press(const QString& name) {
        QTest::mouseClick(controlNamed<QPushButton>(page, name), Qt::LeftButton);
        settle();
    }
    void showTab(int index) {
        controlNamed<QTabWidget>(page, "Results")->setCurrentIndex(index);
        QCoreApplication::processEvents();
    }
    void chooseClassic() { QTest::keyClick(controlNamed<QComboBox>(page, "Method"), Qt::Key_End); }
    const DetectorModels& detectors() const { return *page.template findChild<DetectorModels*>(); }
};

constexpr int mistakesTab = 4;
constexpr int voteTab = 5;

} // namespace

class DetectorPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { applyTheme(Palette::dark()); }
    void init() { test::startAfresh(); }

    void trainsOnOnePartThenDetectsWithThatModel() {
        OpenPage<DetectorPage> open(test::simulatedMinutes(6));
        open.chooseClassic();
        open.press("Train and test");
        QCOMPARE(controlNamed<QTableView>(open.page, "Models")->model()->rowCount(), 2);
        QVERIFY(open.detectors().current().results->seenWarning.isEmpty());
        VERIFY_CONTAINS(test::shownText(open.page), "the built-in model on the test play");
        QCOMPARE(controlNamed<ChartView>(open.page, "The models on the same test play")->plot().series.size(), 2U);
        QCOMPARE(controlNamed<QTableView>(open.page, "Scores")->model()->rowCount(),
                 int(4 * open.detectors().current().results->counts().size()));

        const std::vector<Event> labels = open.workspace.match().events;
        open.press("Use and detect");
        const Detector inUse = Detector::load(open.workspace.detectorPath());
        QCOMPARE(inUse.method(), DetectorMethod::Classic);
        QCOMPARE(open.workspace.visibleEvents().size(), inUse.detect(open.workspace.match()).size());
        open.workspace.document().undoStack().undo();
        QCOMPARE(open.workspace.match().events, labels);
    }

    void adaptsByDefault() {
        OpenPage<DetectorPage> open(test::simulatedMinutes(4));
        open.press("Train and test");
        QCOMPARE(open.detectors().current().name, "Adapted 1");
        QVERIFY(open.detectors().current().againstBuiltIn->after > 0.7);
    }

    void theVoteCanBeEditedAndSearched() {
        OpenPage<DetectorPage> open(test::simulatedMinutes(6));
        open.chooseClassic();
        open.press("Train and test");
        open.showTab(voteTab);
        const auto passes = [&] { return open.detectors().current().results->counts().at(EventType::Pass); };
        const Counts searched = passes();
        auto* minimum = controlNamed<QDoubleSpinBox>(open.page, "Pass: Minimum");
        minimum->selectAll();
        QTest::keyClicks(minimum, "3");
        QTest::keyClick(minimum, Qt::Key_Return);
        open.settle();
        QCOMPARE(passes().hits, 0);
        open.press("Search");
        QCOMPARE(passes(), searched);
    }

    void aMistakeInALibraryMatchOpensItAndPlays() {
        OpenPage<DetectorPage> open(test::simulatedMinutes(3));
        const QString path = test::scratchPath("away.rondo");
        writeProject(path, test::simulatedMinutes(3, 2));
        open.workspace.library().add({{"<b>Away</b>", {path}}});
        open.settle();
        auto* matches = controlNamed<QTableView>(open.page, "Matches to train and test on");
        clickCell(matches, 0, 2);
        clickCell(matches, 1, 2);
        open.chooseClassic();
        open.press("Train and test");
        open.showTab(mistakesTab);
        connect(&open.workspace, &Workspace::openRequested, this,
                [&](const QStringList& paths) { open.workspace.setMatch(readProject(paths.front())); });
        clickCell(controlNamed<QTableView>(open.page, "Mistakes"), 0, 0);
        QTRY_VERIFY(open.workspace.playhead().playing());
        QVERIFY(
            open.workspace.playhead().clips().at(0).contains(open.detectors().current().results->mistakes[0].event.at));
    }

    void cancellingOrFailingLeavesTheModels() {
        OpenPage<DetectorPage> open(test::simulatedMinutes(3));
        QSignalSpy failures(&open.workspace, &Workspace::failed);
        QTest::mouseClick(controlNamed<QPushButton>(open.page, "Train and test"), Qt::LeftButton);
        open.press("Cancel");
        QCOMPARE(failures.size(), 0);
        open.page.findChild<DetectorModels*>()->open(test::scratchFile("notes.txt", "no model"));
        open.settle();
        VERIFY_CONTAINS(failures.value(0).value(0).toString(), "notes.txt");
        QCOMPARE(open.detectors().models().size(), 1U);
        QVERIFY(controlNamed<QPushButton>(open.page, "Train and test")->isVisible());
    }

    void alignsAsOneUndoStepAndReports() {
        Match match = test::simulatedMinutes(4);
        Random random(1);
        test::garbleEvents(match, 3, 1, 0.15, random);
        OpenPage<AlignPage> open(match);
        open.press("Align");
        VERIFY_CONTAINS(test::shownText(open.page), "Matched to a touch");
        clickCell(controlNamed<QTableView>(open.page, "Doubtful players"), 0, 0);
        QVERIFY(likelierPlayer(*open.workspace.currentEvent()));
        open.workspace.document().undoStack().undo();
        QCOMPARE(open.workspace.document().stated()->events, match.events);
    }
};

RONDO_TEST(DetectorPageTest)
#include "detector_page_test.moc"
