#include "library/library.h"

#include "base/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>
#include <QSettings>

namespace rondo {
namespace {

constexpr QLatin1String libraryKey("library");

/// Until the club's store has a list, it is the one that Rondo 0.1.0 kept in the settings.
std::vector<LibraryEntry> storedLibrary(const QJsonValue& json) {
    std::vector<LibraryEntry> entries;
    if (json.isUndefined()) {
        for (const QVariant& stored : QSettings().value(libraryKey).toList()) {
            const QStringList titleAndPaths = stored.toStringList();
            entries.push_back({titleAndPaths.value(0), titleAndPaths.mid(1)});
        }
    }
    const QJsonArray listed = json.toArray();
    for (const QJsonValue entry : listed)
        entries.push_back({entry["title"].toString(), entry["paths"].toVariant().toStringList()});
    std::erase_if(entries, [](const LibraryEntry& entry) { return entry.paths.isEmpty(); });
    return entries;
}

void dropEntries(std::vector<LibraryEntry>& entries, const std::vector<QStringList>& paths) {
    const QSet<QStringList> dropped(paths.begin(), paths.end());
    std::erase_if(entries, [&](const LibraryEntry& entry) { return dropped.contains(entry.paths); });
}

} // namespace

Library::Library() {
    reload();
}

void Library::reload() {
    try {
        std::vector<LibraryEntry> stored = storedLibrary(club_.read(libraryKey));
        if (stored == entries_)
            return;
        entries_ = std::move(stored);
        emit changed();
    } catch (const Error& error) {
        // It is queued, since nobody listens yet while the library is being made.
        QMetaObject::invokeMethod(
            this, [this, message = error.message()] { emit failed(message); }, Qt::QueuedConnection);
    }
}

void Library::add(const std::vector<LibraryEntry>& entries) {
    std::vector<QStringList> paths;
    std::ranges::transform(entries, std::back_inserter(paths), &LibraryEntry::paths);
    update([&] {
        dropEntries(entries_, paths);
        entries_.insert(entries_.begin(), entries.begin(), entries.end());
    });
}

void Library::remove(const QStringList& paths) {
    removeEach({paths});
}

void Library::removeEach(const std::vector<QStringList>& paths) {
    update([&] { dropEntries(entries_, paths); });
}

void Library::update(const std::function<void()>& change) {
    try {
        club_.update(libraryKey, [&](QJsonValue& json) {
            entries_ = storedLibrary(json); // another window may have added matches
            change();
            QJsonArray listed;
            for (const LibraryEntry& entry : entries_)
                listed.append(QJsonObject{{"title", entry.title}, {"paths", QJsonArray::fromStringList(entry.paths)}});
            json = listed;
        });
    } catch (const Error& error) {
        change(); // it holds in this window, and doing it twice is the same as once
        emit failed(error.message());
    }
    emit changed();
}

} // namespace rondo
