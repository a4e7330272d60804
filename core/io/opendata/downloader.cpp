#include "io/opendata/downloader.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QEventLoop>
#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <optional>

namespace rondo {
namespace {

constexpr int attemptsPerAddress = 3;
constexpr int stallMilliseconds = 30'000;
constexpr qint64 largestDownload = qint64(2) << 30; ///< five times the largest published file
constexpr int tooManyRequests = 429;
// In seconds. GitHub tells clients to wait a minute where it refuses them and names no time.
constexpr int usualPause = 60;
constexpr int longestPause = 300;

/// A fault of one address; where it is `passing`, the same address is worth another try.
struct TransferError : Error {
    TransferError(const QUrl& address, const QString& cause, bool isPassing)
        : Error(Tr::tr("cannot download %1: %2").arg(address.toDisplayString(), cause)), passing(isPassing) {}

    bool passing;
    int status = 0;
    std::optional<int> pause; ///< the seconds for which the server wants no more requests
};

TransferError refusal(const QUrl& address, int status, std::optional<int> pause) {
    QString cause = status == tooManyRequests
                        ? Tr::tr("the server limits how much one network may download, and has had too many requests "
                                 "from yours (status 429)")
                        : Tr::tr("the server answered with status %1").arg(status);
    if (pause)
        cause = Tr::tr("%1; try again in %n minute(s)", nullptr, std::max(1, (*pause + 59) / 60)).arg(cause);
    const bool passes = status >= 500 || status == tooManyRequests || status == 408 || pause;
    TransferError error(address, cause, passes && pause.value_or(0) <= longestPause);
    error.status = status;
    error.pause = pause;
    return error;
}

QDateTime httpDate(const QByteArray& text) {
    return QDateTime::fromString(QString::fromLatin1(text).replace("GMT", "+0000"), Qt::RFC2822Date);
}

/// Retry-After in seconds, up to a week. A date counts from the reply's own, since this computer's clock may be wrong.
std::optional<int> requestedPause(const QNetworkReply& reply) {
    constexpr double week = 7 * 24 * 3600;
    const QByteArray text = reply.rawHeader("Retry-After").trimmed();
    bool isNumber = false;
    double seconds = text.toDouble(&isNumber);
    if (const QDateTime end = httpDate(text); end.isValid()) {
        const QDateTime sent = httpDate(reply.rawHeader("Date"));
        seconds = double((sent.isValid() ? sent : QDateTime::currentDateTimeUtc()).msecsTo(end)) / 1000;
    } else if (!isNumber || !(seconds >= 0)) {
        return std::nullopt;
    }
    return int(std::ceil(std::clamp(seconds, 0.0, week)));
}

QUrl mirrored(const QString& address) {
    const QString mirror = qEnvironmentVariable("RONDO_OPEN_DATA_MIRROR");
    const QUrl url(address);
    return mirror.isEmpty() ? url : QUrl(mirror + (mirror.endsWith('/') ? "" : "/") + url.host() + url.path());
}

/// A login or challenge page, or the pointer that stands in for a large file in a Git repository.
bool isStandIn(const QNetworkReply& reply, const QByteArray& start) {
    return reply.header(QNetworkRequest::ContentTypeHeader).toString().startsWith("text/html") ||
           start.startsWith("version https://git-lfs");
}

void throwUnlessComplete(const QNetworkReply& reply, const QUrl& address) {
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::OperationCanceledError)
        throw TransferError(address, Tr::tr("the server stopped answering"), true);
    if (status >= 400 || (status != 200 && reply.error() == QNetworkReply::NoError)) {
        const std::optional<int> pause = requestedPause(reply);
        throw refusal(address, status, status == tooManyRequests ? pause.value_or(usualPause) : pause);
    }
    if (reply.error() != QNetworkReply::NoError)
        throw TransferError(address, reply.errorString(), true);
}

} // namespace

QString pauseNotice(int seconds) {
    return Tr::tr("The server has had too many requests. Going on in %n second(s).", nullptr, seconds);
}

Downloader::Downloader(PauseSink pauseBegins)
    : pauseBegins_(std::move(pauseBegins)), network_(std::make_unique<QNetworkAccessManager>()) {
    network_->setRedirectPolicy(QNetworkRequest::NoLessSafeRedirectPolicy);
    network_->setTransferTimeout(stallMilliseconds);
}

Downloader::~Downloader() = default;

void Downloader::save(const RemoteFile& file, const QString& path, const Progress& progress) {
    QDir().mkpath(QFileInfo(path).path());
    if (file.addresses.isEmpty())
        return writeFile(path, file.content);
    QStringList failures;
    for (const QString& address : file.addresses) {
        for (int attempt = 0;; ++attempt) {
            try {
                waitBeforeAttempt(address, attempt, progress);
                writeFile(path, [&](QIODevice& out) { receive(mirrored(address), file, out, progress); });
                return;
            } catch (const TransferError& error) {
                if (error.pause)
                    pauses_[QUrl(address).host()] = {
                        QDeadlineTimer(std::chrono::seconds(*error.pause), Qt::PreciseTimer), error.status};
                if (!error.passing || attempt + 1 == attemptsPerAddress) {
                    failures << error.message();
                    break;
                }
            }
        }
    }
    throw Error(failures.join("; "));
}

void Downloader::waitBeforeAttempt(const QString& address, int attempt, const Progress& progress) {
    const Pause& pause = pauses_[QUrl(address).host()];
    const int seconds = int((pause.end.remainingTime() + 999) / 1000);
    if (seconds > longestPause)
        throw refusal(mirrored(address), pause.status, seconds);
    if (seconds > 0 && pauseBegins_)
        pauseBegins_(seconds);
    const QDeadlineTimer backOff(qint64(400) * attempt * attempt);
    while (!pause.end.hasExpired() || !backOff.hasExpired()) {
        progress.checkpoint();
        QThread::msleep(50);
    }
}

void Downloader::receive(const QUrl& address, const RemoteFile& file, QIODevice& out, const Progress& progress) {
    progress.checkpoint();
    QNetworkRequest request(address);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Rondo/" + QCoreApplication::applicationVersion());
    request.setDecompressedSafetyCheckThreshold(largestDownload); // tracking can pack better than Qt allows
    const std::unique_ptr<QNetworkReply> reply(network_->get(request));
    reply->setReadBufferSize(4 << 20);

    // The loop only wakes us, so that no exception has to pass through Qt.
    QEventLoop loop;
    QTimer ticker;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QObject::connect(&ticker, &QTimer::timeout, &loop, &QEventLoop::quit);
    ticker.start(100);

    QCryptographicHash md5(QCryptographicHash::Md5);
    QByteArray start;
    qint64 received = 0;
    do {
        if (!reply->isFinished())
            loop.exec();
        const QByteArray bytes = reply->isOpen() ? reply->readAll() : QByteArray();
        start += bytes.left(64 - start.size());
        received += bytes.size();
        const qint64 announced = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(received, announced) > largestDownload)
            throw TransferError(address, Tr::tr("the file is larger than the limit of 2 GB"), false);
        if (!file.md5.isEmpty())
            md5.addData(bytes);
        if (out.write(bytes) != bytes.size())
            return; // writeFile() names the cause and discards the file
        const qint64 expected = announced >= received && announced > 0 ? announced : file.roughSize;
        const bool isRefused = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() >= 400;
        progress.report(isRefused ? 0 : double(received) / double(std::max({expected, received, qint64(1)})));
    } while (!reply->isFinished() || (reply->isOpen() && reply->bytesAvailable() > 0));

    throwUnlessComplete(*reply, address);
    if (received == 0 || isStandIn(*reply, start))
        throw TransferError(address, Tr::tr("the server sent a placeholder instead of the data"), false);
    if (!file.md5.isEmpty() && md5.result().toHex() != file.md5)
        throw TransferError(address, Tr::tr("the file does not match the publisher's checksum"), false);
}

} // namespace rondo
