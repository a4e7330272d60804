#include "base/files.h"
#include "base/random.h"
#include "media/video/frame_reader.h"
#include "media/video/sound_reader.h"
#include "media/video/yuv_picture.h"
#include "tests/support/test.h"
#include "tests/support/video/numbered_video.h"

#include <QStandardPaths>
#include <QtEndian>
#include <QtMath>

using namespace rondo;
using namespace rondo::test;

class FrameReaderTest : public QObject {
    Q_OBJECT

    /// Compares with ffmpeg's and ffprobe's decoding from the start.
    static void verifyEveryWayOfReading(const QString& path) {
        const std::vector<int> numbers = numbersIn(path);
        const FrameIndexPtr index = indexVideo(path);
        QCOMPARE(index->frameCount(), numbers.size());
        const std::size_t last = numbers.size() - 1;
        std::vector<std::size_t> frames{last, last - 1, last - 3, 0, 1, last - 20, last};
        for (const FrameIndex::Keyframe& keyframe : std::span(index->keyframes).last(2))
            for (const std::size_t after : {18, 17, 16, 1, 0})
                frames.push_back(std::min(last, keyframe.frame + after));
        Random random(1);
        for (int jump = 0; jump < 25; ++jump)
            frames.push_back(random.index(numbers.size()));
        for (std::size_t frame = 0; frame <= last; ++frame)
            frames.push_back(frame);
        FrameReader reader(index);
        FrameReader exporter(index, true);
        YuvPicture planes{{96, 64}, index->info.matrix};
        for (const std::size_t frame : frames) {
            if (exporter.readPlanes(frame, planes))
                QCOMPARE(numberOn(QImage(planes.plane(0), 96, 64, QImage::Format_Grayscale8)), numbers[frame]);
            QImage picture;
            QCOMPARE(errorOf([&] { picture = reader.read(frame); }), QString());
            QCOMPARE(numberOn(picture), numbers[frame]);
        }
    }

    /// Sets the matrix in the track's header, as a phone does. No option does that in both ffmpeg 5 and ffmpeg 7.
    static QByteArray turnedAnticlockwise(QByteArray mp4, int degrees) {
        constexpr int matrixOffset = 44; // from the type of a version 0 box
        constexpr int one = 1 << 16;
        const int cosine = qRound(std::cos(qDegreesToRadians(degrees))) * one;
        const int sine = qRound(std::sin(qDegreesToRadians(degrees))) * one;
        const std::array<qint32, 5> matrixStart{cosine, -sine, 0, sine, cosine};
        const qsizetype matrix = mp4.lastIndexOf("tkhd") + matrixOffset;
        qToBigEndian<qint32>(matrixStart.data(), matrixStart.size(), mp4.data() + matrix);
        return mp4;
    }

private slots:
    void framesAreExact_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rate");
        QTest::addColumn<QString>("options");
        const auto row = [](const char* title, const QString& name, const QString& rate, const QString& options) {
            QTest::newRow(title) << name << rate << options;
        };
        const QString h264 = "-c:v libx264 -preset veryfast -sc_threshold 0 -g ";
        const QString variable = " -fps_mode passthrough -enc_time_base 1/1000 -vf settb=1/1000,setpts=";
        const QString slowThenFast = variable + "'if(lt(N,200),N*100,20000+(N-200)*17)'";
        const QString fastThenSlow = variable + "'if(lt(N,400),N*17,6800+(N-400)*100)+mod(N*7,5)'";
        row("keyframes 10 s apart", "a.mp4", "25", h264 + "250");
        row("29.97 in MOV", "a.mov", "30000/1001", h264 + "60");
        row("60 in a 1 ms time base", "a.mkv", "60", h264 + "120");
        row("transport stream", "a.ts", "25", h264 + "250");
        row("MPEG-2 with open groups", "a.ts", "25", "-c:v mpeg2video -q:v 4 -bf 2 -g 15");
        row("HEVC transport stream", "a.m2ts", "50",
            "-c:v libx265 -preset ultrafast -x265-params keyint=100:log-level=error");
        row("late first timestamp", "a.mp4", "25", h264 + "100 -output_ts_offset 7.3");
        row("clock that wraps", "a.ts", "25", h264 + "100 -output_ts_offset 95433");
        row("variable, ending fast", "a.mp4", "25", h264 + "100" + slowThenFast);
        row("variable, ending slow", "a.mp4", "25", h264 + "100" + fastThenSlow);
        row("variable in MKV", "a.mkv", "25", h264 + "100" + slowThenFast);
        row("variable in TS", "a.ts", "25", h264 + "100" + fastThenSlow);
        row("fragmented", "a.mp4", "25", h264 + "100 -movflags frag_keyframe+empty_moov");
        row("only keyframes", "a.mov", "25", "-c:v mjpeg -pix_fmt yuvj420p");
        row("program stream", "a.mpg", "25", "-c:v mpeg2video -q:v 4 -bf 2 -g 15");
        row("H.264 in a program stream", "a.vob", "25", h264 + "50");
        row("MXF", "a.mxf", "25", "-c:v mpeg2video -q:v 4 -bf 2 -g 12");
        row("WMV", "a.wmv", "30000/1001", "-c:v wmv2 -q:v 4 -g 60");
        row("MKV that was never finished", "a.mkv", "30", h264 + "60 -live 1");
        row("full range in 10 bits", "a.mp4", "25", h264 + "100 -pix_fmt yuv420p10le -color_range pc");
        row("interlaced", "a.ts", "25", h264 + "50 -vf setfield=tff -flags +ilme+ildct");
        row("AVI", "a.avi", "25", h264 + "100");
    }

    void framesAreExact() {
        QFETCH(QString, name);
        QFETCH(QString, rate);
        QFETCH(QString, options);
        const QString path = NumberedVideo{600, rate, options}.writeTo(scratchPath(name));
        QVERIFY(isVideoFile(path));
        verifyEveryWayOfReading(path);
        // For these, ffprobe has no times for some frames.
        if (name.endsWith("avi") || name.endsWith("mpg") || name.endsWith("vob"))
            return;
        const FrameIndexPtr index = indexVideo(path);
        const std::vector<Micros> times = frameTimesByFfprobe(path);
        for (std::size_t frame = 1; frame < times.size(); ++frame) {
            QCOMPARE(index->frameAt(times[frame]), frame);
            QCOMPARE(index->frameAt(times[frame] - 1000), frame - 1);
        }
    }

    void aVideoCutBetweenKeyframesStartsAtItsFirstWholeFrame() {
        const QString whole = NumberedVideo{300}.writeTo(scratchPath("whole.mp4"));
        const QString cut = scratchPath("cut.mp4");
        QCOMPARE(runProgram("ffmpeg", {"-ss", "2.8", "-i", whole, "-c", "copy", cut}).exitCode, 0);
        QCOMPARE(numberOn(frameOfVideo(cut, 0)), 70);
        verifyEveryWayOfReading(cut);

        const QByteArray stream = readFile(NumberedVideo{300}.writeTo(scratchPath("whole.ts")), 1 << 24);
        const QString joinedLate = scratchFile("late.ts", stream.mid(188 * 30));
        QCOMPARE(numberOn(frameOfVideo(joinedLate, 0)), 50);
        verifyEveryWayOfReading(joinedLate);
    }

    void aClockThatJumpsBackRunsOn() {
        const auto part = [](int frames, const QString& options) {
            const NumberedVideo video{frames, "25", "-c:v libx264 -preset ultrafast -bf 2 -g 25" + options, true};
            return readFile(video.writeTo(scratchPath("part.ts")), 1 << 24);
        };
        const QString joined =
            scratchFile("joined.ts", part(100, " -output_ts_offset 500") + part(75, "") + part(125, ""));
        verifyEveryWayOfReading(joined);
        QCOMPARE(probeVideo(joined).duration, 12 * oneSecond);
        std::vector<Sample> sound(sampleRate / 2);
        SoundReader(indexVideo(joined)).read(sampleAt(fromSeconds(10.2)), sound);
        std::vector<std::int16_t> left;
        for (const Sample& sample : sound)
            left.push_back(sample.left);
        VERIFY_NEAR(pitchOfTone(left), toneOf(3), 5);
    }

    void aVideoTurnedByHandIsUpright() {
        const QString path = NumberedVideo{10, "25", "-vf transpose=2"}.writeTo(scratchPath("side.mp4"));
        const QImage picture =
            FrameReader(indexVideo(VideoSource{.path = path, .duration = 400'000, .turn = 90})).read(5);
        QCOMPARE(picture.size(), QSize(96, 64));
        QCOMPARE(numberOn(picture), 5);
    }

    void roundedTimestampsDoNotDrift() {
        const FrameIndexPtr index = indexVideo(NumberedVideo{3000, "60"}.writeTo(scratchPath("a.mkv")));
        for (std::size_t frame = 0; frame < 3000; ++frame)
            QCOMPARE(index->frameAt(fromSeconds(double(frame) / 60)), frame);
    }

    void rotatedVideosAreUpright() {
        for (const int degrees : {90, 180, 270}) {
            const QString turn = degrees == 180 ? "hflip,vflip" : degrees == 90 ? "transpose=1" : "transpose=2";
            const QString stored = NumberedVideo{10, "25", "-vf " + turn}.writeTo(scratchPath("stored.mp4"));
            const QString tagged = scratchFile("tagged.mp4", turnedAnticlockwise(readFile(stored, 1 << 20), degrees));
            QCOMPARE(numbersIn(tagged)[5], 5);
            const QImage picture = frameOfVideo(tagged, fromSeconds(0.2));
            QCOMPARE(picture.size(), QSize(96, 64));
            QCOMPARE(numberOn(picture), 5);
        }
    }

    void widePixelsAndHdColoursAreHonoured() {
        const QString options = "-vf format=rgb24,geq=r=60:g=140:b=50,scale=out_color_matrix=bt709,setsar=4/3 "
                                "-colorspace bt709";
        const QImage picture = frameOfVideo(NumberedVideo{2, "25", options}.writeTo(scratchPath("a.mp4")), 0);
        QCOMPARE(picture.size(), QSize(128, 64));
        VERIFY_NEAR(picture.pixelColor(9, 9).red(), 60, 4);
        VERIFY_NEAR(picture.pixelColor(9, 9).green(), 140, 4);
        VERIFY_NEAR(picture.pixelColor(9, 9).blue(), 50, 4);
    }

    void aCutOffRecordingPlaysAsFarAsItGoes() {
        for (const QString name : {"a.ts", "a.mkv", "a.mp4"}) {
            const NumberedVideo video{300, "25", "-c:v libx264 -preset ultrafast -g 50 -movflags +faststart"};
            const QByteArray bytes = readFile(video.writeTo(scratchPath(name)), 1 << 24);
            FrameReader reader(indexVideo(scratchFile(name, bytes.left(bytes.size() * 2 / 3))));
            const std::size_t count = reader.index().frameCount();
            QVERIFY(count > 100 && count < 300);
            QCOMPARE(numberOn(reader.read(count - 2)), int(count) - 2);
            QCOMPARE(probeVideo(reader.index().info.path).duration, Micros(count) * 40'000);
        }
    }

    void badFilesAreNamedWithTheirCause() {
        const QByteArray mp4 = readFile(NumberedVideo{20}.writeTo(scratchPath("a.mp4")), 1 << 24);
        const QString soundOnly = NumberedVideo{20, "25", "-vn", true}.writeTo(scratchPath("sound.mp4"));
        const auto errorFor = [](const QString& path) { return errorOf([&] { indexVideo(path); }); };
        VERIFY_CONTAINS(errorFor(scratchPath("gone.mp4")), "gone.mp4: No such file");
        VERIFY_CONTAINS(errorFor(scratchFile("half.mp4", mp4.left(mp4.size() / 2))), "half.mp4: the video is damaged");
        VERIFY_CONTAINS(errorFor(scratchFile("text.mp4", "period,time\n")), "text.mp4: not an MP4");
        VERIFY_CONTAINS(errorFor(scratchFile("list.mp4", "ffconcat version 1.0\nfile a.mp4\n")), "not an MP4");
        VERIFY_CONTAINS(errorFor(soundOnly), "no moving pictures");
        QVERIFY(!isVideoFile(scratchFile("a.csv", QByteArray("GGG,free kick\n").repeated(100))));
        QVERIFY(!isVideoFile(scratchFile("empty.mp4", {})));
    }

    void frameCommandSavesTheFrameOnScreen() {
        const QString video = NumberedVideo{}.writeTo(scratchPath("-i x%d: Ø.mp4"));
        const QString out = scratchPath("frame.png");
        QCOMPARE(runCli({"frame", video, "--at", "4.039", "--out", out}).exitCode, 0);
        QCOMPARE(numberOn(QImage(out)), 100);

        const RunResult late = runCli({"frame", video, "--at", "9", "--out", out});
        QCOMPARE(late.exitCode, 1);
        VERIFY_CONTAINS(late.err, "ends after 8 seconds");
        QCOMPARE(numberOn(QImage(out)), 100);
        QCOMPARE(runCli({"frame", video, "--at", "soon", "--out", out}).exitCode, 2);
    }

    void theTimesOfALargeVideoAreKeptOnceAndFollowItsContent() {
        const QString path = scratchPath("large.mp4");
        const QDir kept(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/frame-times");
        const auto before = kept.entryList(QDir::Files).size();
        for (const int frames : {60, 80}) {
            QFile::remove(path);
            QFile file(NumberedVideo{.frames = frames}.writeTo(path));
            QVERIFY(file.open(QIODevice::Append));
            file.write("\0\0\0\0free", 8); // a box that reaches to the end of the file
            QVERIFY(file.resize(33 << 20));
            file.close();
            const std::vector<Micros> scanned = indexVideo(path)->times;
            QCOMPARE(scanned.size(), std::size_t(frames));
            QVERIFY(indexVideo(path)->times == scanned);
            QCOMPARE(kept.entryList(QDir::Files).size(), before + 1);
        }
    }
};

RONDO_TEST(FrameReaderTest)
#include "frame_reader_test.moc"
