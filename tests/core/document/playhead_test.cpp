#include "document/playhead.h"
#include "tests/support/sample_match.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

class PlayheadTest : public QObject {
    Q_OBJECT
    std::unique_ptr<Playhead> playhead_;

private slots:
    void init() {
        playhead_ = std::make_unique<Playhead>();
        playhead_->setMatch(std::make_shared<Match>(sampleMatch()));
    }

    void stepsLandOnFrames() {
        playhead_->seek({1, 250'000});
        playhead_->step(-1);
        QCOMPARE(playhead_->moment().time, 200'000);
        playhead_->step(1);
        QCOMPARE(playhead_->moment().time, 300'000);
    }

    void stepsCrossHalfTime() {
        playhead_->seek({1, 9'900'000});
        playhead_->step(1);
        QVERIFY(playhead_->moment() == Moment({2, 0}));
        playhead_->step(-1);
        QCOMPARE(playhead_->moment().period, 1);
    }

    void playsAtItsSpeedAndStopsAtTheEnd() {
        playhead_->changeSpeed(-9);
        playhead_->play();
        playhead_->advance(oneSecond);
        QCOMPARE(playhead_->moment().time, 100'000);
        playhead_->changeSpeed(9);
        QCOMPARE(playhead_->speed(), 8.0);
        for (int tick = 0; tick < 5; ++tick)
            playhead_->advance(oneSecond);
        QVERIFY(!playhead_->playing());
        QVERIFY(playhead_->moment() == Moment({2, 10 * oneSecond - 1}));
    }

    void clipsPlayInTurnAndLoop() {
        playhead_->playClips({{1, oneSecond, 2 * oneSecond}, {2, -oneSecond, oneSecond}});
        playhead_->advance(oneSecond);
        QVERIFY(playhead_->moment() == Moment({2, 0}));
        playhead_->setLooping(true);
        playhead_->advance(oneSecond);
        QVERIFY(playhead_->playing() && playhead_->moment() == Moment({1, oneSecond}));
        playhead_->seek({1, 5 * oneSecond});
        QVERIFY(playhead_->clips().empty() && !playhead_->looping());
    }
};

RONDO_TEST(PlayheadTest)
#include "playhead_test.moc"
