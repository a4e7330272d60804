#pragma once

#include "document/chosen_matches.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPushButton;

namespace rondo {

class CellTable;

/// Joins and splits the library's teams and players. Each step is stored at once. It deletes itself when closed.
class JoinDialog : public QDialog {
    Q_OBJECT
public:
    JoinDialog(Workspace& workspace, QWidget* parent);

private:
    /// A team or a player.
    struct Person {
        QString name;
        QString detail;
        std::set<QString> ids;
    };

    void list();
    void toggle(int item);
    void showPicked();
    void apply(bool joins);

    Workspace& workspace_;
    QComboBox* kind_;
    CellTable* table_;
    QLabel* summary_;
    QPushButton* join_;
    QPushButton* split_;
    std::shared_ptr<const std::vector<Person>> people_;
    /// Unlike a selection, it outlasts a search for another name.
    std::shared_ptr<std::set<int>> picked_ = std::make_shared<std::set<int>>();
};

} // namespace rondo
