#include "base/fingerprint.h"

#include <QFile>
#include <QFileInfo>
#include <xxhash.h>

namespace rondo {
namespace {

/// What the fingerprint was when the file ended after `size` bytes.
QString fingerprintOfStart(const QString& path, qint64 size) {
    constexpr qint64 blockCount = 16;
    constexpr qint64 blockBytes = 8 << 10;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return {};
    QByteArray sample;
    if (size <= wholeFingerprintBytes)
        sample = file.read(size);
    else
        for (qint64 block = 0; block < blockCount && file.seek((size - blockBytes) * block / (blockCount - 1)); ++block)
            sample += file.read(blockBytes);
    return file.error() == QFile::NoError ? QString::number(size) + '-' + digestOf(sample) : QString();
}

} // namespace

QString digestOf(QByteArrayView bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), std::size_t(bytes.size()));
    return QStringLiteral("%1%2").arg(hash.high64, 16, 16, QChar('0')).arg(hash.low64, 16, 16, QChar('0'));
}

QString fingerprintOf(const QString& path) {
    return fingerprintOfStart(path, QFileInfo(path).size());
}

qint64 sizeInFingerprint(const QString& fingerprint) {
    return fingerprint.section('-', 0, 0).toLongLong();
}

bool holdsContent(const QString& path, const QString& fingerprint) {
    const qint64 size = sizeInFingerprint(fingerprint);
    return size > 0 && size <= QFileInfo(path).size() && fingerprintOfStart(path, size) == fingerprint;
}

} // namespace rondo
