#pragma once

#include "io/read/format.h"
#include "io/read/gps/vest_table.h"

namespace rondo {

/// A file of a season, and what its name says about its match.
struct SeasonFile {
    /// In the order in which files lay claim to being the core of a match. Output is a table that Rondo writes but does
    /// not read.
    enum class Role : std::uint8_t { Project, Tracking, Events, Metadata, MatchList, Video, Output, Unknown };
    /// Whether Rondo may have written it. Anyone may write a table in its layouts, but only Rondo marks a file.
    enum class Origin : std::uint8_t { Foreign, RondoLayout, RondoExport };

    QString path;
    Role role = Role::Unknown;
    Origin origin = Origin::Foreign;
    bool isLfsPointer = false;
    bool isFiltered = false;        ///< an export of the events that passed a filter
    const Format* format = nullptr; ///< of an archive: that of its weightiest file
    QStringList folder;             ///< below the season's, without last steps such as "tracking" that name no match
    QStringList words;              ///< of folders and name, without those that only say which part of a match it is
    QStringList listedIds;          ///< of a match list
    QString matchId;                ///< that its content states, where its name need not
    VestFileFacts vest;             ///< where the format hasFilePerPlayer
    QString shape;                  ///< the path with those words blanked: "events/#.json"
};

using FileList = std::vector<const SeasonFile*>;

QStringList pathsOf(const FileList& files);

/// Every file in and below `paths`, in order of name.
std::vector<SeasonFile> seasonFiles(const QStringList& paths, const QString& ignoredFolder, const Progress& progress);

} // namespace rondo
