#include "match/counted_match.h"
#include "tests/support/test.h"

using namespace rondo;

class FilterTest : public QObject {
    Q_OBJECT

    Match match_;

    QList<EventId> chosen(const Filter& filter) const {
        QList<EventId> ids;
        const CountedMatch counted(match_);
        for (const Event* event : filter.apply(counted))
            ids << event->id;
        return ids;
    }

    static Filter everyCriterion() {
        return {.types = {EventType::Pass, EventType::OwnGoal},
                .codes = {"<b>Press</b>"},
                .team = Team::Away,
                .players = {{Team::Away, "07"}, {Team::Home, ""}},
                .receivers = {{Team::Away, "9"}},
                .periods = {2, 3},
                .outcomes = {Outcome::Unknown, Outcome::Lost},
                .setPieces = {SetPiece::None},
                .directions = {Direction::Backward},
                .labels = {"=1+1"},
                .minLength = 2.5,
                .maxLength = 30,
                .zone = Zone{{-1, -2}, {3, 4.5}},
                .minConfidence = 0.75,
                .source = Source::Detected};
    }

private slots:
    void initTestCase() {
        match_.events = {
            {.at = {1, 0},
             .type = EventType::Pass,
             .team = Team::Home,
             .player = "6",
             .place = {20, 5},
             .endPlace = {40, 5},
             .outcome = Outcome::Lost},
            {.at = {1, 5 * oneSecond},
             .type = EventType::Pass,
             .team = Team::Away,
             .player = "6",
             .place = {20, 5},
             .endPlace = {25, 5},
             .receiver = "4",
             .outcome = Outcome::Complete,
             .setPiece = SetPiece::FreeKick},
            {.at = {1, 9 * oneSecond}, .team = Team::Home, .code = "Press", .labels = {{"Height", "High"}}},
            {.at = {2, 0},
             .type = EventType::Pass,
             .team = Team::Home,
             .player = "8",
             .source = Source::Detected,
             .place = {-20, -5},
             .endPlace = {-30, -5},
             .confidence = 0.4},
            {.at = {2, 9 * oneSecond},
             .type = EventType::Shot,
             .source = Source::Detected,
             .review = Review::Rejected}};
        match_.orderEvents();
        match_.coverContent();
    }

    void eachCriterionChoosesItsEvents() {
        using Ids = QList<EventId>;
        QCOMPARE(chosen({}), (Ids{1, 2, 3, 4}));
        QCOMPARE(chosen({.types = {EventType::Pass}, .players = {{Team::Home, "6"}}, .outcomes = {Outcome::Lost}}),
                 Ids{1});
        QCOMPARE(chosen({.types = {EventType::Shot}, .codes = {"Press"}}), Ids{3});
        QCOMPARE(chosen({.team = Team::Away}), Ids{2});
        QCOMPARE(chosen({.receivers = {{Team::Away, "4"}}}), Ids{2});
        QCOMPARE(chosen({.periods = {2}}), Ids{4});
        QCOMPARE(chosen({.setPieces = {SetPiece::FreeKick}, .restartItself = true}), Ids{2});
        QCOMPARE(chosen({.labels = {"High"}}), Ids{3});
        QCOMPARE(chosen({.minLength = 6, .maxLength = 15}), Ids{4});
        QCOMPARE(chosen({.minConfidence = 0.5}), (Ids{1, 2, 3}));
        QCOMPARE(chosen({.source = Source::Detected}), Ids{4});
    }

    void zonesAndDirectionsTurnWithTheTeamAndTheHalf() {
        QCOMPARE(chosen({.directions = {Direction::Forward}}), (QList<EventId>{1, 4}));
        QCOMPARE(chosen({.directions = {Direction::Backward}}), QList<EventId>{2});
        QCOMPARE(chosen({.zone = Zone{{10, 0}, {30, 10}}}), (QList<EventId>{1, 4}));
    }

    void eachCriterionIsDescribed() {
        QCOMPARE(describe(everyCriterion(), match_).size(), 15);
        QCOMPARE(describe({.types = {EventType::Pass}, .players = {{Team::Home, "6"}}}, match_),
                 (QStringList{"Pass", "Home 6"}));
    }
};

RONDO_TEST(FilterTest)
#include "filter_test.moc"
