#include "library/projects/earlier_work.h"

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "io/project/project_file.h"
#include "library/projects/stored_matches.h"

#include <QDateTime>
#include <QDir>

namespace rondo {

EarlierWork::EarlierWork(QStringList libraryProjects, const QStringList& files, const Progress& progress) {
    std::set<QString> folders{unnamedProjectFolder()};
    for (const QString& file : files)
        folders.insert(QFileInfo(file).isDir() ? file : QFileInfo(file).path());
    for (const QString& folder : folders)
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.rondo"}, QDir::Files))
            libraryProjects << file.filePath();

    std::set<std::pair<QDateTime, QString>, std::greater<>> byDate;
    for (const QString& path : libraryProjects)
        if (const QFileInfo file(path); file.isFile() && isProjectFile(path))
            byDate.emplace(file.lastModified(), file.absoluteFilePath());
    for (const auto& [date, path] : byDate)
        projects_.push_back({path});
    parallelFor(
        projects_.size(),
        [&](std::size_t index) { projects_[index].identity = identityOf({projects_[index].path}, progress.silent()); },
        progress);
}

QString EarlierWork::latest(const std::function<bool(const MatchIdentity&)>& fits) const {
    const auto found = std::ranges::find_if(projects_, fits, &Project::identity);
    return found == projects_.end() ? QString() : found->path;
}

QString EarlierWork::ofSources(const std::vector<SourceFile>& sources, bool mayLackSome) const {
    return latest([&](const MatchIdentity& project) {
        const auto had = std::ranges::count_if(
            sources, [&](const SourceFile& source) { return project.sources.contains(source.fingerprint); });
        return had > 0 && (mayLackSome || had == std::ssize(sources));
    });
}

QString EarlierWork::ofMatch(const QString& id) const {
    return latest([&](const MatchIdentity& project) { return project.id == id; });
}

QString EarlierWork::ofVideos(const QStringList& paths) const {
    QStringList fingerprints;
    std::ranges::transform(paths, std::back_inserter(fingerprints), fingerprintOf);
    fingerprints.removeAll(QString());
    return latest([&](const MatchIdentity& project) {
        return std::ranges::any_of(fingerprints, [&](const QString& video) { return project.videos.contains(video); });
    });
}

} // namespace rondo
