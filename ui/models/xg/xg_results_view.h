#pragma once

#include "analysis/xg/xg_study.h"

#include <QWidget>

class QLabel;
class QTabWidget;
class QTableView;

namespace rondo {

class ChartView;
class LazyRefresh;
class TableModel;

/// Loss curves while a model trains; then its scores, curves and SHAP values.
class XgResultsView : public QWidget {
    Q_OBJECT
public:
    XgResultsView();

    /// Forgets everything, and brings the loss curves forward.
    void clear();
    void addLosses(const std::vector<XgLoss>& losses);
    void setStudy(std::shared_ptr<const XgStudy> study);

private:
    enum Tab { Learning, Ranking, Reliability, Shap, TabCount };

    void refresh();
    void showScores();

    std::vector<XgLoss> losses_;
    std::shared_ptr<const XgStudy> study_;
    LazyRefresh* refresh_;
    QLabel* verdict_;
    QLabel* summary_;
    TableModel* scores_;
    QTableView* table_;
    QTabWidget* tabs_;
    std::array<std::array<ChartView*, 2>, TabCount> charts_{};
};

} // namespace rondo
