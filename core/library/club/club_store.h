#pragma once

#include <QJsonValue>
#include <QObject>

#include <functional>

namespace rondo {

/// What the club has typed that belongs to no one match, such as its squads and its playlists across matches. It is
/// work, and so is kept apart from the library's index, which can be built again. Each key holds one JSON value.
class ClubStore : public QObject {
    Q_OBJECT
public:
    /// The folder is made at the first update().
    explicit ClubStore(QString folder = defaultFolder());

    static QString defaultFolder();

    /// Undefined for a key with no value. Throws Error where its file is damaged or from a newer Rondo. Any thread may
    /// call it.
    QJsonValue read(const QString& key) const;
    /// Applies `change` to the latest value on disk, with other programs locked out, and stores the result before it
    /// returns. Where it throws Error, the old value is whole.
    void update(const QString& key, const std::function<void(QJsonValue&)>& change);

signals:
    void changed(const QString& key);

private:
    QString pathOf(const QString& key) const;

    QString folder_;
};

} // namespace rondo
