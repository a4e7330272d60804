#pragma once

#include "ui/models/model_bench.h"

#include <QStackedWidget>

class QComboBox;
class QTabWidget;
class QTableView;

namespace rondo {

class ChartView;
class MatchChoice;
class TextTableModel;

/// The current model's tables and charts, in tabs.
class ResultsView : public QStackedWidget {
    Q_OBJECT
public:
    ResultsView(ModelBench& bench, const MatchChoice& matches);

private:
    void refresh();
    void fillScoreTable(const ModelResults& results);

    ModelBench& bench_;
    QTabWidget* tabs_;
    TextTableModel* scores_;
    QTableView* scoreTable_;
    ChartView* curves_;
    ChartView* confusion_;
    ChartView* timing_;
    QComboBox* timedKind_;
    ChartView* comparison_;
    int voteTab_ = 0;
};

} // namespace rondo
