#pragma once

#include "match/video_sync.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QLabel;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace rondo {

class EmptyState;
class VideoController;
class Workspace;

/// The match's video files, and each one's kick-offs and further sync points.
class SyncPanel : public QWidget {
    Q_OBJECT
public:
    explicit SyncPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeFileControls();
    QLayout* makePointControls();
    void refresh();
    void refreshKickOffs();
    void refreshPoints();
    void enableControls();
    void chooseSource(std::size_t source);
    std::optional<SyncPoint> chosenPoint() const;
    void nudge(int frames);

    Workspace& workspace_;
    VideoController& controller_;
    std::size_t source_ = 0;
    std::vector<SyncPoint> listed_;
    EmptyState* empty_;
    QWidget* content_;
    QComboBox* files_;
    QLabel* advice_;
    QGridLayout* kickOffs_;
    std::vector<int> periods_; ///< of `kickOffs_`'s rows
    QStandardItemModel* points_;
    QTableView* table_;
    QPushButton* addPoint_ = nullptr;
    std::vector<QWidget*> pointButtons_;
};

} // namespace rondo
