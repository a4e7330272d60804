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
    void endSpan(const Code& code);
    /// Has the project hold each open span as ending at the playhead.
    void keepOpenSpansStored();

    Workspace& workspace_;
    std::map<QString, EventId> openSpans_; ///< by code name
    std::optional<Moment> stretchStart_;
    Team team_ = Team::None; ///< the last one chosen, for events that tracking does not credit
    QString digits_;
    QElapsedTimer sinceDigit_;
    bool typingReceiver_ = false;
    int undoIndexAfterDigit_ = -1;
};

} // namespace rondo
