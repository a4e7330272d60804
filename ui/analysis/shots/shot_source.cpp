#include "ui/analysis/shots/shot_source.h"

#include "analysis/xg/match_xg.h"
#include "base/parallel.h"
#include "document/library_season.h"
#include "ui/common/lazy_refresh.h"

namespace rondo {
namespace {

constexpr QLatin1String libraryJob("shots/library");
constexpr QLatin1String showJob("shots/show");

} // namespace

ShotSource::ShotSource(Workspace& workspace, QWidget* page)
    : QObject(page), workspace_(workspace), refresh_(new LazyRefresh(page, [this] { refresh(); })) {
    const auto forgetLibrary = [this] {
        stopReading();
        library_.reset();
        refresh_->request();
    };
    connect(&workspace, &Workspace::visibleEventsChanged, refresh_, &LazyRefresh::request);
    connect(&workspace, &Workspace::matchReplaced, this, forgetLibrary);
    connect(&workspace.library(), &Library::changed, this, forgetLibrary);
    connect(&workspace, &Workspace::modelsChanged, this, [this, forgetLibrary] {
        model_.reset();
        forgetLibrary();
    });
}

void ShotSource::showLibrary(bool library) {
    ofLibrary_ = library;
    if (!library)
        stopReading();
    refresh_->request();
}

void ShotSource::request() {
    refresh_->request();
}

void ShotSource::stopReading() {
    reading_ = false;
    workspace_.jobs().cancel(libraryJob);
}

void ShotSource::refresh() {
    if (ofLibrary_ && !library_)
        return readLibrary();
    const ShotInputs inputs{model_, workspace_.hasMatch() ? workspace_.snapshot() : nullptr, workspace_.filter(),
                            ofLibrary_ ? library_ : nullptr};
    const auto gather = [known = inputs, path = workspace_.xgModelPath()](const Progress& progress) mutable {
        if (!known.model)
            known.model = XgModel::load(path);
        return gatherShots(known, progress);
    };
    const auto onStop = [this](const QString& message) {
        if (!message.isEmpty())
            emit stopped(message);
    };
    workspace_.jobs().run({.key = showJob, .stopped = onStop}, this, gather,
                          [this, path = workspace_.xgModelPath()](const ShownShotsPtr& shots) {
                              if (path == workspace_.xgModelPath())
                                  model_ = shots->model;
                              emit changed(shots);
                          });
}

void ShotSource::readLibrary() {
    if (std::exchange(reading_, true))
        return;
    workspace_.jobs().cancel(showJob);
    const auto read = [source = librarySeason(workspace_), path = workspace_.xgModelPath()](const Progress& progress) {
        const XgModelPtr model = XgModel::load(path);
        ShotCollection collection = seasonShots(source, progress);
        parallelFor(
            collection.matches.size(), [&](std::size_t index) { rateShots(collection.matches[index], *model); },
            progress.silent());
        return std::make_shared<const ShotCollection>(std::move(collection));
    };
    // A reading that this class itself dropped is followed by another, and needs no word.
    const auto onStop = [this](const QString& message) {
        if (std::exchange(reading_, false))
            emit stopped(message);
    };
    emit reading();
    workspace_.jobs().run({tr("Reading the library's shots"), libraryJob, true, onStop}, this, read,
                          [this](auto collection) {
                              reading_ = false;
                              library_ = std::move(collection);
                              refresh_->request();
                          });
}

} // namespace rondo
