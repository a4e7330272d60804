#include "match/starters.h"
#include "tests/support/test.h"

using namespace rondo;

namespace {

QString homeStarters(const Match& match) {
    QStringList numbers;
    for (const PlayerKey& player : startersOf(match, Team::Home))
        numbers << player.number;
    return numbers.join(' ');
}

} // namespace

class StartersTest : public QObject {
    Q_OBJECT
private slots:
    void eventsNameTheFirstElevenButNoSubstitute() {
        Match match;
        match.events = {{.type = EventType::Card, .team = Team::Home, .player = "30"},
                        {.type = EventType::Pass, .team = Team::Away, .player = "40"},
                        {.type = EventType::Pass, .team = Team::Home},
                        {.type = EventType::Substitution, .team = Team::Home, .player = "11", .receiver = "2"}};
        for (int number = 1; number <= 14; ++number)
            match.events.push_back({.type = EventType::Pass, .team = Team::Home, .player = QString::number(number)});
        QCOMPARE(homeStarters(match), "11 1 3 4 5 6 7 8 9 10 12");

        match.roster = {{.key = {Team::Home, "2"}, .starts = true}, {.key = {Team::Home, "3"}, .starts = false}};
        QCOMPARE(homeStarters(match), "2");
    }

    void trackingNamesThoseSeenInTheFirstMinutes() {
        PeriodTracks period;
        for (const int minute : {1, 5, 7})
            period.times.push_back(oneSecond * 60 * minute);
        for (const auto& [number, first] : {std::pair("1", 1U), {"9", 0U}, {"14", 2U}}) {
            PlayerTrack& track = period.players.emplace_back();
            track.key = {Team::Home, number};
            track.first = first;
            track.x = {0};
            track.y = {0};
        }
        Tracking tracking;
        tracking.periods = {period};
        Match match;
        match.tracking = std::make_shared<const Tracking>(std::move(tracking));
        QCOMPARE(homeStarters(match), "9 1");
    }
};

RONDO_TEST(StartersTest)
#include "starters_test.moc"
