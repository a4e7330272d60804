#pragma once

#include "document/workspace.h"
#include "ui/analysis/figures/findings.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace rondo {

class FigureGroups;
class FindingsTab;
class PlotView;

/// The filter and the teams' figures, beside maps and tables that follow the filter and lead back to the events.
class AnalysisPage : public QWidget {
    Q_OBJECT
public:
    explicit AnalysisPage(Workspace& workspace, QWidget* parent = nullptr);

private:
    void recount();
    void showFindings(FindingsPtr findings);
    void showTeamFigures();

    Workspace& workspace_;
    FigureGroups* groups_;
    PlotView* figures_;
    QPushButton* watch_;
    QLabel* credit_;
    std::vector<FindingsTab*> tabs_;
    AnalysisPtr analysis_; ///< of the match as it is; null after an edit
    FindingsPtr findings_;
};

} // namespace rondo
