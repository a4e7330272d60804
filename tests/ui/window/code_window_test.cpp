#include "analysis/match_analysis.h"
#include "io/write/sportscode_xml.h"
#include "match/qualifiers.h"
#include "tests/support/menus.h"
#include "tests/ui/fresh_start.h"
#include "tests/ui/window/window_driver.h"
#include "ui/common/form_dialog.h"
#include "ui/match/pitch/pitch_view.h"

#include <QKeySequenceEdit>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>

using namespace rondo;
using namespace rondo::test;

class CodeWindowTest : public QObject {
    Q_OBJECT
    std::unique_ptr<WindowDriver> user_;

    void open(const CodeLayout& layout) {
        Match match;
        match.periods = {{{1, 0, 600 * oneSecond}}, {{2, 0, 600 * oneSecond}, false}};
        match.codes = layout;
        user_->workspace.setMatch(match);
        user_->press(Qt::Key_3, Qt::ControlModifier);
        goTo(20);
    }

    void goTo(double seconds) { user_->workspace.playhead().seek({1, fromSeconds(seconds)}); }
    const Event& current() const { return *user_->workspace.currentEvent(); }

    void clickPitch(Point place) {
        auto& pitch = user_->shown<PitchView>();
        QTest::mouseClick(&pitch, Qt::LeftButton, {}, pitch.transform().map(place).toPoint());
    }

    /// "Press home 20-30" for each span, with no end while it is open.
    QStringList spans() const {
        QStringList lines;
        for (const Event& event : user_->match().events)
            if (event.type == EventType::Other)
                lines << QString("%1 %2 %3-%4")
                             .arg(event.code, keyOf(event.team))
                             .arg(toSeconds(event.at.time))
                             .arg(event.endTime ? QString::number(toSeconds(*event.endTime)) : "");
        return lines;
    }

    void tick(const QString& list, const QString& entry) {
        QMenu* menu = user_->shown<QPushButton>(list).menu();
        menu->popup({});
        const QList<QAction*> entries = menu->actions();
        const auto found = std::ranges::find(entries, entry, &QAction::text);
        QVERIFY(found != entries.end());
        chooseEntry(*menu, *found);
    }

private slots:
    void init() { user_ = std::make_unique<WindowDriver>(); }
    void cleanup() {
        user_.reset();
        startAfresh();
    }

    void aGoalIsTheOutcomeOfTheShotJustBefore() {
        open(CodeLayout::standard());
        user_->type("sh9");
        goTo(20.6);
        user_->type("g");
        QCOMPARE(user_->match().events.size(), 1U);
        QVERIFY(current().isGoal() && current().player == "9" && current().at.time == 20 * oneSecond);

        goTo(100); // a rebound is a shot of its own
        user_->type("s");
        user_->press(Qt::Key_F3);
        goTo(102);
        user_->type("g");
        goTo(200); // a penalty takes its time
        user_->press(Qt::Key_P, Qt::ShiftModifier);
        goTo(250);
        user_->type("g");
        QCOMPARE(user_->match().events.size(), 4U);
        QVERIFY(current().setPiece == SetPiece::Penalty && user_->match().score.goals == std::to_array({3, 0}));
    }

    void aHeaderTakesOnePressAndLowersTheXg() {
        open(CodeLayout::standard());
        user_->type("sh");
        clickPitch({45, 1});
        const auto xg = [this] {
            return MatchFigures(analyse(user_->workspace.snapshot())->facts).of(Team::Home).value(Figure::Xg);
        };
        user_->click("Body part: Left foot");
        const double kicked = xg();
        user_->type("e");
        QVERIFY(bodyPartOf(current()) == BodyPart::Head && current().labels.size() == 1 && xg() < 0.8 * kicked);
    }

    void aSpanTakesNoTeamFromTheLastEventAndExportsItsLeadAndLag() {
        CodeLayout layout = CodeLayout::standard();
        layout.codes.push_back({.name = "Phase", .key = "F8", .lead = 2 * oneSecond, .lag = oneSecond, .span = true});
        open(layout);
        user_->type("ga");
        goTo(30);
        user_->press(Qt::Key_F8);
        goTo(40);
        user_->press(Qt::Key_F8);
        QVERIFY(current().team == Team::None);
        VERIFY_CONTAINS(QString(sportscodeXml(user_->match(), {&current()})).simplified(),
                        QRegularExpression("<start>28(.0*)?</start> <end>41(.0*)?</end>"));
    }

    void aNewEventIsNeverHiddenByTheFilter() {
        open(CodeLayout::standard());
        user_->workspace.setFilter({.types = {EventType::Shot}});
        user_->type("f");
        QCOMPARE(user_->workspace.visibleEvents().size(), 1U);
        user_->click("Filter again");
        user_->workspace.setFilter({.team = Team::Home});
        user_->type("hpa");
        QVERIFY(user_->workspace.filter() == Filter());
    }

    void aShotFromTheWrongEndDrawsAQuestion() {
        open(CodeLayout::standard());
        user_->type("sh");
        clickPitch({-45.5, 0});
        VERIFY_CONTAINS(user_->message(), "98 m");
        user_->click("Move it to the other end");
        VERIFY_NEAR(current().place.x, 45.5, 0.3);
        user_->press(Qt::Key_Z, Qt::ControlModifier);
        user_->click("They attack the other way");
        QVERIFY(user_->match().attackSign(Team::Home, 1) == -1 && user_->match().attackSign(Team::Home, 2) == 1);
    }

    void spansExcludeStartAndStopEachOther() {
        open(CodeLayout::quick());
        user_->type("q");
        goTo(30);
        user_->click("Press, Away");
        goTo(40);
        user_->click("Counter, Away"); // starts their possession, and so ends the other
        goTo(50);
        user_->click("Goal, Away");
        QCOMPARE(spans(), QStringList({"In possession home 20-40", "Press away 30-40", "Counter away 40-50",
                                       "In possession away 40-50"}));
        QVERIFY(user_->match().score.goals == std::to_array({0, 1}));

        user_->press(Qt::Key_Z, Qt::ControlModifier); // one press is one step, and its spans run again
        QVERIFY(user_->shown<QAbstractButton>("Counter, Away").isChecked());
        goTo(60);
        user_->type("w");
        QCOMPARE(spans().back(), "In possession away 40-60");
    }

    void aLayoutIsBuiltInTheDialog() {
        open(CodeLayout::quick());
        user_->click("Edit codes…");
        user_->click("Add page");
        user_->click("Add descriptor");
        user_->type("Left\t");
        user_->type("Zone\t");
        user_->choose("Page", "Only after a code");
        user_->clickTab("Page 3");
        user_->click("Add code");
        user_->type("Long corner\t");
        user_->choose("Stands for", "Corner");
        user_->choose("Team", "Away");
        tick("Also starts", "Press, Home");
        tick("Followed by", "Zone");
        QTest::keyClick(&user_->shown<QKeySequenceEdit>("Key"), Qt::Key_S);

        auto& button = user_->shown<QAbstractButton>("Long corner, Away");
        const QPoint from = button.mapTo(button.window(), QPoint(10, 10));
        const QPoint to = from + QPoint(button.width(), 2 * button.height());
        QTest::mousePress(button.window()->windowHandle(), Qt::LeftButton, {}, from);
        QTest::mouseMove(button.window()->windowHandle(), to);
        QTest::mouseRelease(button.window()->windowHandle(), Qt::LeftButton, {}, to);
        user_->press(Qt::Key_Down, Qt::ShiftModifier);
        user_->confirmDialog();
        QVERIFY(std::ranges::count(user_->shown<FormDialog>().findChildren<QLabel*>(),
                                   "S is the key of both “Shot, Home” and “Long corner, Away”.", &QLabel::text) == 1);
        QTest::keyClick(&user_->shown<QKeySequenceEdit>("Key"), Qt::Key_J);
        user_->confirmDialog();
        QVERIFY(user_->match().codes.codes.back().place == PadPlace({2, 4, 2, 4, 2}));

        user_->press(Qt::Key_J); // from another page
        const EventId corner = current().id;
        user_->click("Zone: Left");
        QVERIFY(current().setPiece == SetPiece::Corner && current().team == Team::Away);
        QCOMPARE(spans(), QStringList{"Press home 20-"});
        const QAbstractItemModel& list = *user_->shown<QTableView>("Events").model();
        QTRY_COMPARE(list.index(0, 4).data().toString(), "Left");
        QCOMPARE(list.index(0, 1).data().toString() + '/' + list.index(0, 2).data().toString(), "Long corner/Away");
        user_->choose("Set piece", "Throw-in"); // and so no long corner any more
        QCOMPARE(user_->match().findEvent(corner)->code, "");
    }

    void anImportedTimelineOffersItsMappingOnce() {
        const auto timeline = [](int start, int end) {
            return scratchFile("tags.xml",
                               QString("<file><ALL_INSTANCES><instance><ID>1</ID><start>%1</start><end>%2</end>"
                                       "<code>Tor</code></instance></ALL_INSTANCES></file>")
                                   .arg(start)
                                   .arg(end)
                                   .toUtf8());
        };
        user_->drop({timeline(10, 19)});
        user_->click("Map the codes…");
        user_->choose("Tor stands for", "Goal");
        user_->choose("Team of Tor", "Away");
        user_->confirmDialog();
        QVERIFY(user_->match().score.goals == std::to_array({0, 1}));

        user_->workspace.closeMatch();
        user_->drop({timeline(70, 82)});
        QVERIFY(user_->match().score.goals == std::to_array({0, 1}) &&
                user_->match().events[0].at.time == 78 * oneSecond);
        QVERIFY(!user_->message().contains("not seen"));
    }
};

RONDO_TEST(CodeWindowTest)
#include "code_window_test.moc"
