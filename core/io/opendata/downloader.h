#pragma once

#include "base/progress.h"

#include <QUrl>

#include <memory>

class QIODevice;
class QNetworkAccessManager;

namespace rondo {

struct RemoteFile {
    QString name;
    QStringList addresses; ///< tried in turn
    qint64 roughSize = 0;  ///< bytes, for weighing progress
    QByteArray md5;        ///< in hex; empty where the publisher gives none
};

/// All of Rondo's network access. It blocks, so use it in a job, and on the thread that made it.
/// Where $RONDO_OPEN_DATA_MIRROR names a server, https://HOST/PATH is fetched from MIRROR/HOST/PATH instead.
class Downloader {
public:
    Downloader();
    ~Downloader();

    /// Follows redirects and tries again after a passing fault. `path` appears only once it is whole.
    /// Throws Error naming the address and the cause.
    void save(const RemoteFile& file, const QString& path, const Progress& progress);

private:
    void receive(const QUrl& address, const RemoteFile& file, QIODevice& out, const Progress& progress);

    std::unique_ptr<QNetworkAccessManager> network_;
};

} // namespace rondo
