#include "base/random.h"
#include "match/swap_tracks.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class TrackingTest : public QObject {
    Q_OBJECT
private slots:
    void placesAreInterpolatedButNotAcrossGaps() {
        PeriodTracks period = sampleMatch().tracking->periods[0];
        QVERIFY(period.placeAt(period.ball, 150'000) == Point({0.375, 1}));
        QVERIFY(!period.placeAt(period.ball, 5 * oneSecond).known());
        QVERIFY(!period.placeAt(period.players[2], oneSecond).known());
        period.times.back() += 10 * oneSecond;
        QVERIFY(!period.placeAt(period.ball, 15 * oneSecond).known());
    }

    void theFrameOfATimeIsFoundWhateverTheTimesAre() {
        Random random(1);
        for (const double lost : {0.0, 0.002, 0.3}) {
            PeriodTracks period{.rate = 29.97};
            for (int frame = -100; frame < 2000; ++frame)
                if (!random.chance(lost))
                    period.times.push_back(std::llround(frame / period.rate * 100) * 10'000);
            for (Micros time = -5 * oneSecond; time < 70 * oneSecond; time += 5000) {
                const auto after = std::ranges::upper_bound(period.times, time) - period.times.begin();
                QCOMPARE(period.frameAt(time), std::size_t(std::max<std::ptrdiff_t>(after, 1) - 1));
            }
        }
    }

    void tracksSwapFromAMomentOn() {
        Match match = sampleMatch();
        const PlayerKey seven{Team::Home, "7"};
        swapTracks(match, seven, {Team::Away, "9"}, {1, 4 * oneSecond});
        QVERIFY(match.tracks(1)->find(seven)->at(39) == Point({9.75, 0}));
        QVERIFY(match.tracks(1)->find(seven)->at(40) == Point({-10, 10}));
        QVERIFY(match.tracks(2)->find(seven)->at(40) == Point({10, 0}));
    }
};

RONDO_TEST(TrackingTest)
#include "tracking_test.moc"
