#include "detect/classic/ball_features.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::classic;

namespace {

std::vector<float> featureOf(Feature feature, const std::vector<Point>& places) {
    std::vector<float> column;
    for (const FeatureRow& row : ballFeatures({.places = places}, {}))
        column.push_back(std::round(row[feature] * 100) / 100);
    column.pop_back(); // the last sample has no step
    return column;
}

PeriodTracks rollingBall(double rate, std::size_t frames) {
    PeriodTracks tracks{.rate = rate};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        tracks.times.push_back(fromSeconds(double(frame) / rate));
        tracks.ball.set(frame, {5 * double(frame) / rate, 0});
    }
    return tracks;
}

} // namespace

class BallFeaturesTest : public QObject {
    Q_OBJECT
    using Column = std::vector<float>;
    // Steps of 0, 0.5, 2, 2, 1, 0.2 and 0.2 m at 10 Hz.
    const std::vector<Point> kickAndStop_{{0, 0}, {0, 0}, {0.5, 0}, {2.5, 0}, {4.5, 0}, {5.5, 0}, {5.7, 0}, {5.9, 0}};

private slots:
    void velocity() { QCOMPARE(featureOf(Velocity, kickAndStop_), (Column{0, 5, 20, 20, 10, 2, 2})); }

    void acceleration() { QCOMPARE(featureOf(Acceleration, kickAndStop_), (Column{0, 50, 150, 0, -100, -80, 0})); }

    void peaks() {
        QCOMPARE(featureOf(PositivePeak, kickAndStop_), (Column{0, 0, 200, 0, 0, 0, 0}));
        QCOMPARE(featureOf(NegativePeak, kickAndStop_), (Column{0, 0, 0, 0, 0, -180, 0}));
        QCOMPARE(featureOf(PositivePeak, {{0, 0}, {0, 0}, {1, 0}, {2, 0}, {3, 0}}), (Column{0, 100, 0, 0}));
    }

    void directionChange() {
        QCOMPARE(featureOf(DirectionChange, {{0, 0}, {1, 0}, {2, 1}, {3, 0}, {2, 1}, {2, 1}}),
                 (Column{0, 45, 90, 180, 0}));
    }

    void target() {
        const std::vector<Point> places{{40.5, 5}, {41.5, 4}, {41.5, 0}, {40.5, 0}, {40.501, 2}};
        QCOMPARE(featureOf(DistanceToTarget, places), (Column{13, targetCap, 94, 12}));
        QCOMPARE(featureOf(CrossOnTargetLine, places), (Column{7, targetCap, 0, targetCap}));
    }

    void aDropoutIsNoKickButARestartIs() {
        QCOMPARE(featureOf(Acceleration, {{0, 0}, {1, 0}, {}, {3, 0}, {4, 0}})[3], 0);
        std::vector<Point> places(30);
        places.insert(places.end(), {{3, 0}, {4, 0}});
        QCOMPARE(featureOf(Acceleration, places)[30], 100);
    }

    void fasterDataIsResampledAndSlowerIsNot() {
        const BallSamples fast = sampleBall(rollingBall(25, 26), {}, 10);
        QCOMPARE(fast.places.size(), 11U);
        VERIFY_NEAR(fast.places[3].x, 1.5, 1e-5);
        QCOMPARE(sampleBall(rollingBall(2.5, 6), {}, 10).places.size(), 6U);
    }

    void outliersAndDeadTimeAreLeftOut() {
        PeriodTracks tracks = rollingBall(10, 12);
        tracks.ball.set(2, {30, 20});
        tracks.ball.set(5, {4000, 0});
        tracks.ball.status.assign(12, BallStatus::Alive);
        tracks.ball.status[8] = tracks.ball.status[9] = BallStatus::Dead;
        const BallSamples samples = sampleBall(tracks, {}, 10);
        VERIFY_NEAR(samples.places[2].x, 1, 1e-5);
        VERIFY_NEAR(samples.places[5].x, 2.5, 1e-5);
        QVERIFY(!samples.places[8].known());
    }
};

RONDO_TEST(BallFeaturesTest)
#include "ball_features_test.moc"
