#include "io/write/events_csv.h"
#include "io/write/spadl.h"
#include "io/write/spadl_actions.h"
#include "tests/core/io/write/two_halves.h"
#include "tests/support/test.h"

#include <algorithm>
#include <random>

using namespace rondo;
using namespace rondo::test;
using enum EventType;

namespace {

/// A provider's event on the pitch's long axis, at `x` metres from the left goal line.
Event given(int second, EventType type, Team team, double x, const QString& code = {}, std::vector<Label> labels = {}) {
    return {.at = {1, second * oneSecond},
            .type = type,
            .team = team,
            .player = "4",
            .source = Source::Provider,
            .place = {x - 52.5, 0},
            .code = code,
            .labels = std::move(labels)};
}

Event pass(int second, Team team, double x, double endX, Outcome outcome = Outcome::Complete) {
    Event event = given(second, Pass, team, x);
    event.endPlace = {endX - 52.5, 0};
    event.outcome = outcome;
    return event;
}

/// "pass success foot 10-20" for each row: its type, result, body part, and x at the start and the end.
QStringList rowsOf(std::vector<Event> events) {
    Match match;
    match.events = std::move(events);
    match.coverContent();
    QStringList rows;
    for (const QString& line : QString(spadlCsv(match, pointersTo(match.events))).trimmed().split('\n').mid(1)) {
        const QStringList cells = line.split(',');
        rows << QStringList{cells[12], cells[14], cells[16], cells[7] + '-' + cells[9]}.join(' ');
    }
    return rows;
}

constexpr Team home = Team::Home;
constexpr Team away = Team::Away;

} // namespace

class SpadlTest : public QObject {
    Q_OBJECT
private slots:
    void turnsTheHomeTeamRight() {
        Match match = twoHalves();
        match.id = "tracking:1f";
        QCOMPARE(spadlCsv(match, pointersTo(match.events)).split('\n').mid(1),
                 QByteArrayList({"tracking:1f,1,0,1,2.0,N1,P7,52.5,34,63,27.2,0,pass,1,success,0,foot",
                                 "tracking:1f,3,1,1,8.0,N1,home_9,94.5,34,105,34,11,shot,1,success,4,foot_left",
                                 "tracking:1f,4,2,2,10.0,N1,P7,31.5,17,31.5,17,1,cross,0,fail,0,foot", ""}));
    }

    void namesProvidersEvents_data() {
        QTest::addColumn<int>("type");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QString>("row");
        const auto add = [](EventType type, const QString& code, const QString& label, const QString& row) {
            QTest::newRow(qPrintable(code + '/' + label)) << int(type) << code << label << row;
        };
        add(Other, "Tackle", "Outcome:Won", "tackle success foot");
        add(Other, "Tackle", "Outcome:Lost In Play", "tackle fail foot");
        add(Other, "Tackle", "Outcome:Lost Out", "tackle fail foot");
        add(Other, "Take on", "Result:Unsuccessful", "take_on fail foot");
        add(Other, "Dribble", "Outcome:Complete", "take_on success foot");
        add(Other, "Interception", "Outcome:Lost Out", "interception fail foot");
        add(Recovery, "Interception", "Outcome:Won", "interception success foot");
        add(Recovery, "", "Type:Recovery", "");
        add(Recovery, "", "Subtype:Theft", "tackle success foot");
        add(Recovery, "", "Type:Collected", "keeper_claim success other");
        add(Other, "Goal Keeper", "Type:Punch", "keeper_punch success other");
        add(Recovery, "Keeper pick-up", ":", "keeper_pick_up success other");
        add(Save, "", "Outcome:In Play Danger", "keeper_save fail other");
        add(Other, "Miscontrol", ":", "bad_touch fail foot");
        add(Unclear, "Ball touch", "Result:Unsuccessful", "bad_touch fail foot");
        add(Unclear, "Ball touch", ":", "");
        add(Other, "Tackling game", "Winner result:Dribbled around", "take_on success foot");
        add(Clearance, "", "Body part:Right Foot", "clearance success foot_right");
        add(Clearance, "", "Body part:Drop Kick", "clearance success foot");
        add(Dispossession, "Miscontrol", ":", "bad_touch fail foot");
        add(OwnGoal, "", ":", "bad_touch owngoal foot");
        add(Other, "Pressure", ":", "");
    }

    void namesProvidersEvents() {
        QFETCH(int, type);
        QFETCH(QString, code);
        QFETCH(QString, label);
        QFETCH(QString, row);
        const Event event =
            given(1, EventType(type), home, 30, code, {{label.section(':', 0, 0), label.section(':', 1)}});
        QCOMPARE(rowsOf({event}), row.isEmpty() ? QStringList() : QStringList{row + " 30-30"});
    }

    void setPiecesAreCrossedByHeightOrElseByLength() {
        const auto typeOf = [](SetPiece setPiece, double length, const QString& height) {
            Event event = pass(1, home, 50, 50 + length);
            event.setPiece = setPiece;
            if (!height.isEmpty())
                event.labels = {{"Height", height}};
            return rowsOf({event}).first().section(' ', 0, 0);
        };
        QCOMPARE(typeOf(SetPiece::FreeKick, 10, "High Pass"), "freekick_crossed");
        QCOMPARE(typeOf(SetPiece::FreeKick, 40, "Low Pass"), "freekick_short");
        QCOMPARE(typeOf(SetPiece::FreeKick, 40, ""), "freekick_crossed");
        QCOMPARE(typeOf(SetPiece::FreeKick, 25, ""), "freekick_short");
        QCOMPARE(typeOf(SetPiece::Corner, 25, ""), "corner_crossed");
        QCOMPARE(typeOf(SetPiece::Corner, 25, "Ground Pass"), "corner_short");
    }

    void cardsAndOffsidesAreResults() {
        Event freeKick = pass(30, away, 60, 55);
        freeKick.setPiece = SetPiece::FreeKick;
        QCOMPARE(
            rowsOf({pass(1, away, 40, 20), given(2, Offside, away, 20), given(10, Foul, home, unknownValue),
                    given(10, Recovery, away, 60), given(15, Card, home, unknownValue, {}, {{"Card", "Red"}}),
                    freeKick}),
            QStringList({"pass offside foot 40-20", "foul red_card foot 60-60", "freekick_short success foot 60-55"}));
    }

    void dribblesAreCarriesOrFillTheGapsOfAMove() {
        Event carry = given(2, Other, home, 20, "Carry");
        carry.endPlace = {21 - 52.5, 0};
        Event header = pass(16, home, 70, 75);
        header.labels = {{"Body part", "Head"}};
        QCOMPARE(rowsOf({given(1, Recovery, home, 10), carry, pass(3, home, 21, 30), pass(5, home, 34, 40),
                         pass(15, home, 50, 60), header}),
                 QStringList({"dribble success foot 20-21", "pass success foot 21-30", "dribble success foot 30-34",
                              "pass success foot 34-40", "pass success foot 50-60", "pass success head 70-75"}));
    }

    void aRecoveryIsADribbleUnlessItWasSeenToCutOutAPass() {
        std::vector<Event> events{pass(1, away, 60, 40, Outcome::Lost), given(2, Recovery, home, 40),
                                  pass(4, home, 45, 50)};
        QCOMPARE(rowsOf(events).mid(1), QStringList({"dribble success foot 40-45", "pass success foot 45-50"}));
        events[1].source = Source::Detected;
        QCOMPARE(rowsOf(events).mid(1, 2),
                 QStringList({"interception success foot 40-40", "dribble success foot 40-45"}));
        events[2].team = away;
        QCOMPARE(rowsOf(events)[1], "interception fail foot 40-40");
    }

    void aDetectedDispossessionIsABadTouch() {
        Event lost = given(2, Dispossession, home, 40);
        lost.source = Source::Detected;
        QCOMPARE(rowsOf({lost}), QStringList{"bad_touch fail foot 40-40"});
    }

    void aDeflectedPassCountsByWhoGetsIt() {
        QCOMPARE(rowsOf({pass(1, home, 10, 15, Outcome::Lost), given(2, Unclear, away, 15, "Ball touch"),
                         pass(3, home, 25, 30)})
                     .first(),
                 "pass success foot 10-25");
    }

    void endsThatAreNotStatedFollowFromThePlay() {
        Event saved = given(50, Shot, away, 15);
        saved.outcome = Outcome::Saved;
        Event blocked = given(70, Shot, home, 85);
        blocked.outcome = Outcome::Blocked;
        QCOMPARE(rowsOf({given(1, Clearance, home, 10), given(30, Pass, away, 40), pass(32, away, 30, 15), saved,
                         given(51, Save, home, unknownValue), blocked, given(71, Clearance, away, 92)}),
                 QStringList({"clearance success foot 10-40", "pass success foot 40-30", "pass success foot 30-15",
                              "shot fail foot 15-0", "keeper_save success other 0-0", "shot fail foot 85-92",
                              "clearance success foot 92-92"}));
    }

    void anyEventsGiveRowsThatPassTheSchema() {
        std::mt19937 random(14);
        const auto below = [&](unsigned count) { return int(random() % count); };
        const auto place = [&] { return below(5) == 0 ? Point{} : Point{below(140) - 70.0, below(90) - 45.0}; };
        Match match;
        for (int index = 0; index < 2000; ++index)
            match.events.push_back({.at = {1 + below(5), (below(1500) - 5) * oneSecond},
                                    .type = EventType(below(15)),
                                    .team = Team(below(3)),
                                    .player = below(4) == 0 ? "" : "7",
                                    .source = Source(below(3)),
                                    .place = place(),
                                    .endPlace = place(),
                                    .outcome = Outcome(below(8)),
                                    .setPiece = below(3) == 0 ? SetPiece(below(7)) : SetPiece::None});
        match.orderEvents();
        match.coverContent();
        int unplaced = 0;
        const QByteArrayList rows = spadlCsv(match, pointersTo(match.events), &unplaced).trimmed().split('\n').mid(1);
        QVERIFY(unplaced > 0);
        for (const QByteArray& row : rows) {
            const QByteArrayList cells = row.split(',');
            QVERIFY2(cells.size() == 17 && cells.count("") == (cells[1].isEmpty() ? 1 : 0), row);
            QVERIFY2(cells[4].toDouble() >= 0 && cells[12] != "non_action", row);
            for (const int column : {7, 8, 9, 10})
                QVERIFY2(cells[column].toDouble() >= 0 && cells[column].toDouble() <= (column % 2 == 1 ? 105 : 68),
                         row);
        }
        const auto isKick = [](const Event* event) {
            return event && (event->type == Pass || event->type == Shot) && event->place.known();
        };
        const spadl::Actions actions = spadl::actionsOf(match, pointersTo(match.events));
        QCOMPARE(std::ranges::count_if(actions.placed, isKick, &spadl::Action::event),
                 std::ranges::count_if(pointersTo(match.events), isKick));
    }
};

RONDO_TEST(SpadlTest)
#include "spadl_test.moc"
