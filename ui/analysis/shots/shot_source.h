#pragma once

#include "analysis/xg/shot_totals.h"
#include "analysis/xg/xg_model.h"
#include "document/workspace.h"
#include "library/shot_collection.h"

namespace rondo {

class LazyRefresh;

/// The rated shots that pass the filter, with their totals. Immutable.
struct ShownShots {
    XgModelPtr model;
    bool ofLibrary = false;
    std::vector<MatchShots> matches;
    std::optional<std::size_t> openMatch; ///< which of them is the workspace's
    std::size_t unfiltered = 0;           ///< shots before the filter
    std::vector<ShotIndex> all;
    std::vector<ShotTotals> teams;
    std::vector<ShotTotals> players;
    QStringList notes;
    QString credit;

    const Shot& operator[](ShotIndex index) const { return matches[index.match].shots[index.shot]; }
    std::optional<ShotIndex> find(std::size_t match, EventId id) const;
    /// Who and when, then the xG and the outcome, on two lines.
    QString describe(ShotIndex index) const;
};

using ShownShotsPtr = std::shared_ptr<const ShownShots>;

std::vector<QStringList> libraryPaths(Workspace& workspace);
/// Reads the library's matches, detecting the events of those that have none, and keeps their shots in the cache.
MatchOpener libraryOpener(const Workspace& workspace);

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
