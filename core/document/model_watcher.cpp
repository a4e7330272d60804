#include "document/model_watcher.h"

#include "analysis/threat/threat_model.h"
#include "base/error.h"
#include "base/tr.h"
#include "document/workspace.h"
#include "library/cache.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

namespace rondo {
namespace {

class ModelWatcher : public QFileSystemWatcher {
public:
    explicit ModelWatcher(Workspace& workspace) : QFileSystemWatcher(&workspace), workspace_(workspace) {
        connect(&workspace, &Workspace::modelsChanged, this, &ModelWatcher::follow);
        connect(this, &QFileSystemWatcher::fileChanged, this, &ModelWatcher::check);
        connect(this, &QFileSystemWatcher::directoryChanged, this, &ModelWatcher::check);
        follow();
    }

private:
    QStringList modelPaths() const {
        QStringList paths{workspace_.detectorPath(), workspace_.xgModelPath(), workspace_.threatModelPath()};
        // The built-in models have no path.
        paths.removeIf([](const QString& path) { return !path.contains('/'); });
        return paths;
    }

    /// A file that is replaced is no longer watched, and only its folder tells of the new one.
    void follow() {
        if (const QStringList watched = files() + directories(); !watched.isEmpty())
            removePaths(watched);
        const QStringList paths = modelPaths();
        for (const QString& path : paths)
            addPaths({path, QFileInfo(path).absolutePath()});
        content_ = paths.isEmpty() ? QByteArray() : contentKey(paths);
        useThreatModel();
    }

    /// Its file has a few kilobytes.
    void useThreatModel() {
        try {
            ThreatModel::use(ThreatModel::load(workspace_.threatModelPath()));
        } catch (const Error& error) {
            ThreatModel::use(ThreatModel::load());
            // The window may not listen yet.
            QTimer::singleShot(
                0, this,
                [this, message = Tr::tr("%1. The built-in threat model is used instead.").arg(error.message())] {
                    emit workspace_.failed(message);
                });
        }
    }

    void check() {
        const QByteArray before = content_;
        follow();
        if (content_ != before)
            emit workspace_.modelsChanged();
    }

    Workspace& workspace_;
    QByteArray content_;
};

} // namespace

void watchModelFiles(Workspace& workspace) {
    new ModelWatcher(workspace);
}

} // namespace rondo
