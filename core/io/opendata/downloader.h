#pragma once

#include "base/progress.h"

#include <QDeadlineTimer>
#include <QUrl>

#include <map>
#include <memory>

class QIODevice;
class QNetworkAccessManager;

namespace rondo {

struct RemoteFile {
    QString name;
    QStringList addresses; ///< tried in turn
    qint64 roughSize = 0;  ///< bytes, for weighing progress
    QByteArray md5;        ///< in hex; empty where the publisher gives none
    QByteArray content;    ///< of a file that has no address, being a part of the publisher's index
};

/// Is told, on the downloading thread, the length of a pause that a server has asked for, just as it begins.
using PauseSink = std::function<void(int seconds)>;
/// What to show the user while such a pause has `seconds` to go.
QString pauseNotice(int seconds);

/// All of Rondo's network access. It blocks, so use it in a job, and on the thread that made it.
/// Where $RONDO_OPEN_DATA_MIRROR names a server, https://HOST/PATH is fetched from MIRROR/HOST/PATH instead.
class Downloader {
public:
    explicit Downloader(PauseSink pauseBegins = {});
    ~Downloader();

    /// Follows redirects and tries again after a passing fault. `path` appears only once it is whole.
    /// No host is asked again, for any file, before the time that it named in Retry-After: a pause of up to five
    /// minutes is sat out, and a longer one fails at once. Throws Error naming the address and the cause.
    void save(const RemoteFile& file, const QString& path, const Progress& progress);

private:
    /// A host's request for a pause.
    struct Pause {
        QDeadlineTimer end;
        int status = 0;
    };

    void waitBeforeAttempt(const QString& address, int attempt, const Progress& progress);
    void receive(const QUrl& address, const RemoteFile& file, QIODevice& out, const Progress& progress);

    PauseSink pauseBegins_;
    std::map<QString, Pause> pauses_; ///< by the publisher's host, also where a mirror stands in for it
    std::unique_ptr<QNetworkAccessManager> network_;
};

} // namespace rondo
