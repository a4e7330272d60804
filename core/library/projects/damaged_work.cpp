#include "library/projects/damaged_work.h"

#include "base/tr.h"
#include "io/project/salvage.h"
#include "library/open/match_identity.h"

#include <QFileInfo>

namespace rondo {
namespace {

QString idOfDamaged(const QString& path, const Progress& progress) {
    try {
        return salvageProject(path, progress).match.id;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

QString damagedWorkOn(const QString& id, const QStringList& libraryProjects, const QString& than,
                      const Progress& progress) {
    const QStringList unnamed = unnamedProjectsOf(id);
    for (const QString& path : unnamed + libraryProjects) {
        const QFileInfo file(path);
        const bool isNewer = than.isEmpty() || file.lastModified() > QFileInfo(than).lastModified();
        if (file.isFile() && isNewer && isProjectFile(path) && identityOf({path}, progress).id.isEmpty() &&
            (unnamed.contains(path) || idOfDamaged(path, progress) == id))
            return path;
    }
    return {};
}

Recovered recoverProject(const QString& path, const Progress& progress) {
    Salvage salvage = salvageProject(path, progress.part(0, 0.6));
    const auto match = std::make_shared<const Match>(std::move(salvage.match));
    Recovered recovered{storeBeside(path, Tr::tr("recovered"), match, progress.part(0.6, 1)), salvage.losses};
    recovered.stored.markAsEdited();
    return recovered;
}

} // namespace rondo
