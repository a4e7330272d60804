#pragma once

#include "library/club/club_store.h"

#include <QObject>
#include <QStringList>

#include <vector>

namespace rondo {

struct LibraryEntry {
    QString title;
    QStringList paths; ///< for openMatch()

    bool operator==(const LibraryEntry&) const = default;
};

/// The matches that the user has opened or added, the latest first. It is kept in the club's store.
class Library : public QObject {
    Q_OBJECT
public:
    Library();

    const std::vector<LibraryEntry>& entries() const { return entries_; }
    ClubStore& club() { return club_; }
    /// Puts them first; an entry with the same paths makes way.
    void add(const std::vector<LibraryEntry>& entries);
    /// Deletes no file.
    void remove(const QStringList& paths);
    void removeEach(const std::vector<QStringList>& paths);
    /// Takes in what another window has added or removed.
    void reload();

signals:
    void changed();
    /// The list could not be read or stored.
    void failed(const QString& message);

private:
    void update(const std::function<void()>& change);

    std::vector<LibraryEntry> entries_;
    ClubStore club_;
};

} // namespace rondo
