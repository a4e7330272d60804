#include "base/files.h"
#include "base/random.h"
#include "media/video/frame_reader.h"
#include "media/video/sound_reader.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QFile>

using namespace rondo;
using namespace rondo::test;

class GrowingTest : public QObject {
    Q_OBJECT
private slots:
    void everyFrameIsRightWhereverTheWritingStops_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        const QString h264 = "-c:v libx264 -preset veryfast -sc_threshold 0 -g 40";
        QTest::newRow("TS") << "a.ts" << h264;
        QTest::newRow("TS with open groups") << "a.ts"
                                             << "-c:v mpeg2video -q:v 4 -bf 2 -g 15";
        QTest::newRow("MKV") << "a.mkv" << h264 + " -live 1";
        QTest::newRow("fragmented MP4") << "a.mp4" << h264 + " -movflags frag_keyframe+empty_moov+skip_trailer";
    }

    void everyFrameIsRightWhereverTheWritingStops() {
        QFETCH(QString, name);
        QFETCH(QString, options);
        const QByteArray whole = readFile(NumberedVideo{300, "25", options, true}.writeTo(scratchPath(name)), 1 << 24);
        QFile file(scratchFile(name, whole.left(whole.size() / 4)));
        QVERIFY(file.open(QIODevice::Append | QIODevice::Unbuffered));
        FrameIndexPtr index = indexVideo(file.fileName());
        QVERIFY(index->canGrow);
        index = indexMore(*index, true);
        FrameReader reader(index);
        SoundReader sound(index);
        std::vector<Sample> samples(sampleRate / 2);
        sound.read(0, samples);

        Random random(1);
        std::size_t next = 0;
        while (file.size() < whole.size()) {
            file.write(whole.mid(file.size(), qsizetype(random.index(std::size_t(whole.size() / 12)))));
            // An MP4 that stops inside the list of a fragment's frames cannot be opened until more has come.
            if (!errorOf([&] { index = indexMore(*index, true); }).isEmpty() && name.endsWith("mp4"))
                continue;
            reader.grow(index);
            for (; next < index->frameCount(); ++next)
                QCOMPARE(numberOn(reader.read(next)), int(next));
            if (const std::size_t earlier = random.index(next); random.chance(0.2))
                QCOMPARE(numberOn(reader.read(earlier)), int(earlier));
        }
        QCOMPARE_GT(next, 290U);
        index = indexMore(*index, false);
        QVERIFY(index->times == indexVideo(file.fileName())->times);
        QCOMPARE(numberOn(FrameReader(index).read(299)), 299);

        sound.grow(index);
        for (int half = 1; half <= 20; ++half)
            sound.read(half * std::ssize(samples), samples);
        std::vector<std::int16_t> left;
        for (const Sample& sample : std::span(samples).subspan(samples.size() / 2))
            left.push_back(sample.left);
        VERIFY_NEAR(pitchOfTone(left), toneOf(10), 8);
    }

    void anotherFileInItsPlaceIsNotReadOn() {
        const QString path = NumberedVideo{100}.writeTo(scratchPath("a.ts"));
        const FrameIndexPtr index = indexVideo(path);
        NumberedVideo{300, "30"}.writeTo(path);
        VERIFY_CONTAINS(errorOf([&] { indexMore(*index, true); }), "has been replaced");
    }

    void aFinishedFileIsNotWatched() {
        for (const QString name : {"a.mp4", "a.mkv"})
            QVERIFY(!indexVideo(NumberedVideo{20}.writeTo(scratchPath(name)))->canGrow);
    }
};

RONDO_TEST(GrowingTest)
#include "growing_test.moc"
