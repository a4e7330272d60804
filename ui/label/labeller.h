#pragma once

#include "document/workspace.h"

#include <QElapsedTimer>

namespace rondo {

/// Turns an analyst's presses and clicks into edits. It has no widget of its own.
class Labeller : public QObject {
    Q_OBJECT
public:
    enum class Coverage { Labelled, Excluded };

    explicit Labeller(Workspace& workspace, QObject* parent = nullptr);

    /// Makes an event at the playhead and selects it. For a span's code, the next press ends it.
    void press(const Code& code);
    bool isOpen(const Code& code) const { return openSpans_.contains(code.name); }
    /// Where the open spans and the stretch that is being marked began.
    std::vector<Moment> openMarks() const;

    /// Where the last press could have meant either of two players, gives its event to the other one.
    void takeRival();

    // These change the selected events.
    void toggle(const Label& label);
    void setTeam(Team team);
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
    void openMarksChanged();

private:
    /// `rival` is the selected event as it would be by the other player.
    void offerRival(Event rival);
    void endSpan(const Code& code);
    /// Has the project hold each open span as ending at the playhead.
    void keepOpenSpansStored();

    Workspace& workspace_;
    std::map<QString, EventId> openSpans_; ///< by code name
    std::optional<Moment> stretchStart_;
    std::optional<Event> rival_; ///< with the id of the event that it would replace
    Team team_ = Team::None;     ///< the last one chosen, for events that tracking does not credit
    QString digits_;
    QElapsedTimer sinceDigit_;
    bool typingReceiver_ = false;
    int undoIndexAfterDigit_ = -1;
};

} // namespace rondo
