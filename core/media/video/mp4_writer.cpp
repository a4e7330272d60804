#include "media/video/mp4_writer.h"

#include "base/error.h"
#include "base/tr.h"
#include "media/video/container.h"

#include <QStandardPaths>

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#endif

namespace rondo {
namespace {

constexpr int cancelCheckMs = 50;

/// A package may bring its own beside Rondo.
QString ffmpegProgram() {
    const QString own = QStandardPaths::findExecutable("ffmpeg", {QCoreApplication::applicationDirPath()});
    return own.isEmpty() ? QStandardPaths::findExecutable("ffmpeg") : own;
}

} // namespace

Mp4Writer::Mp4Writer(Draft& file, Mp4Settings settings, const Progress& progress)
    : file_(file), settings_(settings), progress_(progress.silent()), converted_{settings.size, settings.matrix} {
    if (ffmpegProgram().isEmpty())
        throw Error(Tr::tr("Writing video needs the ffmpeg program, which is not installed."));
}

Mp4Writer::~Mp4Writer() {
    encoder_.kill();
    encoder_.waitForFinished();
}

void Mp4Writer::addSound(std::span<const Sample> samples) {
    if (!sound_)
        sound_.emplace(file_.path());
    sound_->write({reinterpret_cast<const char*>(samples.data()), qsizetype(samples.size_bytes())});
}

void Mp4Writer::start() {
    const AVRational rate = av_d2q(settings_.rate, 60'000);
    // Said of the input too, since ffmpeg 7 converts the colours where the two differ.
    const QString matrix = settings_.matrix == ColourMatrix::Bt709 ? "bt709" : "smpte170m";
    QStringList arguments =
        QString("-v error -f rawvideo -pix_fmt yuv420p -s %1x%2 -framerate %3/%4 -colorspace %5 -i pipe:0")
            .arg(settings_.size.width())
            .arg(settings_.size.height())
            .arg(rate.num)
            .arg(rate.den)
            .arg(matrix)
            .split(' ');
    if (sound_)
        arguments << QString("-f s16le -ar %1 -ac 2 -i").arg(sampleRate).split(' ')
                  << Container::urlOf(sound_->location());
    if (settings_.isExportedClip)
        arguments << "-metadata" << QString("comment=%1").arg(exportedClipComment);
    arguments << QString("-c:v libx264 -g %1 -c:a aac -aac_coder fast -movflags +faststart")
                     .arg(qRound(2 * settings_.rate))
                     .split(' ')
              << QString(settings_.quick ? "-preset ultrafast -crf 25 -ac 1 -ar 16000" : "-preset veryfast -crf 21")
                     .split(' ')
              << QString("-colorspace %1 -color_primaries bt709 -color_trc bt709 -f mp4 -y").arg(matrix).split(' ')
              << Container::urlOf(file_.location());
#ifdef Q_OS_LINUX
    encoder_.setChildProcessModifier([] {
        // The usual 64 KB pipe makes the two programs take turns many times for each picture.
        fcntl(0, F_SETPIPE_SZ, 1 << 20);
        std::signal(SIGXFSZ, SIG_IGN); // so that ffmpeg lives to name a limit on the size of files
    });
#endif
    encoder_.setStandardOutputFile(QProcess::nullDevice());
    encoder_.start(ffmpegProgram(), arguments);
    if (!encoder_.waitForStarted())
        file_.fail(encoder_.errorString());
}

void Mp4Writer::addPicture(const QImage& picture) {
    converted_.convert(picture);
    addPicture(converted_);
}

void Mp4Writer::addPicture(const YuvPicture& picture) {
    progress_.checkpoint();
    if (!std::exchange(isStarted_, true))
        start();
    encoder_.write(picture.planes);
    while (encoder_.state() == QProcess::Running && encoder_.bytesToWrite() > 0) {
        encoder_.waitForBytesWritten(cancelCheckMs);
        progress_.checkpoint();
    }
    if (encoder_.state() != QProcess::Running)
        failWith(encoder_.readAllStandardError());
}

void Mp4Writer::finish() {
    encoder_.closeWriteChannel();
    while (encoder_.state() != QProcess::NotRunning) {
        encoder_.waitForFinished(cancelCheckMs);
        progress_.checkpoint();
    }
    // ffmpeg 5 exits with 0 when the disk fills up while it ends the file, but it does say so.
    const QByteArray complaints = encoder_.readAllStandardError().trimmed();
    if (encoder_.exitStatus() != QProcess::NormalExit || encoder_.exitCode() != 0 || !complaints.isEmpty())
        failWith(complaints);
    sound_.reset();
    converted_.planes = {};
}

/// ffmpeg's first line ends in the cause, after the names of its own functions and of the draft.
void Mp4Writer::failWith(const QByteArray& complaints) const {
    const QString cause = QString::fromUtf8(complaints).section('\n', 0, 0).section(": ", -1).trimmed();
    file_.fail(cause.isEmpty() ? Tr::tr("ffmpeg stopped") : cause);
}

} // namespace rondo
