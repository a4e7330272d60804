#include "document/chosen_matches.h"

#include "base/error.h"
#include "document/library_season.h"

#include <QFileSystemWatcher>
#include <QGuiApplication>

namespace rondo {

struct ChosenMatches::State {
    Workspace& workspace;
    IndexPtr stored; ///< as the last job left it
    IndexPtr shown;  ///< with the open match; null until it is asked for
    IndexPtr alone;  ///< the open match by itself, which waits for no job; null until it is asked for
    std::optional<SetChoice> choice;
    bool isRunning = false;
    bool isDue = false;
    bool isDueFromScratch = false;
    bool wasStopped = false; ///< by the user, so that only a change to the library starts it again
    QTimer start{nullptr};
    QFileSystemWatcher projects{nullptr};

    IndexSource source() const {
        return {librarySeason(workspace), workspace.xgModelPath(), workspace.threatModelPath()};
    }
};

ChosenMatches::ChosenMatches(Workspace& workspace) : QObject(&workspace), state_(new State{workspace}) {
    State& state = *state_;
    state.stored = std::make_shared<const MatchIndex>(state.source());
    state.start.setSingleShot(true);
    connect(&state.start, &QTimer::timeout, this, &ChosenMatches::startIndexing);
    const auto follow = [this] {
        if (!state_->wasStopped)
            refresh();
    };
    const auto followOpenMatch = [this] {
        state_->shown = state_->alone = nullptr;
        emit setChanged();
    };
    connect(&workspace.library(), &Library::changed, this, [this] { refresh(); });
    connect(&workspace.library(), &Library::failed, &workspace, &Workspace::failed);
    connect(&workspace.library().club(), &ClubStore::changed, this, [this](const QString& key) {
        if (key == ClubIdentities::storeKey())
            refresh();
    });
    connect(&workspace, &Workspace::modelsChanged, this, [this, followOpenMatch] {
        // The threat model and the speed bands are the whole program's, so a job that is running must make way at once.
        state_->isRunning = false;
        refresh();
        startIndexing();
        followOpenMatch();
    });
    connect(&workspace, &Workspace::filterChanged, this, &ChosenMatches::setChanged);
    connect(&workspace, &Workspace::matchReplaced, this, [this] {
        state_->shown = state_->alone = nullptr;
        choose({});
    });
    connect(&workspace.document(), &Document::changed, this, [this] { state_->shown = state_->alone = nullptr; });
    workspace.onChange(playParts | MatchPart::Measures, this, followOpenMatch);
    workspace.onChange(MatchPart::Teams, this, follow);
    connect(&state.projects, &QFileSystemWatcher::fileChanged, this, follow);
    if (auto* application = qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        connect(application, &QGuiApplication::applicationStateChanged, this, [this, follow](Qt::ApplicationState now) {
            if (now != Qt::ApplicationActive)
                return;
            state_->workspace.library().reload();
            follow();
        });
    }
    refresh();
}

ChosenMatches::~ChosenMatches() = default;

IndexPtr ChosenMatches::index() const {
    Workspace& workspace = state_->workspace;
    if (!state_->shown)
        state_->shown = workspace.hasMatch()
                            ? state_->stored->withOpen(workspace.snapshot(), workspace.document().path())
                            : state_->stored;
    return state_->shown;
}

bool ChosenMatches::isIndexing() const {
    return state_->isRunning || state_->isDue;
}

void ChosenMatches::refresh(bool fromScratch) {
    state_->isDue = true;
    state_->isDueFromScratch |= fromScratch;
    state_->wasStopped = false;
    state_->start.start(0);
}

// A job that is running goes on, since an archive would have to be read from its start again.
void ChosenMatches::startIndexing() {
    State& state = *state_;
    if (state.isRunning || !std::exchange(state.isDue, false))
        return;
    IndexSource source = state.source();
    source.earlier = state.stored;
    source.fromScratch = std::exchange(state.isDueFromScratch, false);
    try {
        source.club = ClubIdentities::read(state.workspace.library().club());
    } catch (const Error& error) {
        emit state.workspace.failed(error.message());
    }
    const auto stopped = [this](const QString& message) {
        state_->isRunning = state_->isDue = false;
        state_->wasStopped = true;
        if (!message.isEmpty())
            emit state_->workspace.failed(message);
        emit indexChanged();
    };
    state.isRunning = true;
    // With only the open match there is nothing to read, and so no progress to show.
    const bool hasOthers = std::ranges::any_of(source.season.matches, [&](const ListedMatch& match) {
        return match.paths != QStringList(source.season.openPath);
    });
    state.workspace.jobs().run(
        {.title = hasOthers ? tr("Indexing the library") : QString(),
         .key = "index",
         .outlivesMatch = true,
         .stopped = stopped},
        this, [source](const Progress& progress) { return indexMatches(source, progress); },
        [this](const IndexPtr& index) { finishIndexing(index); });
}

void ChosenMatches::finishIndexing(const IndexPtr& index) {
    State& state = *state_;
    state.isRunning = false;
    const bool isNew = std::exchange(state.stored, index) != index;
    startIndexing(); // it starts from this index, or it would load a second one

    // A project that was replaced is no longer watched. Other files are looked at when the window comes to the front.
    QStringList projects;
    for (const LibraryEntry& entry : state.workspace.library().entries())
        if (const QString& path = entry.paths.front();
            path.endsWith(u".rondo") && path != state.workspace.document().path())
            projects << path;
    if (const QStringList watched = state.projects.files(); !watched.isEmpty())
        state.projects.removePaths(watched);
    if (!projects.isEmpty())
        state.projects.addPaths(projects);

    if (isNew)
        state.shown.reset();
    // A team that has been joined to another, or taken out of the library, has no key any more.
    if (state.choice && !state.choice->team.isEmpty() && !index->findTeam(state.choice->team))
        choose(SetChoice());
    emit indexChanged();
    if (isNew && state.choice)
        emit setChanged();
}

const std::optional<SetChoice>& ChosenMatches::choice() const {
    return state_->choice;
}

void ChosenMatches::choose(const std::optional<SetChoice>& choice) {
    if (choice == state_->choice)
        return;
    state_->choice = choice;
    emit choiceChanged();
    emit setChanged();
}

MatchSet ChosenMatches::set() const {
    Workspace& workspace = state_->workspace;
    if (state_->choice)
        return chooseMatches(index(), *state_->choice, workspace.filter());
    if (!state_->alone) {
        state_->alone = std::make_shared<const MatchIndex>(state_->source());
        if (workspace.hasMatch())
            state_->alone = state_->alone->withOpen(workspace.snapshot(), workspace.document().path());
    }
    MatchSet set{state_->alone};
    for (const IndexedMatch* match : set.index->matches())
        set.members.push_back({match, Team::None, workspace.filter()});
    return set;
}

} // namespace rondo
