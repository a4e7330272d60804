#pragma once

#include "document/workspace.h"
#include "library/sets/shown_shots.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace rondo {

class EmptyState;
class LazyRefresh;
class RaceView;
class ShotDetail;
class ShotMapView;
class ShotTables;

/// The shots of the chosen matches: map, race, tables, and one shot explained.
class ShotsPage : public QWidget {
    Q_OBJECT
public:
    explicit ShotsPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    QLayout* makeHeader();
    void addContent();
    void addFilter();
    void addDetail();
    void gather();
    void showShots(const ShownShotsPtr& shots);
    void showHeadline();
    void showNotes();
    void showNothing(const QString& title, const QString& advice);
    void select(std::optional<ShotIndex> shot);
    void pick(ShotIndex shot);
    void followWorkspace();
    void watch(const std::vector<ShotIndex>& shots);
    void exportShots();

    Workspace& workspace_;
    LazyRefresh* lazy_;
    ShownShotsPtr shots_;
    std::optional<ShotIndex> selected_;
    QStackedWidget* detailPages_ = nullptr;
    QLabel* headline_ = nullptr;
    QLabel* totals_ = nullptr;
    QPushButton* export_ = nullptr;
    QStackedWidget* pages_;
    EmptyState* empty_;
    ShotMapView* map_;
    QLabel* raceTitle_;
    RaceView* race_;
    QLabel* raceNote_;
    ShotTables* tables_;
    ShotDetail* detail_;
    QLabel* credit_;
    QPushButton* notes_;
};

} // namespace rondo
