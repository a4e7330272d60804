#pragma once

#include "ui/analysis/shots/shot_source.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace rondo {

class EmptyState;
class RaceView;
class ShotDetail;
class ShotMapView;
class ShotTables;

/// The shots of the open match or of the whole library: map, race, tables, and one shot explained.
class ShotsPage : public QWidget {
    Q_OBJECT
public:
    explicit ShotsPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeHeader();
    QWidget* makeContent();
    void showShots(const ShownShotsPtr& shots);
    void showHeadline();
    void showNotes();
    void showNothing(const QString& title, const QString& advice);
    void select(std::optional<ShotIndex> shot);
    void pick(ShotIndex shot);
    void followWorkspace();
    void addFolder();
    void exportShots();

    Workspace& workspace_;
    ShotSource* source_;
    ShownShotsPtr shots_;
    std::optional<ShotIndex> selected_;
    QComboBox* scope_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* totals_ = nullptr;
    QPushButton* export_ = nullptr;
    QStackedWidget* pages_;
    EmptyState* empty_;
    ShotMapView* map_;
    QLabel* raceTitle_;
    RaceView* race_;
    ShotTables* tables_;
    ShotDetail* detail_;
    QLabel* credit_;
    QPushButton* notes_;
};

} // namespace rondo
