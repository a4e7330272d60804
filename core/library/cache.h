#pragma once

#include "base/cache.h"

#include <QStringList>

namespace rondo {

/// Stands for all that goes into a result: this program, its speed bands, the content of `files` and of all files below
/// any folder among them, and `settings`. Pass a model's file among `files`; an empty path is skipped. A file over 2 MB
/// is only sampled, so the time of its last change goes in too, which no copying tool can set back.
QByteArray contentKey(const QStringList& files, const QStringList& settings = {});

/// What a result was made from, to be stored with it. The result is good while the `content` of its files stays the
/// same.
struct ResultKey {
    QByteArray content; ///< their contentKey()
    /// While this is the same, so is the content. It is empty where a file changed within the last seconds, and so may
    /// change again with no new date.
    QByteArray stamp;

    /// Reads no file where the stamp is that of `earlier`. `settings` is a contentKey() of all else that goes in.
    static ResultKey of(const QStringList& files, const QString& settings, const ResultKey& earlier);
};

} // namespace rondo
