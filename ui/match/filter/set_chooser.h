#pragma once

#include "document/chosen_matches.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace rondo {

/// Shows and changes which matches the window is about. While it is shown and no match is open, that is a set.
class SetChooser : public QWidget {
    Q_OBJECT
public:
    /// A vertical one fits a side panel, and a horizontal one a page's header.
    SetChooser(Workspace& workspace, Qt::Orientation orientation, QWidget* parent = nullptr);

    /// For a page that shows both sides' play whatever is chosen.
    void hideWhose() { asksWhose_ = false; }

private:
    void connectBoxes();
    void change(const std::function<void(SetChoice&)>& edit);
    void chooseSubject();
    void chooseTime();
    void refresh();
    void listSubjects(const MatchIndex& index);
    void listCompetitions(const IndexPtr& index, const SetChoice& choice);

    Workspace& workspace_;
    QComboBox* subject_;
    QComboBox* whose_;
    QComboBox* time_;
    QComboBox* venue_;
    QComboBox* competition_;
    QDateEdit* since_;
    QDateEdit* until_;
    bool asksWhose_ = true;
};

/// Changes the chosen set, or where there is none makes one of all matches.
void changeSet(Workspace& workspace, const std::function<void(SetChoice&)>& change);

} // namespace rondo
