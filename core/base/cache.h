#pragma once

#include <QStringList>
#include <functional>

namespace rondo {

/// Keeps what is slow to work out or to fetch, in the user's cache folder. Usable from any thread and process.
class Cache {
public:
    /// `kind` names what it keeps, such as "shots", and is a folder's name.
    explicit Cache(const QString& kind);

    /// The result for `subject`, the paths of a match or a video, that was stored under `key`; or else what `make`
    /// returns, which then replaces whatever was stored for that subject. A cache that cannot be read or written only
    /// costs time.
    QByteArray get(const QStringList& subject, const QByteArray& key, const std::function<QByteArray()>& make) const;

    /// Where to keep a file for `name`, which may be any text, that is too large or too slow to pass through get().
    QString pathOf(const QString& name) const;

private:
    QString folder_;
};

} // namespace rondo
