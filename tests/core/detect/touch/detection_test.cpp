#include "fixtures.h"
#include "match/complete_events.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// As providers do that write no frame while the ball is dead.
void dropDeadFrames(PeriodTracks& tracks) {
    const std::vector<BallStatus> status = std::exchange(tracks.ball.status, {});
    const auto keepAlive = [&](auto& column) {
        std::size_t frame = 0;
        std::erase_if(column, [&](auto) { return status[frame++] == BallStatus::Dead; });
    };
    keepAlive(tracks.times);
    keepAlive(tracks.ball.z);
    keepAlive(tracks.ball.x);
    keepAlive(tracks.ball.y);
    for (PlayerTrack& player : tracks.players) {
        keepAlive(player.x);
        keepAlive(player.y);
    }
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

    Match match_ = unseenMatch(20);
    std::vector<Event> found_ = builtInEvents(match_);

private slots:
    void worksWithEveryKindOfTracker() {
        const std::vector<std::pair<TrackerSettings, double>> leastPassF1{
            {{}, 0.92},
            {{.rate = 60}, 0.92},
            {{.rate = 29.97, .height = false, .status = false, .deadBall = DeadBall::Frozen}, 0.9},
            {{.height = false, .status = false, .deadBallPlay = 1}, 0.9},
            {{.rate = 10, .noise = 2.5, .dropouts = 0.1, .blur = 0.3, .status = false, .broadcast = true}, 0.8},
            {{.rate = 5, .height = false}, 0.87},
            {{.rate = 2.5, .height = false, .status = false, .deadBall = DeadBall::Absent}, 0.83}};
        for (const auto& [tracker, least] : leastPassF1) {
            const Match match = unseenMatch(20, tracker);
            const std::vector<Event> found = builtInEvents(match);
            VERIFY_AT_LEAST(countsOf(goldOf(match), found, EventType::Pass).f1(), least);
            VERIFY_AT_LEAST(countsOf(goldOf(match), found, EventType::Reception).f1(), least);
            VERIFY_AT_LEAST(countsOf(goldOf(match), found, ScoredKind::setPiece()).f1(), 0.75);
        }
    }

    void describesPassesAndShots() {
        const Match demo = simulateMatch(demoSettings());
        const std::vector<Event> found = builtInEvents(demo);
        const Scores scores = scoreEvents(goldOf(demo), found);
        const auto shareRight = [&](EventType type, bool (*right)(const Hit&)) {
            const std::vector<Hit>& hits = scores.at(type).hits;
            return double(std::ranges::count_if(hits, right)) / double(hits.size());
        };
        const auto sameOutcome = [](const Hit& hit) { return hit.gold.outcome == hit.found.outcome; };
        VERIFY_AT_LEAST(shareRight(EventType::Pass, sameOutcome), 0.92);
        VERIFY_AT_LEAST(
            shareRight(EventType::Pass, [](const Hit& hit) { return hit.gold.receiver == hit.found.receiver; }), 0.92);
        VERIFY_AT_LEAST(shareRight(EventType::Pass, [](const Hit& hit) { return hit.gold.cross == hit.found.cross; }),
                        0.97);
        VERIFY_AT_LEAST(shareRight(EventType::Pass,
                                   [](const Hit& hit) { return distance(hit.gold.endPlace, hit.found.endPlace) < 2; }),
                        0.9);
        VERIFY_AT_LEAST(
            shareRight(EventType::Pass, [](const Hit& hit) { return std::abs(hit.timingError()) <= oneSecond / 10; }),
            0.93);
        VERIFY_AT_LEAST(shareRight(EventType::Shot, sameOutcome), 0.8);
        VERIFY_AT_LEAST(scores.at(EventType::Out).counts().f1(), 0.85);
        QCOMPARE(std::ranges::count_if(found, &Event::isGoal), std::ranges::count_if(demo.events, &Event::isGoal));
        QVERIFY(std::ranges::count(found, EventType::Save, &Event::type) > 0);
    }

    void confidenceIsCalibrated() {
        const Match match = unseenMatch(60, {.noise = 2, .height = false});
        const Scores scores = scoreEvents(goldOf(match), PossessionModel::builtIn().detect(match, 0.2).events);
        std::array<double, 2> count{}; // of doubtful and of sure events
        std::array<double, 2> excess{};
        const auto add = [&](const Event& event, double right) {
            const double confidence = event.confidence.value_or(-1);
            count.at(confidence > 0.85 ? 1 : 0) += 1;
            excess.at(confidence > 0.85 ? 1 : 0) += confidence - right;
        };
        for (const EventType type : {EventType::Pass, EventType::Reception, EventType::Recovery}) {
            for (const Hit& hit : scores.at(type).hits)
                add(hit.found, 1);
            for (const Event& event : scores.at(type).falseAlarms)
                add(event, 0);
        }
        VERIFY_NEAR(excess[0] / count[0], 0, 0.12);
        VERIFY_NEAR(excess[1] / count[1], 0, 0.03);
    }

    void findsDeadTimeWithoutAStatus() {
        for (const DeadBall deadBall : {DeadBall::Followed, DeadBall::Frozen, DeadBall::Absent}) {
            const Match match = unseenMatch(20, {.status = false, .deadBall = deadBall});
            const PossessionResult result = PossessionModel::builtIn().detect(match);
            const PeriodTracks& truth = *match_.tracks(1);
            double right = 0;
            for (std::size_t frame = 0; frame < truth.frameCount(); ++frame)
                right += int(result.deadTime.contains({1, truth.times[frame]}) ==
                             (truth.ball.status[frame] == BallStatus::Dead));
            VERIFY_AT_LEAST(right / double(truth.frameCount()), 0.92);
        }
    }

    void aRecordingMayStartJustAfterTheKickOff() {
        const Match match = unseenMatch(1, {.lateStart = 1.2});
        const Event first = builtInEvents(match).at(0);
        QCOMPARE(first.setPiece, SetPiece::KickOff);
        QVERIFY(first.playerKey() == match.events.front().playerKey());
        QCOMPARE(first.at.time, fromSeconds(1.2));
    }

    void restartsAreNamedByTheLaws() {
        for (const Event& event : PossessionModel::builtIn().detect(unseenMatch(30, {.noise = 4}), 0).events) {
            const bool mayBeShot = event.setPiece == SetPiece::FreeKick || event.setPiece == SetPiece::Penalty;
            QVERIFY(event.setPiece == SetPiece::None || event.type == EventType::Pass || event.isGoal() ||
                    (mayBeShot && event.type == EventType::Shot));
        }
    }

    void spellsAreInOrderAndHoldEveryKick() {
        const PossessionResult result = PossessionModel::builtIn().detect(match_);
        QVERIFY(std::ranges::is_sorted(result.events, {}, &Event::at));
        for (std::size_t index = 1; index < result.spells.size(); ++index)
            QVERIFY(result.spells[index - 1].span.end <= result.spells[index].span.begin);
        for (const Event& event : result.events) {
            const auto holds = [&](const PossessionSpell& spell) {
                return spell.player == event.playerKey() && spell.span.contains(event.at);
            };
            QVERIFY(!isOnBall(event) || event.player.isEmpty() || std::ranges::any_of(result.spells, holds));
        }
    }

    void turningThePitchChangesNothing() {
        Match turned = withChangedTracks(match_, [](PeriodTracks& tracks) {
            const auto turn = [](Track& track) {
                std::ranges::transform(track.x, track.x.begin(), std::negate());
                std::ranges::transform(track.y, track.y.begin(), std::negate());
            };
            turn(tracks.ball);
            std::ranges::for_each(tracks.players, turn);
        });
        turned.periods[0].homeAttacksRight = false;
        std::vector<Event> found = builtInEvents(turned);
        for (Event& event : found) {
            event.place = event.place * -1;
            event.endPlace = event.endPlace * -1;
        }
        QVERIFY(found == found_);
    }

    void swappingTheTeamsChangesNothing() {
        Match swapped = withChangedTracks(match_, [](PeriodTracks& tracks) {
            for (PlayerTrack& player : tracks.players)
                player.key.team = opponentOf(player.key.team);
            std::ranges::sort(tracks.players, [](const PlayerTrack& a, const PlayerTrack& b) { return a.key < b.key; });
        });
        swapped.periods[0].homeAttacksRight = false;
        std::vector<Event> found = builtInEvents(swapped);
        for (Event& event : found)
            event.team = opponentOf(event.team);
        QVERIFY(found == found_);
    }

    void ballOutliersMakeNoEvents() {
        const Match spoilt = withChangedTracks(match_, [](PeriodTracks& tracks) {
            Random random(1);
            for (std::size_t frame = 50; frame < tracks.frameCount(); frame += 97)
                tracks.ball.set(frame,
                                frame % 2 == 0 ? Point{5000, -3000} : tracks.players[random.index(22)].at(frame));
        });
        const Gold gold = goldOf(match_);
        VERIFY_NEAR(countsOf(gold, builtInEvents(spoilt), EventType::Pass).f1(),
                    countsOf(gold, found_, EventType::Pass).f1(), 0.012);
    }

    void anOfficialIsNeverCredited() {
        const Match refereed = withChangedTracks(match_, [](PeriodTracks& tracks) {
            tracks.players.push_back({Track(tracks.ball), {Team::None, "R"}});
        });
        QVERIFY(builtInEvents(refereed) == found_);
    }

    void constantHeightAndStatusSayNothing() {
        const Match bare = unseenMatch(5, {.height = false, .status = false});
        const Match padded = withChangedTracks(bare, [](PeriodTracks& tracks) {
            tracks.ball.z.assign(tracks.frameCount(), 0);
            tracks.ball.status.assign(tracks.frameCount(), BallStatus::Alive);
        });
        QVERIFY(builtInEvents(padded) == builtInEvents(bare));
    }

    void deadFramesMayBeLeftOut() {
        const std::vector<Event> found = builtInEvents(withChangedTracks(match_, dropDeadFrames));
        VERIFY_AT_LEAST(countsOf(goldOf(match_), found, EventType::Pass).f1(), 0.91);
        VERIFY_AT_LEAST(countsOf(goldOf(match_), found, ScoredKind::setPiece()).f1(), 0.8);
    }

    void anyTracksGiveSoundEvents() {
        QVERIFY(builtInEvents(Match()).empty());
        Random random(7);
        for (int trial = 0; trial < 150; ++trial) {
            auto tracking = std::make_shared<Tracking>();
            PeriodTracks& tracks = tracking->periods.emplace_back();
            tracks.rate = std::array{1.0, 2.5, 10.0, 25.0, 100.0}[random.index(5)];
            tracks.players.resize(random.index(6));
            const double present = random.uniform(0, 1.5);
            const double size = random.uniform(0.1, 6);
            const auto anywhere = [&] {
                return random.chance(present) ? Point{random.normal(50, size), random.normal(0, size)} : Point{};
            };
            Micros time = -oneSecond;
            for (std::size_t frame = 0, count = 1 + random.index(trial < 30 ? 4 : 300); frame < count; ++frame) {
                time += random.chance(0.02) ? 20 * oneSecond : tracks.frameInterval();
                tracks.times.push_back(time);
                tracks.ball.set(frame, anywhere());
                tracks.ball.status.push_back(BallStatus(random.index(3)));
                for (PlayerTrack& player : tracks.players) {
                    player.key.team = Team(random.index(2));
                    player.set(frame, anywhere());
                }
            }
            Match match;
            match.tracking = tracking;
            match.coverContent();
            for (const Event& event : PossessionModel::builtIn().detect(match, 0).events) {
                QVERIFY(event.place.known() && event.team != Team::None);
                QVERIFY(tracks.span().contains(event.at));
                QVERIFY(event.confidence >= 0 && event.confidence <= 1);
            }
        }
    }
};

RONDO_TEST(DetectionTest)
#include "detection_test.moc"
