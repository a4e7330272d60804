#include "analysis/tactics/running.h"
#include "base/random.h"
#include "tests/support/test.h"

using namespace rondo;

class RunningTest : public QObject {
    Q_OBJECT

    /// Each minute: 10 s standing, a jog at 2 m/s, and one sprint that holds 8 m/s for 2 s.
    static double speedAt(double seconds) {
        const double inMinute = std::fmod(seconds, 60);
        return inMinute < 10 ? 0 : std::clamp(11 - 3 * std::abs(inMinute - 40), 2.0, 8.0);
    }

    static constexpr double trueMetres = 5 * (50 * 2 + 24);

    /// Five minutes round the centre spot.
    static PeriodTracks laps(double rate, double noise) {
        Random random(7);
        PeriodTracks period{.rate = rate, .players = {{{}, {Team::Home, "6"}}}};
        double metres = 0;
        for (std::size_t frame = 0; double(frame) < 300 * rate; ++frame) {
            const double seconds = double(frame) / rate;
            period.times.push_back(fromSeconds(seconds));
            period.players[0].set(frame, {random.normal(25 * std::cos(metres / 25), noise),
                                          random.normal(25 * std::sin(metres / 25), noise)});
            metres += speedAt(seconds + 0.5 / rate) / rate;
        }
        return period;
    }

private slots:
    void neitherRateNorJitterChangesTheResult_data() {
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("noise");
        for (const double rate : {2.5, 10.0, 25.0, 29.97, 60.0})
            for (const double noise : {0.0, 0.1, 0.2})
                QTest::addRow("%g Hz, %g m", rate, noise) << rate << noise;
    }

    void neitherRateNorJitterChangesTheResult() {
        QFETCH(double, rate);
        QFETCH(double, noise);
        const PeriodTracks period = laps(rate, noise);
        const Running running = measureRunning(period, period.players[0]);
        VERIFY_NEAR(running.metres.all, trueMetres, trueMetres * (rate < 10 ? 0.05 : 0.02));
        QCOMPARE(running.sprints.size(), 5U);
        QVERIFY(running.sprints[0].contains({1, 40 * oneSecond}));
        VERIFY_NEAR(running.topSpeed, 8, 0.5);
    }

    void jumpsSwapsAndGapsAreNotRun() {
        PeriodTracks period = laps(25, 0.05);
        PlayerTrack& track = period.players[0];
        track.set(500, {4000, 0});
        for (std::size_t frame = 1900; frame < track.endFrame(); ++frame)
            track.x[frame] += 20;
        for (std::size_t frame = 3300; frame < 3425; ++frame)
            track.set(frame, {});
        const Running running = measureRunning(period, track);
        VERIFY_NEAR(running.metres.all, trueMetres - 10, 6);
        QCOMPARE(running.sprints.size(), 5U);
        VERIFY_NEAR(running.topSpeed, 8, 0.3);
    }
};

RONDO_TEST(RunningTest)
#include "running_test.moc"
