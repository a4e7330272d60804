#include "ui/media/playlists/clip_match_loader.h"

#include "document/chosen_matches.h"
#include "document/workspace.h"
#include "library/sets/clips_in_library.h"
#include "media/video/capture_module.h"

#include <QThreadPool>

namespace rondo {

ClipMatchLoader& ClipMatchLoader::of(Workspace& workspace) {
    auto* loader = workspace.findChild<ClipMatchLoader*>({}, Qt::FindDirectChildrenOnly);
    return loader ? *loader : *new ClipMatchLoader(workspace);
}

ClipMatchLoader::ClipMatchLoader(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    // What was found is still shown while it is looked up again.
    connect(&workspace.matches(), &ChosenMatches::indexChanged, this, [this] {
        for (Entry& entry : entries_)
            entry.isAsked = false;
        emit changed();
    });
    workspace.onChange(playParts | MatchPart::Videos, this, &ClipMatchLoader::changed);
}

bool ClipMatchLoader::isOpen(const Clip& clip) const {
    return clip.match.isEmpty() || (workspace_.hasMatch() && clip.match == workspace_.match().id);
}

ClipMatches ClipMatchLoader::matches() const {
    return clipMatchesIn(workspace_.matches().index(), workspace_.snapshot());
}

ClipMatchLoader::Found ClipMatchLoader::find(const Clip& clip) {
    constexpr std::size_t keptMatches = 4;
    if (isOpen(clip))
        return {workspace_.snapshot()};
    const auto known = std::ranges::find(entries_, clip.match, &Entry::id);
    // A later clip may be the first with video, and must not wait for the reader.
    if (entries_.empty() && std::ranges::any_of(workspace_.matches().index()->matches(), &IndexedMatch::hasVideo))
        QThreadPool::globalInstance()->start(loadCaptureModule);
    if (known == entries_.end())
        entries_.push_front({clip.match});
    else
        entries_.splice(entries_.begin(), entries_, known);
    entries_.resize(std::min(entries_.size(), keptMatches));

    Entry& entry = entries_.front();
    const bool awaitsIndex = workspace_.matches().isIndexing() && !workspace_.matches().index()->findMatch(clip.match);
    if (awaitsIndex || (entry.isAsked && (entry.isMeasured || !showsMeasures(clip))))
        return entry.found;
    entry.isAsked = true;
    entry.isMeasured = showsMeasures(clip);
    const auto stopped = [this, id = clip.match](const QString& message) { settle(id, {nullptr, message}); };
    workspace_.jobs().run(
        {.key = "clip match " + clip.match, .outlivesMatch = true, .stopped = stopped}, this,
        [sources = matches(), clip](const Progress& progress) { return sources.open(clip, progress); },
        [this, id = clip.match](const CountedPtr& match) { settle(id, {match}); });
    return entry.found;
}

void ClipMatchLoader::settle(const QString& id, const Found& found) {
    if (const auto entry = std::ranges::find(entries_, id, &Entry::id); entry != entries_.end())
        entry->found = found;
    emit changed();
}

} // namespace rondo
