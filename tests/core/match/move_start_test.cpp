#include "match/counted_match.h"
#include "match/event_diff.h"
#include "match/qualifiers.h"
#include "tests/support/test.h"

using namespace rondo;

class MoveStartTest : public QObject {
    Q_OBJECT

    static Event label(double seconds, EventType type, Team team, SetPiece restart = SetPiece::None) {
        return {.at = {1, fromSeconds(seconds)}, .type = type, .team = team, .setPiece = restart};
    }

    /// The seconds of the events that the filter for corners finds, after a corner of Home's at 0 s.
    static QList<double> fromCorner(const std::vector<Event>& following, bool restartItself = false) {
        Match match;
        match.events = {label(0, EventType::Pass, Team::Home, SetPiece::Corner)};
        match.events.insert(match.events.end(), following.begin(), following.end());
        const CountedMatch counted(match);
        QList<double> seconds;
        for (const Event* event :
             Filter{.setPieces = {SetPiece::Corner}, .restartItself = restartItself}.apply(counted))
            seconds << toSeconds(event->at.time);
        return seconds;
    }

private slots:
    void aReboundBelongsToTheMove() {
        using enum EventType;
        const std::vector events{label(2, Shot, Team::Home),      label(3, Save, Team::Away),
                                 label(4, Shot, Team::Home),      label(5, Clearance, Team::Away),
                                 label(12, Recovery, Team::Home), label(14, Shot, Team::Home),
                                 label(25, Shot, Team::Home)};
        QCOMPARE(fromCorner(events), (QList<double>{0, 2, 3, 4, 5, 12, 14}));
        QCOMPARE(fromCorner(events, true), QList<double>{0});
    }

    void theMoveEndsWhenPlayStopsOrTheOpponentsKeepTheBall() {
        using enum EventType;
        QCOMPARE(fromCorner({label(2, Recovery, Team::Away), label(4, Pass, Team::Away), label(12, Shot, Team::Home)}),
                 QList<double>{0});
        QCOMPARE(fromCorner({label(2, Foul, Team::Home), label(9, Shot, Team::Home)}), (QList<double>{0, 2}));
        QCOMPARE(fromCorner({label(9, Pass, Team::Home, SetPiece::ThrowIn), label(11, Shot, Team::Home)}),
                 QList<double>{0});
    }

    void aProvidersWordStands() {
        Event late = label(40, EventType::Shot, Team::Home);
        late.shot = ShotDetails{.playPattern = "From Corner"};
        Event counter = label(9, EventType::Shot, Team::Home);
        counter.moveStart = SetPiece::None;
        QCOMPARE(fromCorner({counter, late}), (QList<double>{0, 40}));
    }

    void anEditStoresNothingThatWasFilledIn() {
        Match stated;
        stated.events = {label(0, EventType::Shot, Team::Home),
                         label(50, EventType::Pass, Team::Away, SetPiece::KickOff)};
        stated.orderEvents();
        const CountedMatch shown(stated);
        QCOMPARE(shown.score.goals, (std::array{1, 0}));
        Match edited = shown;
        edited.events[0].note = "Top corner";
        edited.events.pop_back();
        edited.events = statedDiff(stated.events, shown.events, edited.events).added;
        QCOMPARE(edited.events[0].note, "Top corner");
        QCOMPARE(CountedMatch(edited).score.goals, (std::array{0, 0}));
    }

    void labelsNameBodyPartsAndCards() {
        const auto part = [](const char* group, const char* text) { return bodyPartOf({.labels = {{group, text}}}); };
        QCOMPARE(part("", "Header"), BodyPart::Head);
        QCOMPARE(part("Zone", "Left"), BodyPart::Unknown);
        QCOMPARE(part("Foot", "Left"), BodyPart::LeftFoot);
        QCOMPARE(part("", "right_foot"), BodyPart::RightFoot);
        QCOMPARE(part("Body part", "Chest"), BodyPart::Other);
        const auto card = [](const char* text) {
            return cardColourOf({.type = EventType::Card, .labels = {{"", text}}});
        };
        QCOMPARE(card("RED CARD"), CardColour::Red);
        QCOMPARE(card("Second Yellow"), CardColour::SecondYellow);
        QCOMPARE(card("Reds"), CardColour::Unknown);
    }

    void aShotByTheOpponentsIsTheirMoveEvenIfItIsSaved() {
        using enum EventType;
        QCOMPARE(fromCorner({label(9, Shot, Team::Away), label(10, Save, Team::Home)}), QList<double>{0});
    }

    void aRestartWithNoTeamEndsWithTheMoveOfWhoeverPlaysOn() {
        using enum EventType;
        Match match;
        match.events = {label(0, Pass, Team::None, SetPiece::Corner), label(2, Pass, Team::Home),
                        label(4, Recovery, Team::Away), label(12, Shot, Team::Away)};
        const CountedMatch counted(match);
        QVERIFY(counted.events[1].moveStart == SetPiece::Corner);
        QVERIFY(!counted.events[3].moveStart);
    }
};

RONDO_TEST(MoveStartTest)
#include "move_start_test.moc"
