#pragma once

#include "document/workspace.h"
#include "library/shown_shots.h"

namespace rondo {

class LazyRefresh;

/// Keeps the shots of the open match, or of the library, up to date off the UI thread while `page` is shown.
class ShotSource : public QObject {
    Q_OBJECT
public:
    ShotSource(Workspace& workspace, QWidget* page);

    void showLibrary(bool library);
    /// Has changed() emitted once the page is shown.
    void request();

signals:
    void changed(const rondo::ShownShotsPtr& shots);
    /// Reading the library has begun.
    void reading();
    /// With an empty message where the user cancelled.
    void stopped(const QString& message);

private:
    void refresh();
    void readLibrary();
    void stopReading();

    Workspace& workspace_;
    LazyRefresh* refresh_;
    bool ofLibrary_ = false;
    bool reading_ = false;
    XgModelPtr model_;
    std::shared_ptr<const ShotCollection> library_; ///< rated; null while it is out of date
};

} // namespace rondo
