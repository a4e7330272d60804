#include "library/open/spare_exports.h"

#include "io/text/export_marks.h"
#include "library/open/match_identity.h"

namespace rondo {
namespace {

using Role = SeasonFile::Role;
using Origin = SeasonFile::Origin;

/// The events JSON keeps events whole, so beside tracking alone it is the match's events. The other marked formats come
/// back changed, and filtered events would keep the rest from being detected.
FileList markedExportsIn(const FileList& folder) {
    const auto holds = [&](Role role) {
        return std::ranges::any_of(
            folder, [&](const SeasonFile* file) { return file->role == role && file->origin != Origin::RondoExport; });
    };
    const bool hasEvents = holds(Role::Project) || holds(Role::Events);
    const bool hasTracking = holds(Role::Tracking);
    FileList spare;
    bool keptJson = false;
    for (const SeasonFile* file : folder) {
        const bool isJson = file->role == Role::Events && file->path.endsWith(".json", Qt::CaseInsensitive);
        if ((file->isFiltered && hasTracking) ||
            (file->origin == Origin::RondoExport &&
             (hasEvents || (hasTracking && (!isJson || std::exchange(keptJson, true))))))
            spare.push_back(file);
    }
    return spare;
}

/// A tracking CSV bears no mark, so it is compared with the folder's other tracking, where that is one match's.
FileList convertedTrackingIn(const FileList& folder, const Progress& progress) {
    constexpr qsizetype mostFilesOfOneMatch = 8;
    const bool hasProvidersTracking = std::ranges::any_of(
        folder, [](const SeasonFile* file) { return file->role == Role::Tracking && file->origin == Origin::Foreign; });
    FileList converted;
    QStringList originals;
    for (const SeasonFile* file : folder) {
        if (file->role == Role::Tracking && file->origin == Origin::RondoLayout &&
            (hasProvidersTracking || file->path.endsWith(trackingCsvEnding)))
            converted.push_back(file);
        else if ((file->role == Role::Tracking || file->role == Role::Metadata) && file->origin != Origin::RondoExport)
            originals << file->path;
    }
    if (converted.empty() || originals.isEmpty() || originals.size() >= mostFilesOfOneMatch)
        return {};
    const QString original = identityOf(originals, progress).tracking;
    const auto isOtherMatch = [&](const SeasonFile* file) {
        return original.isEmpty() || identityOf({file->path}, progress).tracking != original;
    };
    // So many are nearly always a season, which must not be read twice.
    if (originals.size() + std::ssize(converted) > mostFilesOfOneMatch && isOtherMatch(converted.front()))
        return {};
    std::erase_if(converted, isOtherMatch);
    return converted;
}

} // namespace

FileList takeSpareExports(FileList& files, const QStringList& named, const Progress& progress) {
    std::map<QStringList, FileList> byFolder;
    for (const SeasonFile* file : files)
        byFolder[file->folder].push_back(file);
    std::set<const SeasonFile*> spare;
    for (const auto& [name, folder] : byFolder)
        for (const FileList& exports : {markedExportsIn(folder), convertedTrackingIn(folder, progress)})
            std::ranges::copy_if(exports, std::inserter(spare, spare.end()),
                                 [&](const SeasonFile* file) { return !named.contains(file->path); });
    std::erase_if(files, [&](const SeasonFile* file) { return spare.contains(file); });
    return {spare.begin(), spare.end()};
}

} // namespace rondo
