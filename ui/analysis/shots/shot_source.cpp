#include "ui/analysis/shots/shot_source.h"

#include "analysis/xg/match_xg.h"
#include "base/parallel.h"
#include "base/tr.h"
#include "io/write/shots_csv.h"
#include "library/library_shots.h"
#include "match/names.h"
#include "ui/common/lazy_refresh.h"

namespace rondo {
namespace {

constexpr QLatin1String libraryJob("shots/library");
constexpr QLatin1String showJob("shots/show");

struct ShotInputs {
    XgModelPtr model;
    CountedPtr open; ///< null where none is
    QString openPath;
    Filter filter;
    std::shared_ptr<const ShotCollection> library; ///< null for the open match alone
};

ShownShotsPtr gatherShots(const ShotInputs& inputs, const Progress& progress) {
    ShownShots shown{inputs.model, inputs.library != nullptr};
    const MatchSetup origin;
    const auto add = [&](const MatchShots& match, const Filter& filter) {
        shown.unfiltered += match.shots.size();
        shown.matches.push_back(
            filteredShots(match, filter, inputs.open ? static_cast<const MatchSetup&>(*inputs.open) : origin));
    };
    std::optional<MatchShots> open;
    if (inputs.open) {
        // The filter's source decides which events count; the rest of it only chooses among them.
        open = ratedShots(*inputs.open, Filter{.source = inputs.filter.source}.apply(*inputs.open), *inputs.model);
        shown.openMatch = 0;
        add(*open, inputs.filter);
    }
    if (inputs.library) {
        const std::uint32_t openPrint = open ? open->fingerprint() : 0;
        for (const MatchShots& match : inputs.library->matches) {
            progress.checkpoint();
            const bool isOpen =
                open && (match.paths == QStringList(inputs.openPath) ||
                         (match.shots.size() == open->shots.size() && match.fingerprint() == openPrint));
            if (!isOpen)
                add(match, inputs.filter);
        }
        shown.notes = inputs.library->failures;
    }
    RatingGaps gaps;
    for (std::size_t match = 0; match < shown.matches.size(); ++match) {
        gaps.add(shown.matches[match], *inputs.model);
        for (std::size_t shot = 0; shot < shown.matches[match].shots.size(); ++shot)
            shown.all.push_back({match, shot});
    }
    shown.notes += gaps.notes();
    shown.teams = totalsByTeam(shown.matches);
    shown.players = totalsByPlayer(shown.matches);
    shown.credit = creditLine(shown.matches, inputs.model->credit());
    return std::make_shared<const ShownShots>(std::move(shown));
}

} // namespace

std::optional<ShotIndex> ShownShots::find(std::size_t match, EventId id) const {
    const std::vector<Shot>& shots = matches[match].shots;
    const auto found = std::ranges::find_if(shots, [&](const Shot& shot) { return shot.event.id == id; });
    return found == shots.end() ? std::nullopt : std::optional<ShotIndex>({match, std::size_t(found - shots.begin())});
}

QString ShownShots::describe(ShotIndex index) const {
    const MatchSetup& match = matches[index.match].match;
    const Event& event = (*this)[index].event;
    return Tr::tr("%1 (%2), %3\n%4 xG · %5")
        .arg(match.playerName(event.playerKey()), match.teamName(event.team), match.formatMoment(event.at, 0),
             QLocale().toString((*this)[index].xg, 'f', 2), titleOf(event.outcome));
}

std::vector<QStringList> libraryPaths(Workspace& workspace) {
    std::vector<QStringList> paths;
    for (const LibraryEntry& entry : workspace.library().entries())
        paths.push_back(entry.paths);
    return paths;
}

MatchOpener libraryOpener(const Workspace& workspace) {
    return cachingOpener(workspace.detectorPath());
}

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
    const ShotInputs inputs{model_, workspace_.hasMatch() ? workspace_.snapshot() : nullptr,
                            workspace_.document().path(), workspace_.filter(), ofLibrary_ ? library_ : nullptr};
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
    const auto read = [entries = libraryPaths(workspace_), open = libraryOpener(workspace_),
                       path = workspace_.xgModelPath()](const Progress& progress) {
        const XgModelPtr model = XgModel::load(path);
        ShotCollection collection = readShotsOfEach(entries, open, progress);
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
