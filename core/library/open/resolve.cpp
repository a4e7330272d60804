#include "library/open/resolve.h"

#include "base/files.h"
#include "base/tr.h"
#include "base/video_signature.h"
#include "io/project/project_file.h"
#include "io/read/input/find_files.h"
#include "library/open/join_copies.h"
#include "library/open/spare_exports.h"
#include "library/open/statsbomb_companions.h"
#include "library/open/wyscout_companions.h"

#include <QDir>
#include <QRegularExpression>

namespace rondo {
namespace {

QString fileNamesOf(const FileList& files) {
    QStringList names;
    for (const SeasonFile* file : files)
        names << QFileInfo(file->path).fileName();
    return names.join(", ");
}

ListedMatch listedMatchOf(const JoinedGroup& group, const QString& name) {
    ListedMatch match{name, pathsOf(group.files)};
    const QString project = QFileInfo(group.core().path).fileName();
    if (!group.sources.empty())
        match.notes << Tr::tr("%1 holds the work on this match, and is read in place of %2.")
                           .arg(project, fileNamesOf(group.sources));
    if (!group.others.empty())
        match.notes
            << Tr::tr("Left out, since the project %1 holds this match: %2").arg(project, fileNamesOf(group.others));
    return match;
}

/// One match is given all its files, also those that no format knows: they may be a table and its mapping, and else
/// the reader names them.
QStringList pathsOfOnlyMatch(const QStringList& given, const std::vector<SeasonFile>& files, const FileList& leftOut) {
    QStringList kept;
    for (const SeasonFile& file : files)
        if (file.role != SeasonFile::Role::Output && std::ranges::count(leftOut, &file) == 0)
            kept << file.path;
    if (std::size_t(kept.size()) == files.size())
        return given;
    kept.removeIf(isVideoFile);
    return kept;
}

void resolveByContent(const QStringList& data, const ResolveOptions& options, Resolved& resolved,
                      const Progress& progress) {
    const std::vector<SeasonFile> files = seasonFiles(data, options.ignoredFolder, progress);
    FileList candidates;
    for (const SeasonFile& file : files)
        candidates.push_back(&file);
    const FileList exports = takeSpareExports(candidates, data, progress.silent());
    const std::vector<FileGroup> groups = groupFiles(candidates);
    const std::vector<JoinedGroup> joined = joinCopies(groups, progress.silent());
    resolved.lookedLikeSeason = groups.size() > 1;

    const QStringList names = namesOfGroups({joined.begin(), joined.end()});
    for (const JoinedGroup& group : joined) {
        resolved.matches.push_back(listedMatchOf(group, names[std::ssize(resolved.matches)]));
        resolved.files += pathsOf(group.files) + pathsOf(group.sources) + pathsOf(group.others);
    }
    std::ranges::sort(resolved.matches, {}, &ListedMatch::name);
    if (options.asSeason || joined.size() > 1 ||
        (joined.size() == 1 && joined[0].core().role == SeasonFile::Role::Project))
        return;

    for (const SeasonFile& file : files)
        if (file.role == SeasonFile::Role::Video &&
            std::ranges::any_of(data, [&](const QString& path) { return QFileInfo(file.path).dir() == QDir(path); }))
            resolved.foundVideos << file.path;
    resolved.files += resolved.foundVideos;
    if (joined.empty()) {
        // With no known format, what is there is either video, or a table to map, or for the reader to refuse by name.
        static const QRegularExpression table(R"(\.(csv|tsv|txt|dat)(\.\w+)?$)",
                                              QRegularExpression::CaseInsensitiveOption);
        const auto isTable = [](const SeasonFile& file) {
            return file.role == SeasonFile::Role::Unknown && file.path.contains(table);
        };
        if (!resolved.foundVideos.isEmpty() && std::ranges::none_of(files, isTable))
            return;
        resolved.matches.push_back({safeFileName(QFileInfo(data.front()).completeBaseName())});
        for (const SeasonFile& file : files)
            if (isTable(file))
                resolved.files << file.path;
    }
    ListedMatch& match = resolved.matches.front();
    match.paths = pathsOfOnlyMatch(data, files, exports);
    if (!exports.empty())
        match.notes << Tr::tr("Left out, being Rondo's own export: %1. Name such a file itself to have it read.")
                           .arg(fileNamesOf(exports));
}

} // namespace

Resolved resolvePaths(const QStringList& paths, const ResolveOptions& options, const Progress& progress) {
    Resolved resolved;
    QStringList data;
    for (const QString& path : paths)
        (isVideoFile(path) ? resolved.givenVideos : data) << path;
    resolved.files = resolved.givenVideos;
    if (data.isEmpty())
        return resolved;
    const auto isFolder = [](const QString& path) { return QFileInfo(path).isDir(); };
    const bool holdsProjectAndMore = data.size() > 1 && std::ranges::any_of(data, isProjectFile);
    if (options.asSeason || holdsProjectAndMore || std::ranges::any_of(data, isFolder)) {
        resolveByContent(data, options, resolved, progress);
    } else {
        resolved.files += filesBelow(data);
        resolved.matches.push_back({safeFileName(QFileInfo(data.front()).completeBaseName()), data});
    }
    addStatsBombCompanions(data, resolved);
    addWyscoutLists(data, resolved);
    return resolved;
}

std::vector<ListedMatch> listMatches(const QStringList& paths, const Progress& progress) {
    return resolvePaths(paths, {.asSeason = true}, progress).matches;
}

} // namespace rondo
