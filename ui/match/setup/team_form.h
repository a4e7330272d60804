#pragma once

#include "document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QTableWidget;

namespace rondo {

class ColourButton;
struct Squad;

/// One team's name, colour and players, with who starts. It takes a squad from the clipboard or from the library.
class TeamForm : public QWidget {
    Q_OBJECT
public:
    /// Runs work, and shows an Error that it throws.
    using Attempt = std::function<void(const std::function<void()>&)>;

    TeamForm(Workspace& workspace, Team team, Attempt attempt);

    TeamInfo info() const;
    /// Adds to `newNumbers` those who were given another. Throws Error unless each has a number of their own.
    std::vector<Player> players(std::map<PlayerKey, QString>& newNumbers) const;
    /// Keeps the squad in the library, if the team has a name and its players were changed here.
    void saveSquadIfChanged();

private:
    QLayout* makeButtons();
    void fillSquadMenu(QMenu& menu);
    void addRow(const Player& player);
    void showPlayer(int row, const Player& player);
    void removeCurrentRow();
    /// Each takes the row of their number, or else a new one.
    void addPlayers(const std::vector<Player>& players);
    void useSquad(const Squad& squad);
    void countStarters();

    Workspace& workspace_;
    Team team_;
    Attempt attempt_;
    QLineEdit* name_;
    ColourButton* colour_;
    QTableWidget* roster_;
    QLabel* starters_;
    std::vector<Player> rows_;          ///< as they were added
    std::set<PlayerKey> ticksFromData_; ///< which are no line-up of the user's while they stay as they are
    bool isChanged_ = false;
};

} // namespace rondo
