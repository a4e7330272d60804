#pragma once

#include "document/document.h"
#include "document/jobs.h"
#include "document/playhead.h"
#include "library/library.h"
#include "match/counted_match.h"

namespace rondo {

class ChosenMatches;

/// A button beside a message.
struct Offer {
    QString text;
    std::function<void()> accept;
};

/// What all views of a window share: the document, one playhead, one selection, one filter, jobs and the library.
/// References and EventLists taken from it last until the next edit of any part; keep snapshot() to hold them longer.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    Document& document() { return document_; }
    Playhead& playhead() { return playhead_; }
    Jobs& jobs() { return jobs_; }
    Library& library() { return library_; }
    /// See chosen_matches.h.
    ChosenMatches& matches() { return *matches_; }

    bool hasMatch() const { return hasMatch_; }
    /// An empty match while none is open.
    const CountedMatch& match() const { return *document_.match(); }
    CountedPtr snapshot() const { return document_.match(); }
    /// Opens a match that `writer`'s file holds.
    void setMatch(MatchPtr match, std::unique_ptr<ProjectWriter> writer);
    /// Opens a match that is stored nowhere.
    void setMatch(Match match);
    void closeMatch();
    /// See Document::edit().
    std::vector<EventId> edit(const QString& text, const Document::Change& change, MergeId merge = {}) {
        return document_.edit(text, change, merge);
    }
    /// Changes each selected event, as one undo step. Edits of one `kind` merge while the selection is the same.
    void editSelected(const QString& text, const std::function<void(Event&)>& change, MergeKind kind = MergeKind::None);

    /// Calls `slot`, a function or a member of `receiver`, after each edit or undo that changes any of `parts`, and
    /// when the match is replaced.
    template <class Receiver, class Slot>
    void onChange(MatchParts parts, Receiver* receiver, Slot slot) {
        connect(this, &Workspace::matchChanged, receiver, [=](MatchParts changed) {
            if (!changed.testAnyFlags(parts))
                return;
            if constexpr (std::is_member_function_pointer_v<Slot>)
                (receiver->*slot)();
            else
                slot();
        });
    }

    const Filter& filter() const { return filter_; }
    void setFilter(const Filter& filter);
    /// The events that pass the filter.
    const EventList& visibleEvents() const { return visibleEvents_; }

    const std::vector<EventId>& selection() const { return selection_; }
    /// The last of the selection, or null.
    const Event* currentEvent() const { return selection_.empty() ? nullptr : match().findEvent(selection_.back()); }
    void select(std::vector<EventId> ids);
    /// Plays them in turn with their build-up, selecting each as it comes. An event need not be in the match.
    void playEvents(const EventList& events);
    /// The same, and brings the Match view forward: for pages that have no pitch or video.
    void watchEvents(const EventList& events);

    /// What is switched on over the pitch and the video. It is kept in the settings, and new clips and stills take it.
    const Layers& layers() const { return layers_; }
    void setLayers(const Layers& layers);

    /// The models in use, kept in the settings: a file's path, or what names a built-in model to its load().
    QString detectorPath() const;
    QString xgModelPath() const;
    QString threatModelPath() const;
    /// Whether setXgModelPath() was ever called, also with the default model.
    bool hasChosenXgModel() const;
    void setDetectorPath(const QString& path);
    void setXgModelPath(const QString& path);
    void setThreatModelPath(const QString& path);

signals:
    /// Another match, or none; matchChanged() follows.
    void matchReplaced();
    /// After any edit, undo or replacement. Views listen through onChange().
    void matchChanged(rondo::MatchParts parts);
    void filterChanged();
    /// Follows a change of the filter or of any of the playParts, and new measures where the filter needs them.
    void visibleEventsChanged();
    void selectionChanged();
    void layersChanged();
    void modelsChanged();

    // Any view may emit these; the window acts on them.
    void matchViewRequested();
    /// To play clips that name their matches, which may be any of the library's.
    void clipsRequested(const rondo::Playlist& playlist);
    void openRequested(const QStringList& paths);
    /// A short plain-text message that fades by itself.
    void noticed(const QString& message);
    /// A plain-text message with things to do about it. It stays until one is chosen or it is dismissed, unless it
    /// `fades`. It goes when another match is opened.
    void offered(const QString& message, const std::vector<rondo::Offer>& offers, bool fades = false);
    /// A plain-text error that stays until it is dismissed.
    void failed(const QString& message);

private:
    void replaceMatch(MatchPtr match, std::unique_ptr<ProjectWriter> writer, bool isOpen);
    void refresh();

    Document document_;
    Playhead playhead_;
    Library library_;
    ChosenMatches* matches_ = nullptr; ///< a child of this
    bool hasMatch_ = false;
    Filter filter_;
    EventList visibleEvents_;
    std::vector<EventId> selection_;
    Layers layers_;
    std::vector<Stretch> playedClips_;
    std::vector<EventId> playedEvents_; ///< one for each of playedClips_
    Jobs jobs_;                         ///< last, so that its threads end first
};

} // namespace rondo
