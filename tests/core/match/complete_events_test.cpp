#include "match/counted_match.h"
#include "tests/support/test.h"

using namespace rondo;

class CompleteEventsTest : public QObject {
    Q_OBJECT

    static Event label(double seconds, EventType type, Team team, const char* player,
                       SetPiece restart = SetPiece::None) {
        return {.at = {1, fromSeconds(seconds)}, .type = type, .team = team, .player = player, .setPiece = restart};
    }

    static Event followedBy(const Event& first, const Event& next) {
        Match match;
        match.events = {first, next};
        return CountedMatch(match).events[0];
    }

private slots:
    void theNextEventTellsHowAPassEnded() {
        using enum EventType;
        const Event pass = label(0, Pass, Team::Home, "6");
        const Event received = followedBy(pass, label(1, Reception, Team::Home, "9"));
        QCOMPARE(received.outcome, Outcome::Complete);
        QCOMPARE(received.receiver, "9");
        QCOMPARE(received.endTime, oneSecond);
        QCOMPARE(followedBy(pass, label(1, Recovery, Team::Away, "2")).outcome, Outcome::Lost);
        QCOMPARE(followedBy(pass, label(20, Pass, Team::Away, "2", SetPiece::ThrowIn)).outcome, Outcome::Out);
        QCOMPARE(followedBy(pass, label(1, Unclear, Team::Away, "2")).outcome, Outcome::Unknown);
        QCOMPARE(followedBy(pass, label(30, Reception, Team::Home, "9")).outcome, Outcome::Unknown);
    }

    void whatIsStatedStays() {
        Event pass = label(0, EventType::Pass, Team::Home, "6");
        pass.outcome = Outcome::Lost;
        QCOMPARE(followedBy(pass, label(1, EventType::Reception, Team::Home, "9")), pass);
    }

    void theOpponentsKickOffMeansAGoal() {
        const Event shot = label(0, EventType::Shot, Team::Home, "9");
        QCOMPARE(followedBy(shot, label(60, EventType::Pass, Team::Away, "7", SetPiece::KickOff)).outcome,
                 Outcome::Goal);
        Event secondHalf = label(0, EventType::Pass, Team::Away, "7", SetPiece::KickOff);
        secondHalf.at.period = 2;
        QCOMPARE(followedBy(shot, secondHalf).outcome, Outcome::Unknown);
    }

    void aRecoveryTellsOfASaveButNotOfADeadBall() {
        using enum EventType;
        Match match;
        match.roster = {{.key = {Team::Away, "1"}, .goalkeeper = true}};
        match.events = {label(0, Shot, Team::Home, "9"), label(1, Recovery, Team::Away, "1"),
                        label(60, Shot, Team::Home, "9"), label(80, Recovery, Team::Away, "1"),
                        label(80, Pass, Team::Away, "1", SetPiece::GoalKick)};
        match = *countMatch(match);
        QCOMPARE(match.events[0].outcome, Outcome::Saved);
        QCOMPARE(match.events[2].outcome, Outcome::OffTarget);
    }

    void placesComeFromTheTracking() {
        PeriodTracks period{.times = {0, 40'000}};
        period.players.push_back({{0, {1, 3}, {5, 5}}, {Team::Home, "6"}});
        Match match;
        match.tracking = std::make_shared<Tracking>(Tracking{{period}});
        match.events = {label(0.02, EventType::Pass, Team::Home, "6")};
        match = *countMatch(match);
        QCOMPARE(match.events[0].place, (Point{2, 5}));
    }
};

RONDO_TEST(CompleteEventsTest)
#include "complete_events_test.moc"
