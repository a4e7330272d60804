#pragma once

#include "ui/models/detector/detector_models.h"

#include <QStackedWidget>

class QComboBox;
class QTabWidget;

namespace rondo {

class ChartView;
class LazyRefresh;
class MatchChoice;
class TableModel;

/// The current model's tables and charts, in tabs.
class ResultsView : public QStackedWidget {
    Q_OBJECT
public:
    ResultsView(DetectorModels& detectors, const MatchChoice& matches);

private:
    void makeTabs();
    void refresh();
    void fillScoreTable(const ModelResults& results);

    DetectorModels& detectors_;
    const MatchChoice& matches_;
    LazyRefresh* lazy_;
    // Made with the first job, as the page would otherwise be slow to show.
    QTabWidget* tabs_ = nullptr;
    TableModel* scores_ = nullptr;
    ChartView* curves_ = nullptr;
    ChartView* confusion_ = nullptr;
    ChartView* timing_ = nullptr;
    QComboBox* timedKind_ = nullptr;
    ChartView* comparison_ = nullptr;
    int voteTab_ = 0;
};

} // namespace rondo
