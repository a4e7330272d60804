#include "io/opendata/downloader.h"

#include "base/error.h"
#include "base/files.h"
#include "base/tr.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QEventLoop>
#include <QFileInfo>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QThread>
#include <QTimer>

namespace rondo {
namespace {

constexpr int attemptsPerAddress = 3;
constexpr int stallMilliseconds = 30'000;
constexpr qint64 largestDownload = qint64(2) << 30; ///< five times the largest published file

/// A fault of one address; where it is `passing`, the same address is worth another try.
struct TransferError : Error {
    TransferError(const QUrl& address, const QString& cause, bool isPassing)
        : Error(Tr::tr("cannot download %1: %2").arg(address.toDisplayString(), cause)), passing(isPassing) {}

    bool passing;
};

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
    if (status >= 400 || (status != 200 && reply.error() == QNetworkReply::NoError))
        throw TransferError(address, Tr::tr("the server answered with status %1").arg(status),
                            status >= 500 || status == 429 || status == 408);
    if (reply.error() != QNetworkReply::NoError)
        throw TransferError(address, reply.errorString(), true);
}

void pauseBeforeAttempt(int attempt, const Progress& progress) {
    for (int step = 0; step < 8 * attempt * attempt; ++step) {
        progress.checkpoint();
        QThread::msleep(50);
    }
}

} // namespace

Downloader::Downloader() : network_(std::make_unique<QNetworkAccessManager>()) {
    network_->setRedirectPolicy(QNetworkRequest::NoLessSafeRedirectPolicy);
    network_->setTransferTimeout(stallMilliseconds);
}

Downloader::~Downloader() = default;

void Downloader::save(const RemoteFile& file, const QString& path, const Progress& progress) {
    QDir().mkpath(QFileInfo(path).path());
    QStringList failures;
    for (const QString& address : file.addresses) {
        for (int attempt = 0;; ++attempt) {
            try {
                pauseBeforeAttempt(attempt, progress);
                writeFile(path, [&](QIODevice& out) { receive(mirrored(address), file, out, progress); });
                return;
            } catch (const TransferError& error) {
                if (!error.passing || attempt + 1 == attemptsPerAddress) {
                    failures << error.message();
                    break;
                }
            }
        }
    }
    throw Error(failures.join("; "));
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
        progress.report(double(received) / double(std::max({expected, received, qint64(1)})));
    } while (!reply->isFinished() || (reply->isOpen() && reply->bytesAvailable() > 0));

    throwUnlessComplete(*reply, address);
    if (received == 0 || isStandIn(*reply, start))
        throw TransferError(address, Tr::tr("the server sent a placeholder instead of the data"), false);
    if (!file.md5.isEmpty() && md5.result().toHex() != file.md5)
        throw TransferError(address, Tr::tr("the file does not match the publisher's checksum"), false);
}

} // namespace rondo
