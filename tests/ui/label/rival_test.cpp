#include "edit/quick_label.h"
#include "simulate/simulate.h"
#include "tests/support/test.h"
#include "ui/label/label_bar.h"

using namespace rondo;

class RivalTest : public QObject {
    Q_OBJECT
private slots:
    void oneKeySwapsTwoLikelyPlayers() {
        Match match = simulateMatch(demoSettings());
        const std::vector<Event> truth = std::exchange(match.events, {});
        const auto labelOf = [&](const Event& real) { return quickLabel(match, {.type = real.type}, real.at, 0); };
        const auto duel = std::ranges::find_if(
            truth, [&](const Event& real) { return real.type == EventType::Pass && labelOf(real).rival; });
        QVERIFY(duel != truth.end());
        const QuickLabel expected = labelOf(*duel);

        Workspace workspace;
        workspace.setMatch(match);
        Labeller labeller(workspace);
        LabelBar bar(workspace, labeller);
        bar.show();
        QVERIFY(QTest::qWaitForWindowActive(&bar));
        QString message;
        connect(&workspace, &Workspace::offered, this, [&](const QString& text) { message = text; });
        workspace.playhead().seek(duel->at);
        QTest::keyClick(&bar, Qt::Key_P);
        VERIFY_CONTAINS(message, expected.event.player);
        VERIFY_CONTAINS(message, expected.rival->player);
        for (const Event& shown : {*expected.rival, expected.event}) {
            QTest::keyClick(&bar, Qt::Key_Q);
            QCOMPARE(workspace.match().events.size(), 1U);
            QVERIFY(workspace.match().events[0].playerKey() == shown.playerKey());
        }
    }
};

RONDO_TEST(RivalTest)
#include "rival_test.moc"
