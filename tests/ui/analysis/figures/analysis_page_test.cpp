#include "render/plots/topics.h"
#include "simulate/simulate.h"
#include "tests/core/analysis/figures/small_match.h"
#include "tests/support/controls.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"
#include "ui/analysis/figures/analysis_page.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/common/tables.h"
#include "ui/common/theme.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTabWidget>

using namespace rondo;

class AnalysisPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workspace> workspace_;
    std::unique_ptr<AnalysisPage> page_;

    void settle() const {
        for (int round = 0; round < 3; ++round) {
            QCoreApplication::processEvents();
            QVERIFY(QTest::qWaitFor([this] { return workspace_->jobs().idle(); }, 30000));
        }
    }

    template <class Widget>
    Widget* shown(const QString& name) const {
        settle();
        for (Widget* widget : page_->findChildren<Widget*>())
            if (widget->accessibleName() == name && widget->isVisible())
                return widget;
        qFatal("no widget named %s", qPrintable(name));
    }

    QTableView* openTable(int tab, const QString& name) const {
        page_->findChild<QTabWidget*>()->setCurrentIndex(tab);
        auto* table = shown<QTableView>(name);
        new QAbstractItemModelTester(table->model(), table);
        return table;
    }

    PlotView* openTopic(const QString& title) const {
        page_->findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* topics = shown<QListWidget>("Topics");
        QTest::mouseClick(topics->viewport(), Qt::LeftButton, {},
                          topics->visualItemRect(topics->findItems(title, Qt::MatchExactly).at(0)).center());
        return shown<PlotView>("The topic's plots");
    }

    static void clickCell(QTableView* table, int row, const QString& heading) {
        const QStringList headings = tableText(*table->model()).section('\n', 0, 0).split('\t');
        const QModelIndex index = table->model()->index(row, int(headings.indexOf(heading)));
        table->scrollTo(index);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index).center());
    }

    std::size_t clipCount() const { return workspace_->playhead().clips().size(); }

private slots:
    void initTestCase() { applyTheme(Palette::dark()); }

    void init() {
        workspace_ = std::make_unique<Workspace>();
        workspace_->setMatch(test::smallMatch());
        page_ = std::make_unique<AnalysisPage>(*workspace_);
        page_->resize(1366, 660);
        page_->show();
    }

    void cleanup() { page_.reset(); }

    void aPassOnTheMapPlaysOnAClick() {
        workspace_->setFilter({.outcomes = {Outcome::Lost}, .minLength = 20});
        PlotView* plot = openTopic("Passing");
        QCOMPARE(plot->hotspots().size(), 3U); // and each team's count
        QSignalSpy switched(workspace_.get(), &Workspace::matchViewRequested);
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->hotspots()[0].line.center().toPoint());
        QCOMPARE(switched.size(), 1);
        QCOMPARE(workspace_->selection(), std::vector<EventId>{8});
    }

    void itOpensOnSentencesThatPlayTheirClips() {
        auto* plot = shown<PlotView>("What stood out");
        QCOMPARE(plot->hotspots().at(0).text, "Home outscored Away by 2 – 0.");
        QTest::mouseClick(plot, Qt::LeftButton, {}, plot->hotspots()[0].line.center().toPoint());
        QCOMPARE(clipCount(), 2U);
    }

    void shotsAreMappedAsEventsAndNeverAsPasses() {
        workspace_->setFilter({.types = {EventType::Shot}});
        const std::vector<Hotspot> spots = shown<PlotView>("What stood out")->hotspots();
        QCOMPARE(spots.size(), 4U); // the sentence, the shot and each team's count
        QCOMPARE(spots[0].text, "One event · Shot");
        QVERIFY(openTopic("Passing")->hotspots().empty());
    }

    void everyTopicOfATrackedMatchLeadsToItsMoments() {
        openTopic("Passing");
        QVERIFY(shown<QListWidget>("Topics")->isRowHidden(int(Topic::Load)));
        workspace_->setMatch(test::simulatedMinutes(25));
        for (const Named<Topic>& topic : allNamed<Topic>()) {
            PlotView* plot = openTopic(titleOf(topic.value));
            const auto spot =
                std::ranges::find_if(plot->hotspots(), [](const Hotspot& one) { return !one.events.empty(); });
            QVERIFY2(spot != plot->hotspots().end(), topic.key);
            workspace_->playhead().playClips({});
            QTest::mouseClick(plot, Qt::LeftButton, {}, spot->line.center().toPoint());
            QVERIFY2(clipCount() > 0, topic.key);
        }
    }

    void aFigureIsReachedAndPlayedByKeys() {
        auto* plot = shown<PlotView>("Team figures");
        QTest::keyClick(plot, Qt::Key_Right);
        VERIFY_CONTAINS(plot->accessibleDescription(), "Home · Goals");
        QTest::keyClick(plot, Qt::Key_Return);
        QCOMPARE(workspace_->selection(), std::vector<EventId>{5});
    }

    void aMatrixCellPlaysItsEventsHoweverItIsSorted() {
        QTableView* table = openTable(4, "Matrix");
        table->sortByColumn(1, Qt::DescendingOrder);
        clickCell(table, 0, "Pass");
        QCOMPARE(clipCount(), 2U);
        QCOMPARE(workspace_->currentEvent()->player, "6");
        QTest::keyClick(shown<QComboBox>("Columns"), Qt::Key_L);
        VERIFY_CONTAINS(tableText(*shown<QTableView>("Matrix")->model()), "Foot: Left\tKey\n6\t1\t1\n");
    }

    void thePlayerTableFollowsFilterAndEdits() {
        workspace_->setFilter({.types = {EventType::Pass}, .players = {{Team::Home, "6"}}});
        QTableView* table = openTable(3, "Players");
        VERIFY_CONTAINS(tableText(*table->model()), "\t2\t50%\t");
        workspace_->edit("", [](Match& match) { match.findEvent(8)->outcome = Outcome::Complete; });
        settle();
        VERIFY_CONTAINS(tableText(*table->model()), "\t2\t100%\t");
        workspace_->closeMatch();
        settle();
        QCOMPARE(table->model()->rowCount(), 0);
    }

    void aSequencePlaysAsOneClip() {
        QCOMPARE(openTable(2, "Sequences that end in a shot")->model()->rowCount(), 1);
        QTest::mouseClick(shown<QPushButton>("Watch sequence"), Qt::LeftButton);
        QCOMPARE(clipCount(), 1U);
        QVERIFY(workspace_->playhead().clips()[0].contains({1, 0}));
        QVERIFY(workspace_->playhead().clips()[0].contains({1, 6 * oneSecond}));
    }

    void fastRunsLeadToTheirMoments() {
        workspace_->setMatch(simulateMatch(demoSettings()));
        QTableView* table = openTable(3, "Players");
        test::shownControl<QComboBox>(*table->window(), "Figures").setCurrentText("All figures");
        QTRY_VERIFY(tableText(*table->model()).contains("Fast runs"));
        const auto column = int(tableText(*table->model()).section('\n', 0, 0).split('\t').indexOf("Fast runs"));
        table->sortByColumn(column, Qt::DescendingOrder);
        clickCell(table, 0, "Fast runs");
        QVERIFY(clipCount() > 0);
        QCOMPARE(clipCount(), table->model()->index(0, column).data().toUInt());
    }
};

RONDO_TEST(AnalysisPageTest)
#include "analysis_page_test.moc"
