#include "library/cache.h"

#include "analysis/tactics/speed_bands.h"
#include "base/fingerprint.h"
#include "io/read/input/find_files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace rondo {
namespace {

QString stateOfFile(const QString& path) {
    const QFileInfo file(path);
    // Some readers take the match's id from the file's name.
    const QString state = file.fileName() + ' ' + fingerprintOf(path);
    return file.size() <= wholeFingerprintBytes
               ? state
               : state + ' ' + QString::number(file.metadataChangeTime().toMSecsSinceEpoch());
}

QByteArray fileStamp(const QStringList& files, const QString& settings) {
    constexpr qint64 coarsestDateMs = 2000;
    QByteArray facts = settings.toUtf8();
    for (const QString& path : files) {
        for (const QString& name : QFileInfo(path).isDir() ? filesBelow({path}) : QStringList(path)) {
            const QFileInfo file(name);
            const qint64 changed = file.metadataChangeTime().toMSecsSinceEpoch();
            if (!file.exists() || QDateTime::currentMSecsSinceEpoch() - changed <= coarsestDateMs)
                return {};
            facts += name.toUtf8() + ' ' + QByteArray::number(file.size()) + ' ' + QByteArray::number(changed) + ' ' +
                     QByteArray::number(file.lastModified().toMSecsSinceEpoch());
        }
    }
    return digestOf(facts).toLatin1();
}

} // namespace

QByteArray contentKey(const QStringList& files, const QStringList& settings) {
    // A new Rondo may bring new models and rules.
    static const QString program = stateOfFile(QCoreApplication::applicationFilePath());
    QStringList facts = QStringList{program, SpeedBands::inUse().toText()} + settings;
    for (const QString& path : files)
        for (const QString& file : QFileInfo(path).isDir() ? filesBelow({path}) : QStringList(path))
            facts << (file.isEmpty() ? QString() : stateOfFile(file));
    return digestOf(facts.join('\n').toUtf8()).toLatin1();
}

ResultKey ResultKey::of(const QStringList& files, const QString& settings, const ResultKey& earlier) {
    const QByteArray stamp = fileStamp(files, settings);
    return {!stamp.isEmpty() && stamp == earlier.stamp ? earlier.content : contentKey(files, {settings}), stamp};
}

Cache::Cache(const QString& kind)
    : folder_(QDir(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)).filePath(kind)) {}

QByteArray Cache::get(const QStringList& subject, const QByteArray& key,
                      const std::function<QByteArray()>& make) const {
    QStringList places;
    for (const QString& path : subject)
        places << QFileInfo(path).absoluteFilePath();
    const QString path = QDir(folder_).filePath(digestOf(places.join('\n').toUtf8()));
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

} // namespace rondo
