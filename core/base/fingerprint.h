#pragma once

#include <QString>

namespace rondo {

/// 32 hexadecimal digits that differ for different bytes. They are stored in projects, so the method never changes.
QString digestOf(QByteArrayView bytes);

/// Up to this size a fingerprint covers every byte of a file.
constexpr qint64 wholeFingerprintBytes = 2 << 20;

/// Tells a file by its content, whatever its name, place and date: "SIZE-DIGEST". Of a larger file it reads 16 evenly
/// spaced blocks of 8 KB, so it is as quick for a video as for a table. Empty where the file cannot be read.
QString fingerprintOf(const QString& path);

/// The size in bytes of the file that `fingerprint` was taken of.
qint64 sizeInFingerprint(const QString& fingerprint);

/// Whether the file is the one that `fingerprint` was taken of, even if more has been appended since, as to a
/// recording.
bool holdsContent(const QString& path, const QString& fingerprint);

} // namespace rondo
