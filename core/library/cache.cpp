#include "library/cache.h"

#include "analysis/tactics/speed_bands.h"
#include "base/fingerprint.h"
#include "io/read/input/find_files.h"
#include "library/club/code_mappings.h"
#include "library/tags/import_tags.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace rondo {
namespace {

/// What a timeline's codes count as is the club's say, so that goes into its results too.
bool mayBeTimeline(const QString& path) {
    return path.endsWith(".xml", Qt::CaseInsensitive);
}

QString stateOfFile(const QString& path) {
    const QFileInfo file(path);
    // Some readers take the match's id from the file's name.
    const QString state = file.fileName() + ' ' + fingerprintOf(path) +
                          (mayBeTimeline(path) && isSportscodeFile(path) ? clubCodesState() : QString());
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
            if (mayBeTimeline(name))
                facts += clubCodesState().toUtf8();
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

} // namespace rondo
