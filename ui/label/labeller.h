#pragma once

#include "document/workspace.h"
#include "edit/coding.h"

#include <QElapsedTimer>

namespace rondo {

/// Turns an analyst's presses and clicks into edits. It has no widget of its own.
class Labeller : public QObject {
    Q_OBJECT
public:
    enum class Coverage { Labelled, Excluded };

    explicit Labeller(Workspace& workspace, QObject* parent = nullptr);

    /// Where a press puts its event: at the playhead, or with no video at what a running clock shows.
    Moment now() const;

    /// Makes an event at now() and selects it. For a span's code, the next press ends it.
    void press(const Code& code);
    const OpenSpans& openSpans() const { return openSpans_; }
    bool isOpen(const Code& code) const;
    /// Where the stretch that is being marked began.
    std::optional<Moment> stretchStart() const { return stretchStart_; }

    /// Where the last press could have meant either of two players, gives its event to the other one.
    void takeRival();

    // These change the selected events.
    void toggle(const Descriptor& descriptor);
    void setTeam(Team team);
    void setPlayer(const PlayerKey& player);
    /// For a substitution, the player who comes on.
    void setReceiver(const PlayerKey& player);
    /// Two digits in quick succession are one number: the player's, or the receiver's after expectReceiver().
    void typeDigit(int digit);
    void expectReceiver();
    void clickPitch(Point place, const std::optional<PlayerKey>& player, bool isEnd);
    /// `by` is in metres; an event with no place starts from the centre spot.
    void movePlace(Point by);
    void retimeByFrames(int frames);
    void retimeToPlayhead();

    void goToTouch(int direction);

    void startStretch();
    /// Marks from the start that was set up to the playhead; without one, from the end of the last marked stretch.
    void endStretch(Coverage coverage);

signals:
    /// At each press of a code, before it takes effect.
    void pressed();
    /// openSpans() or stretchStart().
    void openMarksChanged();

private:
    /// `rival` is the selected event as it would be by the other player.
    void offerRival(Event rival);
    void add(const Code& code, const Event& event);
    void amend(const Code& code, EventId id);
    void endSpan(const Code& code);
    void findOpenSpans();
    /// Says what to do first where nothing is selected.
    void correct(const std::function<void(Event&)>& change, MergeKind kind = MergeKind::None);
    /// Clears a filter that hides the event which was just made.
    void revealNewEvent();

    Workspace& workspace_;
    /// All that were started since the match was opened. One is open while it has no end, also again after an undo.
    std::set<EventId> startedSpans_;
    OpenSpans openSpans_;
    EventId newEvent_ = 0;
    std::optional<Moment> stretchStart_;
    std::optional<Event> rival_; ///< with the id of the event that it would replace
    Team team_ = Team::None;     ///< the last one chosen, for events that tracking does not credit
    QString digits_;
    QElapsedTimer sinceDigit_;
    bool typingReceiver_ = false;
    int undoIndexAfterDigit_ = -1;
};

/// The `now` of match/live_clock.h.
Micros timeOfDay();

} // namespace rondo
