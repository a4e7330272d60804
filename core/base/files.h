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

/// `text` as a file name that every system allows: no folders, no leading dot or dash, at most 80 characters.
QString safeFileName(const QString& text);

} // namespace rondo
