#include "library/list_matches.h"

#include "base/files.h"
#include "library/season_file.h"

#include <QFileInfo>
#include <algorithm>
#include <map>
#include <set>
#include <span>

namespace rondo {
namespace {

using Role = SeasonFile::Role;
using FileList = std::vector<const SeasonFile*>;

struct FileGroup {
    FileList files;  ///< the first founded it
    QStringList ids; ///< the founder's words that tell it from the other founders of its format

    const SeasonFile& founder() const { return *files.front(); }
    bool hasRoomFor(const SeasonFile& file) const {
        const auto alike = std::size_t(std::ranges::count(files, file.format, &SeasonFile::format));
        return founder().role != Role::Project && (!file.format || alike < file.format->mostFiles);
    }
};

bool holdsInOrder(const QStringList& words, const QStringList& ids) {
    qsizetype found = 0;
    for (const QString& word : words)
        found += found < ids.size() && word.compare(ids[found], Qt::CaseInsensitive) == 0;
    return found == ids.size();
}

/// A word is no id where all founders of its format have it in the same place, counted from either end.
void findIds(std::span<FileGroup> groups) {
    std::map<const Format*, int> founders;
    std::map<std::tuple<const Format*, qsizetype, QString>, int> uses;
    for (const FileGroup& group : groups) {
        const SeasonFile& file = group.founder();
        ++founders[file.format];
        for (qsizetype place = 0; place < file.words.size(); ++place) {
            ++uses[{file.format, place, file.words[place]}];
            ++uses[{file.format, place - file.words.size(), file.words[place]}];
        }
    }
    for (FileGroup& group : groups) {
        const SeasonFile& file = group.founder();
        for (qsizetype place = 0; place < file.words.size(); ++place) {
            const int alike = std::max(uses[{file.format, place, file.words[place]}],
                                       uses[{file.format, place - file.words.size(), file.words[place]}]);
            if (founders[file.format] == 1 || alike < founders[file.format])
                group.ids << file.words[place];
        }
    }
}

/// Files found matches in order of their roles; each file first tries to join a match that is already founded.
class Grouping {
public:
    std::vector<FileGroup> groups;

    /// Files that differ only in words such as "home" or "half2" found one match together.
    void found(const FileList& files) {
        const std::size_t first = groups.size();
        std::map<std::tuple<const Format*, QStringList, QStringList>, std::size_t> byName;
        for (const SeasonFile* file : files) {
            const auto [entry, isNew] = byName.try_emplace({file->format, file->folder, file->words}, groups.size());
            if (isNew || !groups[entry->second].hasRoomFor(*file))
                groups.push_back({{file}});
            else
                groups[entry->second].files.push_back(file);
        }
        findIds(std::span(groups).subspan(first));
        for (std::size_t index = first; index < groups.size(); ++index) {
            const SeasonFile& founder = groups[index].founder();
            if (founder.role == Role::Project)
                continue;
            byFolder_[founder.folder].push_back(index);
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
        if (groups.size() == 1 && groups[0].founder().role == Role::Events)
            return groups[0].files.push_back(&list);
        for (const QString& id : list.listedIds)
            for (const std::size_t index : byLastId_[id])
                if (groups[index].founder().role == Role::Events)
                    groups[index].files.push_back(&list);
    }

private:
    bool add(const SeasonFile& file, FileGroup* group) {
        if (!group || !group->hasRoomFor(file))
            return false;
        group->files.push_back(&file);
        return true;
    }

    FileGroup* aloneIn(const QStringList& folder) {
        const auto found = byFolder_.find(folder);
        return found != byFolder_.end() && found->second.size() == 1 ? &groups[found->second.front()] : nullptr;
    }

    FileGroup* namedBy(const SeasonFile& file) {
        if (FileGroup* own = file.folder.isEmpty() ? nullptr : aloneIn(file.folder))
            return own;
        const auto closeness = [&](const FileGroup& group) {
            return std::pair(group.founder().folder == file.folder, group.ids.size());
        };
        FileGroup* best = nullptr;
        for (const QString& word : file.words)
            for (const std::size_t index : byLastId_[word.toLower()])
                if (holdsInOrder(file.words, groups[index].ids) &&
                    (!best || closeness(groups[index]) > closeness(*best)))
                    best = &groups[index];
        return best;
    }

    std::map<QStringList, std::vector<std::size_t>> byFolder_;
    std::map<QString, std::vector<std::size_t>> byLastId_;
};

QString nameOf(const SeasonFile& founder, bool hasFolderToItself) {
    if (hasFolderToItself)
        return safeFileName(founder.folder.join('_'));
    QStringList words = founder.words;
    words.removeDuplicates();
    const QString stem = QFileInfo(founder.path).completeBaseName();
    const bool isWholeFile = founder.role == Role::Project && founder.folder.isEmpty();
    // Ids come last in providers' long names.
    return safeFileName(isWholeFile || words.isEmpty() ? stem : words.join('_').right(70));
}

} // namespace

std::vector<ListedMatch> listMatches(const QStringList& paths, const Progress& progress, const QString& ignoredFolder) {
    const std::vector<SeasonFile> files = seasonFiles(paths, ignoredFolder, progress);
    std::map<Role, FileList> byRole;
    std::set<QString> knownShapes;
    for (const SeasonFile& file : files) {
        byRole[file.role].push_back(&file);
        if (file.role != Role::Unknown)
            knownShapes.insert(file.shape);
    }
    std::erase_if(byRole[Role::Unknown], [&](const SeasonFile* file) { return !knownShapes.contains(file->shape); });

    Grouping grouping;
    grouping.found(byRole[Role::Project]);
    grouping.found(byRole[Role::Tracking]);
    for (const Role role : {Role::Events, Role::Metadata, Role::Unknown})
        grouping.found(grouping.join(byRole[role]));
    for (const SeasonFile* list : byRole[Role::MatchList])
        grouping.share(*list);

    std::map<QStringList, int> sharers;
    for (const FileGroup& group : grouping.groups)
        ++sharers[group.founder().folder];
    std::vector<ListedMatch> matches;
    std::map<QString, int> timesTaken;
    for (const FileGroup& group : grouping.groups) {
        const QStringList& folder = group.founder().folder;
        ListedMatch match{nameOf(group.founder(), !folder.isEmpty() && sharers[folder] == 1)};
        while (const int taken = timesTaken[match.name.toLower()]++)
            match.name += QString("_%1").arg(taken + 1);
        for (const SeasonFile* file : group.files)
            match.paths << file->path;
        matches.push_back(match);
    }
    std::ranges::sort(matches, {}, &ListedMatch::name);
    return matches;
}

} // namespace rondo
