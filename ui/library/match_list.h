#pragma once

#include "document/workspace.h"
#include "ui/library/library_rows.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace rondo {

class CellTable;

/// The library's matches, to search, sort, group, open and analyse.
class MatchList : public QWidget {
    Q_OBJECT
public:
    /// `adding` holds the buttons that add matches.
    MatchList(Workspace& workspace, QLayout* adding, QWidget* parent = nullptr);

signals:
    /// The set has been chosen.
    void analysisRequested();

private:
    QWidget* makeSide();
    QLayout* makeFooter();
    void refresh();
    void showGroups();
    void showRows();
    void showOwnTeam();
    void showSelection();
    void open(const LibraryRow& row);
    void analyse();
    void chooseOwnTeam();
    void removeSelected();

    Workspace& workspace_;
    IndexPtr index_;
    std::vector<LibraryGroup> groups_;
    std::shared_ptr<const std::vector<LibraryRow>> rows_;
    CellTable* table_;
    QComboBox* grouping_ = nullptr;
    QListWidget* groupList_ = nullptr;
    QComboBox* ownTeam_ = nullptr;
    QLabel* status_ = nullptr;
    QPushButton* remove_ = nullptr;
    QPushButton* analyse_ = nullptr;
    QPushButton* open_ = nullptr;
};

} // namespace rondo
