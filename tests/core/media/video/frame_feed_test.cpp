#include "base/random.h"
#include "media/video/frame_feed.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

using namespace rondo;
using namespace rondo::test;

class FrameFeedTest : public QObject {
    Q_OBJECT

    static constexpr qint64 frameBytes = 96 * 64 * 4;
    FrameIndexPtr index_;

private slots:
    void initTestCase() {
        const NumberedVideo video{600, "25", "-c:v libx264 -preset veryfast -sc_threshold 0 -g 250"};
        index_ = indexVideo(video.writeTo(scratchPath("a.ts")));
    }

    void steppingBackCrossesKeyframesOneFrameAtATime() {
        FrameFeed feed(index_, {}, 40 * frameBytes);
        for (int frame = 599; frame >= 0; --frame) {
            feed.want(std::size_t(frame));
            QCOMPARE(numberOn(feed.waitForWanted().image), frame);
            QVERIFY(feed.cachedBytes() <= 40 * frameBytes);
        }
    }

    void anyRunOfRequestsEndsOnTheLastOne() {
        Random random(1);
        for (const qint64 capacity : {1, 3, 30}) {
            FrameFeed feed(index_, {}, capacity * frameBytes);
            int frame = 0;
            for (int request = 0; request < 150; ++request) {
                frame =
                    random.chance(0.2) ? int(random.index(600)) : std::clamp(frame + int(random.index(9)) - 4, 0, 599);
                feed.want(std::size_t(frame), random.chance(0.3));
                if (random.chance(0.05))
                    feed.setWidthNeeded(random.chance(0.5) ? 48 : 96);
                if (random.chance(0.6))
                    QCOMPARE(numberOn(feed.waitForWanted().image), frame);
                QVERIFY(feed.cachedBytes() <= capacity * frameBytes);
            }
        }
    }

    void neighboursAreReadyBeforeTheyAreAskedFor() {
        FrameFeed feed(index_, {}, 48 * frameBytes);
        feed.want(400);
        QTRY_COMPARE(feed.cachedBytes(), 48 * frameBytes);
        for (const int frame : {401, 405, 399, 370}) {
            feed.want(std::size_t(frame));
            QVERIFY(feed.shown().exact);
            QCOMPARE(numberOn(feed.shown().image), frame);
        }
    }

    void aFileThatVanishesIsReported() {
        const FrameIndexPtr index = indexVideo(NumberedVideo{20}.writeTo(scratchPath("gone.mp4")));
        QVERIFY(QFile::remove(index->info.path));
        FrameFeed feed(index);
        feed.want(3);
        VERIFY_CONTAINS(feed.waitForWanted().failure, "gone.mp4");
    }
};

RONDO_TEST(FrameFeedTest)
#include "frame_feed_test.moc"
