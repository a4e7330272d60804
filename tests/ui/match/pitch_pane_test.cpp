#include "tests/core/analysis/tactics/standing_match.h"
#include "tests/support/controls.h"
#include "tests/support/menus.h"
#include "ui/common/theme.h"
#include "ui/match/pitch/pitch_pane.h"

#include <QMenu>
#include <QPushButton>

using namespace rondo;
using namespace rondo::test;

class PitchPaneTest : public QObject {
    Q_OBJECT

    static QColor colourAt(PitchView& view, Point place) {
        return view.grab().toImage().pixelColor(view.transform().map(place).toPoint());
    }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }

    void aLayerIsSwitchedOnInTheMenuAndRemembered() {
        Workspace workspace;
        PitchPane pane(workspace);
        workspace.setMatch(standingMatch());
        pane.resize(900, 640);
        pane.show();
        const QColor grass = colourAt(pane.view(), {-30, 5});
        QMenu* menu = shownControl<QPushButton>(pane, "Layers").menu();
        menu->popup({});
        chooseEntry(*menu, menu->actions().front());
        QVERIFY(Workspace().layers() == Layers{Layer::PitchControl});
        QVERIFY(colourAt(pane.view(), {-30, 5}).blue() > grass.blue() + 40);
        workspace.setLayers({});
        QCOMPARE(colourAt(pane.view(), {-30, 5}), grass);
    }

    void aDraggedPlayerChangesTheSpaceUntilPlayMoves() {
        Workspace workspace;
        workspace.setMatch(standingMatch());
        PitchView view(workspace);
        view.resize(900, 600);
        view.show();
        const CountedPtr before = workspace.snapshot();
        const QColor grass = colourAt(view, {-28, 3});
        int clicks = 0;
        connect(&view, &PitchView::clicked, this, [&] { ++clicks; });
        const QPoint target = view.transform().map({-30, 0}).toPoint();
        QTest::mousePress(&view, Qt::LeftButton, {}, view.transform().map({0, -10}).toPoint());
        QTest::mouseMove(&view, target);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, target);
        const QColor tinted = colourAt(view, {-28, 3});
        QVERIFY(tinted.red() > grass.red() + 40 && tinted.red() > tinted.blue());
        QCOMPARE(clicks, 0);
        QCOMPARE(workspace.snapshot(), before);
        workspace.playhead().step(1);
        QCOMPARE(colourAt(view, {-28, 3}), grass);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.transform().map({0, -10}).toPoint());
        QCOMPARE(clicks, 1);
    }
};

RONDO_TEST(PitchPaneTest)
#include "pitch_pane_test.moc"
