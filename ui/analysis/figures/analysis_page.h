#pragma once

#include "document/workspace.h"
#include "ui/analysis/figures/findings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace rondo {

class EmptyState;
class FigureGroups;
class FindingsTab;
class PlotView;

/// The filter and the teams' figures, beside maps and tables that follow the filter and lead back to the events.
/// For a set of matches, it shows the views of ui/analysis/sets in their place.
class AnalysisPage : public QWidget {
    Q_OBJECT
public:
    explicit AnalysisPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    void addMatchViews();
    void showChosen();
    void recount();
    void showFindings(FindingsPtr findings);
    void showTeamFigures();

    Workspace& workspace_;
    FigureGroups* groups_;
    PlotView* figures_;
    QPushButton* watch_;
    QLabel* credit_;
    std::vector<FindingsTab*> tabs_;
    QWidget* side_ = nullptr;
    QStackedWidget* sides_; ///< for the open match, and once it is needed for a set; likewise the views
    QStackedWidget* views_;
    EmptyState* empty_;
    AnalysisPtr analysis_; ///< of the match as it is; null after an edit
    FindingsPtr findings_;
};

} // namespace rondo
