#pragma once

#include "match/match.h"

#include <QWidget>

namespace rondo {

class Labeller;
class PadButton;
class Workspace;

/// Who is on the pitch when. It looks at the events again only after the line-ups may have changed.
class LineUps : public QObject {
    Q_OBJECT
public:
    LineUps(Workspace& workspace, QObject* parent);

    /// Where nothing says who is on the pitch, all of the team count as on it and as on the bench.
    std::vector<PlayerKey> players(Team team, Moment moment, bool onBench);

private:
    Workspace& workspace_;
    bool eventsAreNew_ = true;
    std::vector<Event> changes_; ///< the substitutions and cards
    std::optional<std::map<PlayerKey, Stretches>> times_;
};

/// A button for a team, and one for each of its players who is on the pitch. Once a substitution has the player who
/// goes off, they are those of the bench.
class TeamButtons : public QWidget {
    Q_OBJECT
public:
    TeamButtons(Workspace& workspace, Labeller& labeller, LineUps& lineUps, Team team, int rows, QWidget* parent);

    /// `current` is the workspace's current event.
    void refresh(const Event* current);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void choose(std::size_t player);

    Workspace& workspace_;
    Labeller& labeller_;
    LineUps& lineUps_;
    Team team_;
    int rows_;
    bool showsBench_ = false;
    std::vector<PlayerKey> players_;
    PadButton* teamButton_;
    PadButton* addPlayers_;
    std::vector<PadButton*> buttons_; ///< at least one for each of players_
};

} // namespace rondo
