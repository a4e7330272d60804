#pragma once

#include "document/document.h"
#include "document/jobs.h"
#include "document/playhead.h"
#include "library/library.h"
#include "match/counted_match.h"

namespace rondo {

/// A button beside a message.
struct Offer {
    QString text;
    std::function<void()> accept;
};

/// What all views of a window share: the document, one playhead, one selection, one filter, jobs and the library.
/// References and EventLists taken from it last until the next matchChanged(); keep snapshot() to hold them longer.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    Document& document() { return document_; }
    Playhead& playhead() { return playhead_; }
    Jobs& jobs() { return jobs_; }
    Library& library() { return library_; }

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
    std::vector<EventId> edit(const QString& text, const Document::Change& change, int mergeKey = 0) {
        return document_.edit(text, change, mergeKey);
    }
    /// Changes each selected event, as one undo step.
    void editSelected(const QString& text, const std::function<void(Event&)>& change, int mergeKey = 0);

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

    /// The model files in use, kept in the settings; empty for the built-in ones.
    QString detectorPath() const;
    QString xgModelPath() const;
    void setDetectorPath(const QString& path);
    void setXgModelPath(const QString& path);

signals:
    /// Another match, or none; matchChanged() follows.
    void matchReplaced();
    /// After any edit, undo or replacement; visibleEventsChanged() follows.
    void matchChanged();
    void filterChanged();
    void visibleEventsChanged();
    void selectionChanged();
    void modelsChanged();

    // Any view may emit these; the window acts on them.
    void matchViewRequested();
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
    bool hasMatch_ = false;
    Filter filter_;
    EventList visibleEvents_;
    std::vector<EventId> selection_;
    std::vector<Stretch> playedClips_;
    std::vector<EventId> playedEvents_; ///< one for each of playedClips_
    Jobs jobs_;                         ///< last, so that its threads end first
};

} // namespace rondo
