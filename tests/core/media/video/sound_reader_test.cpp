#include "media/video/sound_pacer.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

using namespace rondo;
using namespace rondo::test;

class SoundReaderTest : public QObject {
    Q_OBJECT

    static double toneOfSamples(std::span<const Sample> samples) {
        std::vector<std::int16_t> left(samples.size());
        std::ranges::transform(samples, left.begin(), &Sample::left);
        return pitchOfTone(left);
    }

    static double toneAt(SoundReader& reader, double seconds) {
        std::vector<Sample> samples(sampleRate / 50);
        reader.read(sampleAt(fromSeconds(seconds)), samples);
        return toneOfSamples(samples);
    }

private slots:
    void soundIsOnTheClockOfTheFrames() {
        for (const QString name : {"a.mp4", "a.mkv", "a.ts"}) {
            SoundReader reader(indexVideo(NumberedVideo{.sound = true}.writeTo(scratchPath(name))));
            for (const int second : {6, 1, 2, 7, 4}) {
                VERIFY_NEAR(toneAt(reader, second - 0.025), toneOf(second - 1), 10);
                VERIFY_NEAR(toneAt(reader, second + 0.005), toneOf(second), 10);
            }
            VERIFY_NEAR(toneAt(reader, 0.01), toneOf(0), 10);
            QCOMPARE(toneAt(reader, -1), 0.0);
            QCOMPARE(toneAt(reader, 9), 0.0);
            VERIFY_NEAR(toneAt(reader, 3.5), toneOf(3), 10);
        }
    }

    void soundStaysWithThePictureOnADeviceThatRunsFast() {
        SoundPacer pacer(indexVideo(NumberedVideo{.sound = true}.writeTo(scratchPath("a.mp4"))));
        constexpr std::int64_t queued = sampleRate / 10;
        constexpr std::int64_t fivePercentTooMany = sampleRate / 50 * 105 / 100;
        for (int tick = 0; tick < 380; ++tick) {
            const std::span<const Sample> samples = pacer.next(Micros(tick) * 20'000, queued, fivePercentTooMany);
            const int heardAt = tick * 20 + 100; // milliseconds
            if (heardAt % 1000 >= 20 && heardAt % 1000 <= 900)
                VERIFY_NEAR(toneOfSamples(samples), toneOf(heardAt / 1000), 10);
        }
    }

    void aSilentVideoGivesSilence() {
        SoundReader reader(indexVideo(NumberedVideo{20}.writeTo(scratchPath("a.mp4"))));
        QCOMPARE(toneAt(reader, 0.2), 0.0);
    }
};

RONDO_TEST(SoundReaderTest)
#include "sound_reader_test.moc"
