#include "base/cache.h"

#include "base/fingerprint.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QStandardPaths>

namespace rondo {

Cache::Cache(const QString& kind)
    : folder_(QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).filePath(kind)) {}

QByteArray Cache::get(const QStringList& subject, const QByteArray& key,
                      const std::function<QByteArray()>& make) const {
    QStringList places;
    for (const QString& path : subject)
        places << QFileInfo(path).absoluteFilePath();
    const QString path = pathOf(places.join('\n'));
    // An entry is the key, the result's digest and the result. It need not survive a crash, as the digest would tell.
    const auto headOf = [&](QByteArrayView result) { return key + digestOf(result).toLatin1(); };
    const qsizetype headSize = headOf({}).size();

    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        const QByteArray head = file.read(headSize);
        if (QByteArray result = head.startsWith(key) ? file.readAll() : QByteArray(); head == headOf(result))
            return result;
        file.close();
    }
    QByteArray result = make();
    if (QDir().mkpath(folder_) && file.open(QIODevice::WriteOnly))
        file.write(headOf(result) + result);
    return result;
}

QString Cache::pathOf(const QString& name) const {
    return QDir(folder_).filePath(digestOf(name.toUtf8()));
}

} // namespace rondo
