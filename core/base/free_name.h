#pragma once

#include <QFileInfo>

namespace rondo {

/// `stem` and `ending`, with " 2", " 3" and so on between them while `isTaken` says so.
template <class IsTaken>
QString freeName(const QString& stem, const QString& ending, IsTaken isTaken) {
    QString name = stem + ending;
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + QString::number(number) + ending;
    return name;
}

/// The same for a path where no file or folder is.
inline QString freePath(const QString& stem, const QString& ending = {}) {
    return freeName(stem, ending, [](const QString& path) { return QFileInfo::exists(path); });
}

} // namespace rondo
