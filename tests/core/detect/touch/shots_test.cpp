#include "detect/touch/shots.h"
#include "fixtures.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class ShotsTest : public QObject {
    Q_OBJECT

    Match match_ = unseenMatch(240, {.height = false, .status = false});
    std::vector<Event> found_ = builtInEvents(match_);

private slots:
    void shotsAreFoundHoweverTheyEnd() {
        const KindScore shots = scoreEvents(goldOf(match_), found_).at(EventType::Shot);
        const auto recallOf = [&](Outcome outcome) {
            const auto hits =
                double(std::ranges::count_if(shots.hits, [&](const Hit& hit) { return hit.gold.outcome == outcome; }));
            return hits / (hits + double(std::ranges::count(shots.misses, outcome, &Event::outcome)));
        };
        qInfo("%d shots, F1 %.3f; recall of blocked %.2f, saved %.2f, off target %.2f", shots.counts().gold,
              shots.counts().f1(), recallOf(Outcome::Blocked), recallOf(Outcome::Saved), recallOf(Outcome::OffTarget));
        VERIFY_AT_LEAST(shots.counts().f1(), 0.9);
        VERIFY_AT_LEAST(recallOf(Outcome::Blocked), 0.75);
        VERIFY_AT_LEAST(recallOf(Outcome::Saved), 0.85);
        VERIFY_AT_LEAST(recallOf(Outcome::OffTarget), 0.85);
    }

    void aShotIsNotGivenTwice() {
        const Event* last = nullptr;
        for (const Event& event : found_) {
            if (event.type != EventType::Shot)
                continue;
            QVERIFY(!last || last->team != event.team || event.at.time - last->at.time > oneSecond / 5);
            last = &event;
        }
    }

    void aShotReplacesOnlyTheTouchesThatItExplains() {
        const possession::TrackedPlayer shooter{.sign = 1};
        const possession::TrackedPlayer teammate{.sign = 1};
        const possession::TrackedPlayer blocker{.sign = -1};
        const possession::Candidate pass{8.5, &teammate}, control{9.6, &shooter}, rival{9.9, &teammate},
            shot{10, &shooter}, sameInstant{10, &blocker}, block{10.1, &blocker}, echo{10.3, &shooter},
            rebound{11, &shooter};
        QVERIFY(possession::withShots({&pass, &control, &rival, &sameInstant, &block, &echo, &rebound}, {&shot}) ==
                std::vector({&pass, &control, &shot, &block, &rebound}));
    }

    void anAdaptedModelKeepsWhatWasLearnedOfShots() {
        const auto match = std::make_shared<const Match>(unseenMatch(3));
        const PossessionModel adapted = PossessionModel::builtIn().adapted({{match, goldOf(*match)}});
        QCOMPARE(adapted.toCbor().value("shot"), PossessionModel::builtIn().toCbor().value("shot"));
        VERIFY_AT_LEAST(countsOf(goldOf(match_), adapted.detect(match_).events, EventType::Shot).f1(), 0.85);
    }
};

RONDO_TEST(ShotsTest)
#include "shots_test.moc"
