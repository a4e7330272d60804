#include "media/video/frame_reader.h"
#include "tests/support/test.h"

using namespace rondo;
using namespace rondo::test;

namespace {

/// Encodes what ffmpeg's filters `source` give, and returns the frame at `time`.
QImage frameOfMade(const QString& source, const QString& options, const QString& name = "a.mp4", Micros time = 0) {
    const QString path = scratchPath(name);
    const RunResult run =
        runProgram("ffmpeg", QStringList{"-v", "error", "-f", "lavfi", "-i", source}
                                 << ("-c:v libx264 -preset ultrafast -crf 4 " + options).split(' ') << path);
    return run.exitCode == 0 ? frameOfVideo(path, time) : throw Error(run.err);
}

int furthestChannel(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

QString flatColour(QRgb colour, const QString& size) {
    return QString("color=0x%1:s=%2:d=0.08,format=rgb24").arg(colour & 0xFFFFFF, 6, 16, QChar('0')).arg(size);
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT
private slots:
    void coloursComeBackAsTheyWereFilmed_data() {
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("filters");
        QTest::addColumn<QString>("tags");
        const auto row = [](const char* title, const QString& size, const QString& filters, const QString& tags) {
            QTest::newRow(title) << size << filters << tags;
        };
        const QString untagged = ",format=yuv420p,setparams=colorspace=unknown";
        row("untagged HD", "1280x18", "scale=out_color_matrix=bt709" + untagged, "-an");
        row("untagged SD", "720x18", "scale=out_color_matrix=bt601" + untagged, "-an");
        row("HD that says BT.601", "1280x18", "scale=out_color_matrix=bt601,format=yuv420p", "-colorspace smpte170m");
        const QString full = "scale=out_color_matrix=bt709:out_range=pc,format=";
        row("full range", "64x18", full + "yuvj420p", "-colorspace bt709 -color_range pc");
        row("full range in 10 bits", "64x18", full + "yuv420p10le", "-colorspace bt709 -color_range pc");
        row("10 bits, 4:2:2", "64x18", "scale=out_color_matrix=bt709,format=yuv422p10le", "-colorspace bt709");
        row("never finished", "64x18", "scale=out_color_matrix=bt709,format=yuv420p",
            "-colorspace bt709 -movflags frag_keyframe+empty_moov");
    }

    void coloursComeBackAsTheyWereFilmed() {
        QFETCH(QString, size);
        QFETCH(QString, filters);
        QFETCH(QString, tags);
        for (const QRgb colour : {0x3C8C32U, 0xC82828U, 0x060606U, 0xF9F9F9U}) {
            const QRgb shown = frameOfMade(flatColour(colour, size) + ',' + filters, tags).pixel(9, 17);
            QVERIFY2(furthestChannel(shown, colour) <= 4, qPrintable(QColor(shown).name()));
        }
    }

    void hdrKeepsItsColours_data() {
        QTest::addColumn<QString>("transfer");
        QTest::newRow("HLG") << "arib-std-b67";
        QTest::newRow("PQ") << "smpte2084";
    }

    /// The library zimg puts white at 203 cd/m², as cameras do. Colours below the knee then come back.
    void hdrKeepsItsColours() {
        QFETCH(QString, transfer);
        const auto shown = [&](QRgb colour) {
            const QString toHdr = QString(",format=gbrp,zscale=tin=bt709:pin=bt709:min=gbr:rin=pc:t=%1:p=bt2020:"
                                          "m=bt2020nc:r=tv:npl=203,format=yuv420p10le")
                                      .arg(transfer);
            return frameOfMade(flatColour(colour, "64x18") + toHdr,
                               "-colorspace bt2020nc -color_primaries bt2020 -color_trc " + transfer)
                .pixel(9, 9);
        };
        for (const QRgb colour : {0xC83C3CU, 0x508C46U, 0x808080U})
            QVERIFY2(furthestChannel(shown(colour), colour) <= 16, qPrintable(QColor(shown(colour)).name()));
        QCOMPARE_GT(qBlue(shown(0xFFFFFF)), 230);
    }

    void interlacedVideoShowsOneMoment_data() {
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("name");
        QTest::newRow("top first") << "top"
                                   << "a.mts";
        QTest::newRow("bottom first") << "bottom -c:v mpeg2video -q:v 1 -top 0"
                                      << "a.mpg";
    }

    /// A red bar crosses green grass at 8 pixels a field.
    void interlacedVideoShowsOneMoment() {
        QFETCH(QString, order);
        QFETCH(QString, name);
        const QString source = "color=s=128x64:r=50:d=0.4,format=rgb24,geq=r='if(between(X,8*N,8*N+15),200,60)':"
                               "g='if(between(X,8*N,8*N+15),40,140)':b=50,format=yuv420p";
        const QImage picture =
            frameOfMade(source, "-flags +ilme+ildct -vf tinterlace=interleave_" + order, name, 80'000);
        for (int row = 0; row < picture.height(); ++row) {
            QCOMPARE_LE(furthestChannel(picture.pixel(36, row), qRgb(200, 40, 50)), 20);
            QCOMPARE_LE(furthestChannel(picture.pixel(52, row), qRgb(60, 140, 50)), 20);
        }
    }
};

RONDO_TEST(PictureTest)
#include "picture_test.moc"
