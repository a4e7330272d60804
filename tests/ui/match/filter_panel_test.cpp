#include "match/counted_match.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/test.h"
#include "ui/common/theme.h"
#include "ui/match/filter/filter_panel.h"
#include "ui/match/filter/zone_picker.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

using namespace rondo;

class FilterPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<FilterPanel> panel_;

    template <class Widget = QAbstractButton>
    Widget* control(const QString& name) const {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        for (Widget* widget : panel_->findChildren<Widget*>())
            if (widget->accessibleName() == name && widget->isVisible())
                return widget;
        qFatal("no control named %s", qPrintable(name));
    }

    void click(const QString& name) const { QTest::mouseClick(control(name), Qt::LeftButton); }

    QAction* savedAction(const QString& text) const {
        QMenu* menu = control<QPushButton>("Saved filters")->menu();
        emit menu->aboutToShow();
        const QList<QAction*> actions = menu->actions();
        return actions.value(std::ranges::find(actions, text, &QAction::text) - actions.begin());
    }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }

    void init() {
        workspace_ = std::make_unique<Workspace>();
        workspace_->setMatch(test::smallMatch());
        panel_ = std::make_unique<FilterPanel>(*workspace_);
        panel_->resize(324, 10);
        panel_->show();
    }

    void cleanup() { panel_.reset(); }

    void aSetPieceTakesInItsMoveUnlessOnlyTheRestartIsAskedFor() {
        workspace_->edit("", [](Match& match) { match.findEvent(1)->setPiece = SetPiece::Corner; });
        workspace_->setFilter({.setPieces = {SetPiece::Corner}});
        QCOMPARE(workspace_->visibleEvents().size(), 5U);
        click("More");
        QTest::mouseClick(control("Only the restart itself"), Qt::LeftButton, {}, {8, 8});
        QCOMPARE(workspace_->visibleEvents(), EventList{workspace_->match().findEvent(1)});
    }

    void numberSixsLostPassesAreThreeClicks() {
        click("Pass");
        click("6, Home");
        click("Lost");
        QCOMPARE(workspace_->visibleEvents(), EventList{workspace_->match().findEvent(8)});
        QVERIFY(control("Lost")->isChecked());
        QVERIFY(control<QWidget>("Pass · Home 6 · Lost"));
        QVERIFY(panel_->height() <= 170);
        click("Clear");
        QCOMPARE(workspace_->filter(), Filter());
        QVERIFY(!control("Lost")->isChecked());
    }

    void aPlayerOfTheOtherTeamReplacesTheTeam() {
        QTest::keyClick(control("Home"), Qt::Key_Space);
        QCOMPARE(workspace_->filter(), Filter{.team = Team::Home});
        click("7, Away");
        QCOMPARE(workspace_->visibleEvents().size(), 3U);
    }

    void whatDoesNotFitIsInAMenu() {
        workspace_->edit("codes", [](Match& match) {
            for (int index = 0; index < 30; ++index)
                match.events.push_back({.code = QString("R&D %1").arg(index + 10)});
        });
        QCoreApplication::processEvents();
        for (QAbstractButton* button : panel_->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->text() == "…" && !QApplication::activePopupWidget())
                QTest::mouseClick(button, Qt::LeftButton);
        QWidget* menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        QCOMPARE(workspace_->filter(), Filter{.codes = {"R&D 39"}});
    }

    void aZoneIsDraggedOutAndClickedAway() {
        click("More");
        auto* picker = control<ZonePicker>("Zone on the pitch");
        const PitchTransform view({}, picker->rect());
        QTest::mousePress(picker, Qt::LeftButton, {}, view.map({35, 10}).toPoint());
        QTest::mouseRelease(picker, Qt::LeftButton, {}, view.map({53, -10}).toPoint());
        QCOMPARE(workspace_->visibleEvents().size(), 2U);
        QCOMPARE(control<QComboBox>("Zone")->currentText(), "Drawn zone");
        QTest::mouseClick(picker, Qt::LeftButton);
        QVERIFY(!workspace_->filter().zone);
    }

    void theRarerCriteriaWorkFromTheKeyboard() {
        workspace_->edit("", [](Match& match) {
            match.events.push_back({.at = {1, 900 * oneSecond}, .type = EventType::Out, .source = Source::Detected});
        });
        click("More");
        QTest::keyClick(control<QComboBox>("Receiver"), Qt::Key_Down);
        QTest::keyClick(control<QComboBox>("Source"), Qt::Key_Down);
        QTest::keyClick(control<QComboBox>("Zone"), Qt::Key_Down);
        QTest::keyClick(control<QSpinBox>("Shortest length"), Qt::Key_Up);
        QTest::keyClick(control<QSpinBox>("Least confidence of a detection"), Qt::Key_Up);
        click("Forward");
        QCOMPARE(describe(workspace_->filter(), workspace_->match()).join('|'),
                 "To Home 6|Forward|At least 5 m|In a zone|Labelled|Confidence from 5%");
        QCOMPARE(workspace_->visibleEvents(), EventList{workspace_->match().findEvent(1)});
    }

    void theContextOfAnEventIsAFewClicks() {
        click("More");
        click("Ended in a shot");
        click("Level");
        QTest::keyClick(control<QSpinBox>("Last minute"), Qt::Key_Up);
        QCOMPARE(workspace_->filter(),
                 (Filter{.lastMinute = 15, .states = {GameState::Level}, .moveEnds = {MoveEnd::Shot}}));
        QCOMPARE(workspace_->visibleEvents().size(), 5U);
        QVERIFY(panel_->height() <= 520);
    }

    void theClubsCodesAreInView() {
        const QStringList codes{"High press", "Build-up", "Counter", "Second ball", "Switch", "Overload"};
        workspace_->edit("codes", [&](Match& match) {
            for (const QString& code : codes)
                match.events.push_back({.code = code});
        });
        for (const QString& code : codes)
            click(code);
        QCOMPARE(workspace_->visibleEvents().size(), 6U);
    }

    void aFilterIsSavedAppliedAndDeleted() {
        click("More");
        click("Shot");
        QAction* save = savedAction("Save this filter…");
        QTimer::singleShot(0, [] { QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return); });
        save->trigger();
        click("Clear");
        savedAction("Shot")->trigger();
        QCOMPARE(workspace_->filter(), Filter{.types = {EventType::Shot}});
        savedAction("Delete “Shot”")->trigger();
        QVERIFY(workspace_->match().savedFilters.empty());
    }
};

RONDO_TEST(FilterPanelTest)
#include "filter_panel_test.moc"
