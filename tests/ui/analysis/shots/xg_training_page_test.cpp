#include "tests/core/analysis/xg/made_up_shots.h"
#include "tests/support/menus.h"
#include "tests/ui/analysis/shots/shown_page.h"
#include "tests/ui/fresh_start.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/theme.h"
#include "ui/models/xg/xg_terms.h"
#include "ui/models/xg/xg_training_page.h"

#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

using namespace rondo;
using namespace rondo::test;

class XgTrainingPageTest : public QObject {
    Q_OBJECT
    QString season_;

private slots:
    void initTestCase() {
        applyTheme(Palette::dark());
        season_ = writeShotSeason(scratchPath("season"), 12);
    }
    void init() { startAfresh(); }

    void trainsShowsEveryChartAndReplacesTheBuiltInModel() {
        ShownPage<XgTrainingPage> desk;
        QVERIFY(!desk.shown<QPushButton>("Train").isEnabled());
        desk.pressAndChoose("Folder…", season_);
        QTest::keyClick(&desk.shown<QComboBox>("Method"), Qt::Key_Down);
        desk.press("Train");
        QCOMPARE(desk.shown<QTableView>("Scores").model()->rowCount(), 7);
        VERIFY_CONTAINS(shownText(desk.page), "the model in use");
        QCOMPARE(desk.shown<ChartView>("Before and after calibration").plot().series.size(), 4U);
        for (int tab = 0; tab < 4; ++tab) {
            desk.clickTab("Charts", tab);
            QVERIFY(desk.shown<ChartView>().plot().series.at(0).points.size() > 2);
            VERIFY_CONTAINS(desk.shown<ChartView>().plot().credit, "StatsBomb");
        }
        const QString copy = scratchPath("copy.rondo-model");
        desk.pressAndChoose("Save a copy…", copy);
        desk.press("Use this model");
        QCOMPARE(XgModel::load(desk.workspace.xgModelPath())->method, XgMethod::Network);
        QMenu* builtIn = desk.shown<QPushButton>("Built-in").menu();
        builtIn->popup({});
        chooseEntry(*builtIn, builtIn->actions().back());
        QCOMPARE(desk.workspace.xgModelPath(), QString());
        desk.pressAndChoose("Load…", copy);
        QCOMPARE(desk.workspace.xgModelPath(), copy);
    }

    void theTermsAreAskedOnce_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("Any use, as at a club") << "open";
        QTest::newRow("Non-commercial use only") << "";
    }

    void theTermsAreAskedOnce() {
        Workspace workspace;
        workspace.setMatch({});
        XgTermsBar bar(workspace);
        QVERIFY(bar.isHidden());
        bar.setXgInView(true);
        clickButton(bar, QTest::currentDataTag());
        QTEST(workspace.xgModelPath(), "path");
        QVERIFY(bar.isHidden());
        XgTermsBar nextTime(workspace);
        nextTime.setXgInView(true);
        QVERIFY(nextTime.isHidden());
    }

    void scoresTheModelInUseOnTheChosenShots() {
        ShownPage<XgTrainingPage> desk;
        desk.pressAndChoose("Folder…", season_);
        QTest::keyClick(&desk.shown<QComboBox>("Gender"), Qt::Key_End);
        desk.press("Score");
        VERIFY_CONTAINS(shownText(desk.page), "Shots: 240, without penalties");
    }

    void cancellingOrFailingKeepsTheModelInUse() {
        ShownPage<XgTrainingPage> desk;
        QSignalSpy failures(&desk.workspace, &Workspace::failed);
        desk.pressAndChoose("Folder…", season_);
        clickButton(desk.page, "Train");
        desk.press("Cancel");
        QCOMPARE(failures.size(), 0);
        QVERIFY(desk.shown<QPushButton>("Train").isEnabled());
        desk.pressAndChoose("Files…", season_ + "/events/2.json");
        desk.press("Train");
        VERIFY_CONTAINS(failures.value(0).value(0).toString(), "Add more");
        QCOMPARE(desk.workspace.xgModelPath(), QString());
    }
};

RONDO_TEST(XgTrainingPageTest)
#include "xg_training_page_test.moc"
