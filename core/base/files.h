#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QString>

#include <functional>

namespace rondo {

/// Throws Error where the file cannot be read or holds more than `maxBytes`.
QByteArray readFile(const QString& path, qint64 maxBytes);

/// Replaces `path` with all that `write` wrote. On any failure or exception the old file stays as it was.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace rondo
