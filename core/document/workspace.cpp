#include "document/workspace.h"
#include "document/chosen_matches.h"
#include "document/model_watcher.h"
#include "match/filter_scope.h"
#include "match/identity.h"

#include <QSettings>

#include <unordered_set>

namespace rondo {

Workspace::Workspace() {
    for (const QString& key : QSettings().value("pitch/layers").toStringList())
        if (const std::optional<Layer> layer = fromKey<Layer>(key))
            layers_.insert(*layer);
    connect(&document_, &Document::changed, this, [this](MatchParts parts) {
        const std::size_t selected = selection_.size();
        refresh();
        emit matchChanged(parts);
        if (parts.testAnyFlags(playParts) || (parts.testFlag(MatchPart::Measures) && needsMeasures(filter_)))
            emit visibleEventsChanged();
        if (selection_.size() != selected)
            emit selectionChanged();
    });
    connect(&playhead_, &Playhead::clipChanged, this, [this] {
        if (!playedClips_.empty() && playhead_.clips() == playedClips_) {
            const EventId id = playedEvents_[playhead_.clipIndex()];
            select(match().findEvent(id) ? std::vector{id} : std::vector<EventId>());
        }
    });
    connect(&jobs_, &Jobs::failed, this, [this](const QString&, const QString& message) { emit failed(message); });
    watchModelFiles(*this);
    matches_ = new ChosenMatches(*this);
}

void Workspace::refresh() {
    visibleEvents_ = filter_.apply(match());
    playhead_.setMatch(snapshot());
    std::unordered_set<EventId> missing(selection_.begin(), selection_.end());
    for (const std::vector<Event>* events : {&match().events, &match().moments})
        for (auto event = events->begin(); event != events->end() && !missing.empty(); ++event)
            missing.erase(event->id);
    std::erase_if(selection_, [&](EventId id) { return missing.contains(id); });
}

void Workspace::replaceMatch(MatchPtr match, std::unique_ptr<ProjectWriter> writer, bool isOpen) {
    document_.save();
    jobs_.cancelMatchJobs();
    playhead_.pause();
    playhead_.setSpeed(1);
    playhead_.setStepper({});
    const MatchPtr previous = snapshot(); // views point into it until they have heard of the new one
    hasMatch_ = isOpen;
    filter_ = {};
    selection_.clear();
    playedClips_.clear();
    document_.reset(std::move(match), std::move(writer));
    refresh();
    emit matchReplaced();
    emit matchChanged(allParts);
    emit filterChanged();
    emit visibleEventsChanged();
    emit selectionChanged();
    playhead_.seek({.period = 0}); // no such period, so the start of the first
}

void Workspace::setMatch(MatchPtr match, std::unique_ptr<ProjectWriter> writer) {
    replaceMatch(std::move(match), std::move(writer), true);
}

void Workspace::setMatch(Match match) {
    match.orderEvents();
    match.coverContent();
    assignIds(match);
    setMatch(std::make_shared<const Match>(std::move(match)), nullptr);
}

void Workspace::closeMatch() {
    replaceMatch(std::make_shared<const Match>(), nullptr, false);
}

void Workspace::editSelected(const QString& text, const std::function<void(Event&)>& change, MergeKind kind) {
    const std::unordered_set<EventId> selected(selection_.begin(), selection_.end());
    const auto changeSelected = [&](Match& match) {
        for (Event& event : match.events)
            if (selected.contains(event.id))
                change(event);
    };
    edit(text, changeSelected, {kind, qHashRange(selection_.begin(), selection_.end())});
}

void Workspace::setFilter(const Filter& filter) {
    if (filter == filter_)
        return;
    filter_ = filter;
    visibleEvents_ = filter_.apply(match());
    emit filterChanged();
    emit visibleEventsChanged();
}

void Workspace::select(std::vector<EventId> ids) {
    if (ids == selection_)
        return;
    selection_ = std::move(ids);
    emit selectionChanged();
}

void Workspace::playEvents(const EventList& events) {
    playedClips_.clear();
    playedEvents_.clear();
    for (const Event* event : events) {
        playedClips_.push_back(match().codes.clipOf(*event));
        playedEvents_.push_back(event->id);
    }
    playhead_.playClips(playedClips_);
}

void Workspace::watchEvents(const EventList& events) {
    if (events.empty())
        return;
    emit matchViewRequested();
    playEvents(events);
}

void Workspace::setLayers(const Layers& layers) {
    if (layers == layers_)
        return;
    layers_ = layers;
    QStringList keys;
    for (const Layer layer : layers)
        keys << keyOf(layer);
    QSettings().setValue("pitch/layers", keys);
    emit layersChanged();
}

QString Workspace::detectorPath() const {
    return QSettings().value("models/detector").toString();
}

QString Workspace::xgModelPath() const {
    return QSettings().value("models/xg").toString();
}

QString Workspace::threatModelPath() const {
    return QSettings().value("models/threat").toString();
}

bool Workspace::hasChosenXgModel() const {
    return QSettings().contains("models/xg");
}

void Workspace::setDetectorPath(const QString& path) {
    QSettings().setValue("models/detector", path);
    emit modelsChanged();
}

void Workspace::setXgModelPath(const QString& path) {
    QSettings().setValue("models/xg", path);
    emit modelsChanged();
}

void Workspace::setThreatModelPath(const QString& path) {
    QSettings().setValue("models/threat", path);
    emit modelsChanged();
}

} // namespace rondo
