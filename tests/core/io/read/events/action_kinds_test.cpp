#include "io/read/read_match.h"
#include "match/action_kinds.h"
#include "match/names.h"
#include "match/positions.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class ActionKindsTest : public QObject {
    Q_OBJECT
private slots:
    void everyProviderGivesEachKindOneName_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<int>("tackles");
        QTest::addColumn<int>("takeOns");
        QTest::addColumn<int>("interceptions");
        QTest::newRow("StatsBomb") << QStringList{"statsbomb/final-2005"} << 60 << 64 << 21;
        QTest::newRow("Wyscout") << QStringList{"formats/events-wyscout/wyscout_events_v2.json.xz"} << 4 << 33 << 106;
        QTest::newRow("Opta") << QStringList{"formats/events-ma3/statsperform_event_ma3.json.xz",
                                             "formats/events-ma3/statsperform_event_ma1.json"}
                              << 25 << 20 << 15;
        QTest::newRow("Sportec") << QStringList{"formats/events-sportec"} << 44 << 14 << 4;
        QTest::newRow("Metrica") << QStringList{"formats/events-metrica/Sample_Game_2_RawEventsData.csv"} << 31 << 1
                                 << 145;
    }

    void everyProviderGivesEachKindOneName() {
        REQUIRE_SHARED_DATA();
        QFETCH(QStringList, files);
        for (QString& file : files)
            file = sharedPath("data/" + file);
        std::map<ActionKind, int> counts;
        std::array<int, 2> duels{};
        int lostBalls = 0;
        for (const Event& event : readMatch(files).events) {
            ++counts[actionKindOf(event)];
            lostBalls += event.type == EventType::Dispossession;
            if (const std::optional<bool> won = wonDuel(event))
                ++duels[*won];
            QCOMPARE(sharedCodeOf(event), event.code);
            if (event.type == EventType::Other)
                QVERIFY2(!fromKey<EventType>(event.code.section(' ', -1)) || event.code.startsWith("Failed") ||
                             event.code.startsWith("Blocked") || event.code == "Ball out",
                         qPrintable(event.code));
        }
        QTEST(counts[ActionKind::Tackle], "tackles");
        QTEST(counts[ActionKind::TakeOn], "takeOns");
        QTEST(counts[ActionKind::Interception], "interceptions");
        QVERIFY(lostBalls > 5);
        // Each duel has a winner and a loser.
        QVERIFY(duels[0] > 50);
        VERIFY_NEAR(double(duels[1]) / duels[0], 1, 0.25);
    }

    void projectsWithProvidersOwnWordsMeanTheSame() {
        const Event dribble{.source = Source::Provider, .code = "Dribble", .labels = {{"Outcome", "Incomplete"}}};
        QCOMPARE(sharedCodeOf(dribble), "Take on");
        QVERIFY(losesBall(dribble));
        QCOMPARE(sharedCodeOf({.source = Source::Provider, .code = "Ball Recovery"}), "Failed recovery");
    }

    void aClubsCodeKeepsItsNameAndCountsWhereThatIsPlain() {
        QCOMPARE(actionKindOf({.code = "TACKLE"}), ActionKind::Tackle);
        QCOMPARE(actionKindOf({.code = "Challenge"}), ActionKind::None);
        QCOMPARE(sharedCodeOf({.code = "Dribble"}), "Dribble");
    }

    void positionsHaveOneVocabulary() {
        const std::map<Position, QStringList> words{
            {Position::Goalkeeper, {"Goalkeeper", "GK", "tw"}},
            {Position::Defender, {"Left Wing Back", "LCB3", "IVR", "D"}},
            {Position::Midfielder, {"Defensive Left Center Midfielder (5)", "Attacking Midfield", "RCMF", "ZO"}},
            {Position::Forward, {"Right Winger", "Attacker", "STZ", "LA"}},
            {Position::Unknown, {"Substitute", "S", ""}}};
        for (const auto& [position, names] : words)
            for (const QString& name : names)
                QVERIFY2(positionNamed(name) == position, qPrintable(name));
    }
};

RONDO_TEST(ActionKindsTest)
#include "action_kinds_test.moc"
