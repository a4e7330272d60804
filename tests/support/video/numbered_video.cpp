#include "tests/support/video/numbered_video.h"

#include "base/error.h"

#include <QProcess>

namespace rondo::test {
namespace {

constexpr int bits = 12;
constexpr QSize pictureSize(96, 64);

QByteArray outputOf(const QString& program, const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(program, QStringList{"-v", "error"} + arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw Error(program + ": " + process.readAllStandardError());
    return process.readAllStandardOutput();
}

} // namespace

QByteArray runFfmpeg(const QStringList& inputs, const QString& options, const QString& output) {
    QStringList arguments{"-y"};
    for (const QString& input : inputs)
        arguments << "-i" << input;
    return outputOf("ffmpeg", arguments << options.split(' ') << output);
}

QString NumberedVideo::writeTo(const QString& path) const {
    // From the top: the bits, their inverse, and grey.
    QByteArray pixels;
    for (int number = 0; number < frames; ++number) {
        for (int band = 0; band < 2; ++band) {
            QByteArray row;
            for (int bit = 0; bit < bits; ++bit)
                row.append(pictureSize.width() / bits, ((number >> bit) & 1) == band ? '\x10' : '\xF0');
            pixels += row.repeated(pictureSize.height() / 4);
        }
        pixels.append(pictureSize.width() * pictureSize.height() / 2, '\x80');
    }
    QString call = "-y -f rawvideo -pix_fmt gray -s 96x64 -framerate " + rate + " -i pipe:0 ";
    if (sound)
        call += QString("-f lavfi -i aevalsrc=sin(2*PI*t*(300+100*floor(t)))/2:s=44100:d=%1 -c:a aac -aac_coder fast ")
                    .arg(frames / rate.toDouble());
    outputOf("ffmpeg", (call + "-pix_fmt yuv420p " + options).split(' ') << "file:" + path, pixels);
    return path;
}

int numberOn(const QImage& picture) {
    if (picture.isNull())
        return -1;
    int number = 0;
    for (int bit = 0; bit < bits; ++bit) {
        const int x = (2 * bit + 1) * picture.width() / (2 * bits);
        const int contrast =
            qGray(picture.pixel(x, picture.height() / 8)) - qGray(picture.pixel(x, picture.height() * 3 / 8));
        if (std::abs(contrast) < 120)
            return -1;
        number |= int(contrast > 0) << bit;
    }
    return number;
}

std::vector<int> numbersIn(const QString& video, const QRectF& area) {
    const QString options =
        QString("-vf crop=iw*%1:ih*%2:iw*%3:ih*%4,scale=96:64 -fps_mode passthrough -f rawvideo -pix_fmt gray")
            .arg(area.width())
            .arg(area.height())
            .arg(area.x())
            .arg(area.y());
    const QByteArray pixels = runFfmpeg({video}, options, "pipe:1");
    std::vector<int> numbers;
    for (qsizetype offset = 0; offset < pixels.size(); offset += qsizetype(pictureSize.width()) * pictureSize.height())
        numbers.push_back(numberOn(QImage(reinterpret_cast<const uchar*>(pixels.constData()) + offset,
                                          pictureSize.width(), pictureSize.height(), QImage::Format_Grayscale8)));
    return numbers;
}

std::vector<Micros> frameTimesByFfprobe(const QString& video) {
    const QStringList options =
        QString("-select_streams v -show_entries frame=pts_time -of default=nw=1:nk=1").split(' ');
    const QByteArrayList lines = outputOf("ffprobe", options + QStringList{video}).trimmed().split('\n');
    std::vector<Micros> times;
    for (const QByteArray& line : lines)
        times.push_back(fromSeconds(line.toDouble() - lines.front().toDouble()));
    return times;
}

std::vector<std::int16_t> soundIn(const QString& video) {
    const QByteArray bytes = runFfmpeg({video}, "-vn -ac 1 -ar 48000 -f s16le", "pipe:1");
    const auto* samples = reinterpret_cast<const std::int16_t*>(bytes.constData());
    return {samples, samples + bytes.size() / 2};
}

double pitchOfTone(std::span<const std::int16_t> samples) {
    constexpr int loud = 2000;
    std::vector<std::size_t> rises;
    bool high = true;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (!high && samples[index] > loud)
            rises.push_back(index);
        high = samples[index] > (high ? -loud : loud);
    }
    return rises.size() < 2 ? 0 : 48'000.0 * double(rises.size() - 1) / double(rises.back() - rises.front());
}

} // namespace rondo::test
