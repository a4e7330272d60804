#include "library/library.h"

#include <QSettings>

namespace rondo {
namespace {

std::vector<LibraryEntry> storedLibrary() {
    std::vector<LibraryEntry> entries;
    for (const QVariant& stored : QSettings().value("library").toList()) {
        const QStringList titleAndPaths = stored.toStringList();
        entries.push_back({titleAndPaths.value(0), titleAndPaths.mid(1)});
    }
    return entries;
}

} // namespace

Library::Library() : entries_(storedLibrary()) {}

void Library::add(const std::vector<LibraryEntry>& entries) {
    update([&] {
        for (const LibraryEntry& added : entries)
            std::erase_if(entries_, [&](const LibraryEntry& entry) { return entry.paths == added.paths; });
        entries_.insert(entries_.begin(), entries.begin(), entries.end());
    });
}

void Library::remove(const QStringList& paths) {
    update([&] { std::erase_if(entries_, [&](const LibraryEntry& entry) { return entry.paths == paths; }); });
}

void Library::update(const std::function<void()>& change) {
    QSettings settings;
    settings.sync(); // another window may have added matches
    entries_ = storedLibrary();
    change();
    QVariantList stored;
    for (const LibraryEntry& entry : entries_)
        stored.append(QStringList(entry.title) + entry.paths);
    settings.setValue("library", stored);
    settings.sync();
    emit changed();
}

} // namespace rondo
