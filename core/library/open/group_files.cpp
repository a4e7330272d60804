#include "library/open/group_files.h"

#include "base/files.h"

#include <QFileInfo>
#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace rondo {
namespace {

using Role = SeasonFile::Role;

struct OpenGroup {
    FileList files;  ///< the first is its core
    QStringList ids; ///< the core's words that tell it from the other cores of its format

    const SeasonFile& core() const { return *files.front(); }
    bool hasRoomFor(const SeasonFile& file) const {
        const auto alike = std::size_t(std::ranges::count(files, file.format, &SeasonFile::format));
        return core().role != Role::Project && (!file.format || alike < file.format->mostFiles);
    }
};

bool holdsInOrder(const QStringList& words, const QStringList& ids) {
    qsizetype found = 0;
    for (const QString& word : words)
        found += found < ids.size() && word.compare(ids[found], Qt::CaseInsensitive) == 0;
    return found == ids.size();
}

/// A word is no id where all cores of its format have it in the same place, counted from either end.
void findIds(std::span<OpenGroup> groups) {
    std::map<const Format*, int> coreCounts;
    std::map<std::tuple<const Format*, qsizetype, QString>, int> uses;
    for (const OpenGroup& group : groups) {
        const SeasonFile& file = group.core();
        ++coreCounts[file.format];
        for (qsizetype place = 0; place < file.words.size(); ++place) {
            ++uses[{file.format, place, file.words[place]}];
            ++uses[{file.format, place - file.words.size(), file.words[place]}];
        }
    }
    for (OpenGroup& group : groups) {
        const SeasonFile& file = group.core();
        for (qsizetype place = 0; place < file.words.size(); ++place) {
            const int alike = std::max(uses[{file.format, place, file.words[place]}],
                                       uses[{file.format, place - file.words.size(), file.words[place]}]);
            if (coreCounts[file.format] == 1 || alike < coreCounts[file.format])
                group.ids << file.words[place];
        }
    }
}

bool isOnePlayers(const SeasonFile& file) {
    return file.format && file.format->hasFilePerPlayer && !file.vest.hasSeveralPlayers;
}

/// Whether two files that each hold one player are of one session: they lie in one folder, and do not start hours
/// apart.
bool sharesSession(const SeasonFile& a, const SeasonFile& b) {
    constexpr Micros longestSession = oneSecond * 4 * 3600;
    return isOnePlayers(a) && isOnePlayers(b) && a.folder == b.folder &&
           (!a.vest.start || !b.vest.start || std::abs(*a.vest.start - *b.vest.start) < longestSession);
}

/// Files start matches in order of their roles; each file first tries to join a match that is already started.
class Grouping {
public:
    std::vector<OpenGroup> groups;

    /// Files that differ only in words such as "home" or "half2" start one match together.
    void start(const FileList& files) {
        const std::size_t first = groups.size();
        std::map<std::tuple<const Format*, QStringList, QStringList>, std::size_t> byName;
        for (const SeasonFile* file : files) {
            const auto isOwnSession = [&](const OpenGroup& group) { return sharesSession(group.core(), *file); };
            if (const auto own = isOnePlayers(*file) ? std::ranges::find_if(groups, isOwnSession) : groups.end();
                own != groups.end()) {
                own->files.push_back(file);
                continue;
            }
            const auto [entry, isNew] = byName.try_emplace({file->format, file->folder, file->words}, groups.size());
            if (isNew || !groups[entry->second].hasRoomFor(*file))
                groups.push_back({{file}});
            else
                groups[entry->second].files.push_back(file);
        }
        findIds(std::span(groups).subspan(first));
        for (std::size_t index = first; index < groups.size(); ++index) {
            const SeasonFile& core = groups[index].core();
            if (core.role == Role::Project)
                continue;
            byFolder_[core.folder].push_back(index);
            if (!core.matchId.isEmpty())
                byStatedId_[core.matchId].push_back(index);
            if (!groups[index].ids.isEmpty())
                byLastId_[groups[index].ids.last().toLower()].push_back(index);
        }
    }

    /// Returns the files that belong to no match so far.
    FileList join(FileList files) {
        std::erase_if(files, [&](const SeasonFile* file) { return add(*file, namedBy(*file)); });
        std::erase_if(files, [&](const SeasonFile* file) { return add(*file, aloneIn(file->folder)); });
        return files;
    }

    /// A list is no match, but tells of each that it names, or of the only one.
    void share(const SeasonFile& list) {
        // A list that stands in for a provider's metadata goes to every match that lacks its own.
        for (OpenGroup& group : groups)
            if (const Format* core = group.core().format;
                core && list.format && (core->needs + core->wants).contains(list.format->name))
                add(list, &group);
        if (list.format)
            return;
        if (groups.size() == 1 && groups[0].core().role == Role::Events)
            return groups[0].files.push_back(&list);
        for (const QString& id : list.listedIds) {
            for (const std::size_t index : byLastId_[id])
                if (groups[index].core().role == Role::Events && groups[index].core().matchId.isEmpty())
                    groups[index].files.push_back(&list);
            for (const std::size_t index : byStatedId_[id])
                groups[index].files.push_back(&list);
        }
    }

private:
    bool add(const SeasonFile& file, OpenGroup* group) {
        if (!group || !group->hasRoomFor(file))
            return false;
        group->files.push_back(&file);
        return true;
    }

    OpenGroup* aloneIn(const QStringList& folder) {
        const auto found = byFolder_.find(folder);
        return found != byFolder_.end() && found->second.size() == 1 ? &groups[found->second.front()] : nullptr;
    }

    OpenGroup* namedBy(const SeasonFile& file) {
        if (OpenGroup* own = file.folder.isEmpty() ? nullptr : aloneIn(file.folder))
            return own;
        const auto closeness = [&](const OpenGroup& group) {
            return std::pair(group.core().folder == file.folder, group.ids.size());
        };
        OpenGroup* best = nullptr;
        for (const QString& word : file.words)
            for (const std::size_t index : byLastId_[word.toLower()])
                if (holdsInOrder(file.words, groups[index].ids) &&
                    (!best || closeness(groups[index]) > closeness(*best)))
                    best = &groups[index];
        return best;
    }

    std::map<QStringList, std::vector<std::size_t>> byFolder_;
    std::map<QString, std::vector<std::size_t>> byLastId_;
    std::map<QString, std::vector<std::size_t>> byStatedId_;
};

QString nameOf(const SeasonFile& core, bool hasFolderToItself) {
    if (hasFolderToItself)
        return safeFileName(core.folder.join('_'));
    QStringList words = core.words;
    words.removeDuplicates();
    const QString stem = QFileInfo(core.path).completeBaseName();
    const bool isWholeFile = core.role == Role::Project && core.folder.isEmpty();
    // Ids come last in providers' long names.
    return safeFileName(isWholeFile || words.isEmpty() ? stem : words.join('_').right(70));
}

} // namespace

std::vector<FileGroup> groupFiles(const FileList& files) {
    std::map<Role, FileList> byRole;
    std::set<QString> knownShapes;
    for (const SeasonFile* file : files) {
        byRole[file->role].push_back(file);
        if (file->role <= Role::MatchList)
            knownShapes.insert(file->shape);
    }
    const auto isStray = [&](const SeasonFile* file) { return !knownShapes.contains(file->shape); };
    FileList pointers;
    std::ranges::copy_if(byRole[Role::Unknown], std::back_inserter(pointers),
                         [&](const SeasonFile* file) { return file->isLfsPointer && isStray(file); });
    std::erase_if(byRole[Role::Unknown], isStray);

    // The reader leaves vests out beside other tracking, so there they are no second match.
    std::set<QStringList> trackedFolders;
    for (const SeasonFile* file : byRole[Role::Tracking])
        if (!file->format->hasFilePerPlayer)
            trackedFolders.insert(file->folder);
    std::erase_if(byRole[Role::Tracking], [&](const SeasonFile* file) {
        return file->format->hasFilePerPlayer && trackedFolders.contains(file->folder);
    });

    Grouping grouping;
    grouping.start(byRole[Role::Project]);
    grouping.start(byRole[Role::Tracking]);
    // A table in Rondo's layout may be an export, and must not keep a provider's events from their metadata.
    FileList events = grouping.join(byRole[Role::Events]);
    const auto tables = std::stable_partition(events.begin(), events.end(), [](const SeasonFile* file) {
        return file->origin != SeasonFile::Origin::RondoLayout;
    });
    grouping.start({events.begin(), tables});
    grouping.start(grouping.join(byRole[Role::Metadata]));
    grouping.start({tables, events.end()});
    grouping.start(grouping.join(byRole[Role::Unknown]));
    grouping.join(pointers); // so that the match which lacks a file can name the pointer to it
    for (const SeasonFile* list : byRole[Role::MatchList])
        grouping.share(*list);

    std::vector<FileGroup> groups;
    for (OpenGroup& group : grouping.groups)
        groups.push_back({std::move(group.files)});
    return groups;
}

QStringList namesOfGroups(const std::vector<FileGroup>& groups) {
    std::map<QStringList, int> groupsInFolder;
    for (const FileGroup& group : groups)
        ++groupsInFolder[group.core().folder];
    QStringList names;
    std::map<QString, int> timesTaken;
    for (const FileGroup& group : groups) {
        const QStringList& folder = group.core().folder;
        QString name = nameOf(group.core(), !folder.isEmpty() && groupsInFolder[folder] == 1);
        while (const int taken = timesTaken[name.toLower()]++)
            name += QString("_%1").arg(taken + 1);
        names << name;
    }
    return names;
}

} // namespace rondo
