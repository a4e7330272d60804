#pragma once

#include "library/open/match_identity.h"

namespace rondo {

/// The projects in which the user may have worked on a match before: those that were never named, those in the library,
/// and those that lie beside the files. Each search gives the one that was changed last, or an empty path.
class EarlierWork {
public:
    /// `files` are being opened. Reads each project's setup once for each state of it.
    EarlierWork(QStringList libraryProjects, const QStringList& files, const Progress& progress);

    /// The project that was made from all of `sources`, or with `mayLackSome` from any of them.
    QString ofSources(const std::vector<SourceFile>& sources, bool mayLackSome = false) const;
    QString ofMatch(const QString& id) const;
    /// The project that has one of these videos, by content.
    QString ofVideos(const QStringList& paths) const;

private:
    struct Project {
        QString path;
        MatchIdentity identity;
    };

    QString latest(const std::function<bool(const MatchIdentity&)>& fits) const;

    std::vector<Project> projects_; ///< the latest first
};

} // namespace rondo
