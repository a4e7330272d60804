#pragma once

#include "document/workspace.h"
#include "ui/common/form_dialog.h"

class QComboBox;
class QLineEdit;
class QTableWidget;

namespace rondo {

class ColourButton;

/// Edits team names and colours, the roster, and which way the home team attacks in each period.
class MatchDialog : public FormDialog {
    Q_OBJECT
public:
    MatchDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    struct TeamForm {
        QLineEdit* name = nullptr;
        ColourButton* colour = nullptr;
        QTableWidget* roster = nullptr;
        std::vector<Player> players; ///< the rows of `roster` as they were added
    };

    QLayout* makeTeamForm(Team team);
    void addPlayerRow(const Player& player);
    void removePlayerRow(TeamForm& form);

    Workspace& workspace_;
    std::array<TeamForm, 2> teams_;
    QLineEdit* competition_;
    QLineEdit* date_;
    std::map<int, QComboBox*> directions_; ///< by period
};

} // namespace rondo
