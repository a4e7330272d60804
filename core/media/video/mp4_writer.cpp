#include "media/video/mp4_writer.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/video/container.h"
#include "media/video/picture.h"

#include <QDir>
#include <QStandardPaths>

#include <filesystem>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace rondo {
namespace {

constexpr int cancelCheckMs = 50;
const QLatin1String encodedName("encoded.mp4");

/// A package may bring its own beside Rondo.
QString ffmpegProgram() {
    const QString own = QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    return own.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : own;
}

} // namespace

Mp4Writer::Mp4Writer(QString path, Mp4Settings settings, const Progress& progress)
    : path_(std::move(path)), settings_(settings), progress_(progress.silent()),
      folder_(QFileInfo(path_).absoluteDir().filePath(".rondo-XXXXXX")) {
    if (ffmpegProgram().isEmpty())
        throw Error(Tr::tr("Writing video needs the ffmpeg program, which is not installed."));
    if (!folder_.isValid())
        fail(folder_.errorString());
    if (QFileInfo(path_).isDir())
        fail(Tr::tr("it is a folder"));
    sound_.setFileName(folder_.filePath("sound.raw"));
}

Mp4Writer::~Mp4Writer() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void Mp4Writer::addSound(std::span<const Sample> samples) {
    const auto bytes = qint64(samples.size_bytes());
    if ((!sound_.isOpen() && !sound_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) ||
        sound_.write(reinterpret_cast<const char*>(samples.data()), bytes) != bytes)
        fail(sound_.errorString());
}

void Mp4Writer::start() {
    const AVRational rate = av_d2q(settings_.rate, 60'000);
    QStringList arguments = QString("-v error -f rawvideo -pix_fmt yuv420p -s %1x%2 -framerate %3/%4 -i pipe:0")
                                .arg(settings_.size.width())
                                .arg(settings_.size.height())
                                .arg(rate.num)
                                .arg(rate.den)
                                .split(' ');
    if (sound_.isOpen()) {
        sound_.close();
        arguments << QString("-f s16le -ar %1 -ac 2 -i").arg(sampleRate).split(' ')
                  << Container::urlOf(sound_.fileName());
    }
    if (settings_.isExportedClip)
        arguments << "-metadata" << QString("comment=%1").arg(exportedClipComment);
    arguments << QString("-c:v libx264 -g %1 -c:a aac -aac_coder fast -movflags +faststart")
                     .arg(qRound(2 * settings_.rate))
                     .split(' ')
              << QString(settings_.quick ? "-preset ultrafast -crf 25 -ac 1 -ar 16000" : "-preset veryfast -crf 21")
                     .split(' ')
              << QString("-colorspace smpte170m -color_primaries bt709 -color_trc bt709").split(' ')
              << Container::urlOf(folder_.filePath(encodedName));
#ifdef Q_OS_LINUX
    // The usual 64 KB pipe makes the two programs take turns many times for each picture.
    encoder_.setChildProcessModifier([] { fcntl(0, F_SETPIPE_SZ, 1 << 20); });
#endif
    encoder_.setStandardOutputFile(QProcess::nullDevice());
    encoder_.start(ffmpegProgram(), arguments);
    if (!encoder_.waitForStarted())
        fail(encoder_.errorString());
}

void Mp4Writer::addPicture(const QImage& picture) {
    progress_.checkpoint();
    if (planes_.isEmpty())
        start();
    toYuv420(picture, planes_);
    encoder_.write(planes_);
    while (encoder_.state() == QProcess::Running && encoder_.bytesToWrite() > 0) {
        encoder_.waitForBytesWritten(cancelCheckMs);
        progress_.checkpoint();
    }
    if (encoder_.state() != QProcess::Running)
        fail(QString::fromUtf8(encoder_.readAllStandardError()).trimmed());
}

void Mp4Writer::finish() {
    encoder_.closeWriteChannel();
    while (encoder_.state() != QProcess::NotRunning) {
        encoder_.waitForFinished(cancelCheckMs);
        progress_.checkpoint();
    }
    // ffmpeg 5 exits with 0 when the disk fills up while it ends the file, but it does say so.
    const QString complaint = QString::fromUtf8(encoder_.readAllStandardError()).trimmed();
    if (encoder_.exitStatus() != QProcess::NormalExit || encoder_.exitCode() != 0 || !complaint.isEmpty())
        fail(complaint);
    sound_.remove();
    planes_ = {};
}

void Mp4Writer::publish() {
    std::error_code failure;
    std::filesystem::rename(folder_.filePath(encodedName).toStdU16String(), path_.toStdU16String(), failure);
    if (failure)
        fail(QString::fromStdString(failure.message()));
}

void Mp4Writer::fail(const QString& cause) const {
    throw Error::inFile(path_, Tr::tr("cannot write: %1").arg(cause.isEmpty() ? Tr::tr("ffmpeg stopped") : cause));
}

} // namespace rondo
