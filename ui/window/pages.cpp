#include "ui/window/pages.h"

#include "base/tr.h"
#include "ui/analysis/figures/analysis_page.h"
#include "ui/analysis/shots/shots_page.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/models/detector/align_page.h"
#include "ui/models/detector/detector_page.h"
#include "ui/models/threat/threat_page.h"
#include "ui/models/xg/xg_training_page.h"
#include "ui/report/report_page.h"

#include <QTabWidget>

namespace rondo {
namespace {

/// Makes its content when it is first shown, so that no one click has to build three pages.
template <class Content>
QWidget* madeWhenShown(Workspace& workspace) {
    auto* holder = new QWidget;
    holder->setLayout(makeColumn({}));
    new LazyRefresh(holder, [holder, &workspace] {
        if (holder->layout()->count() == 0)
            holder->layout()->addWidget(new Content(workspace));
    });
    return holder;
}

} // namespace

QString pageTitle(Page page) {
    switch (page) {
    case Page::Library: return Tr::tr("Library", "page");
    case Page::Match: return Tr::tr("Match", "page");
    case Page::Label: return Tr::tr("Label", "page");
    case Page::Analysis: return Tr::tr("Analysis", "page");
    case Page::Shots: return Tr::tr("Shots", "page");
    case Page::Report: return Tr::tr("Report", "page");
    case Page::Models: return Tr::tr("Models", "page");
    }
    return {};
}

QString pageDescription(Page page) {
    switch (page) {
    case Page::Library: return Tr::tr("Open a match, or many");
    case Page::Match: return Tr::tr("Watch the match and its events");
    case Page::Label: return Tr::tr("Label and correct events");
    case Page::Analysis: return Tr::tr("Passing, territory and running");
    case Page::Shots: return Tr::tr("Shots and expected goals");
    case Page::Report: return Tr::tr("Make a PDF report");
    case Page::Models: return Tr::tr("Train and judge models");
    }
    return {};
}

bool needsMatch(Page page) {
    return page == Page::Match || page == Page::Label;
}

QWidget* makePage(Page page, Workspace& workspace, QWidget* parent) {
    if (page == Page::Analysis)
        return new AnalysisPage(workspace, parent);
    if (page == Page::Shots)
        return new ShotsPage(workspace, parent);
    if (page == Page::Report)
        return new ReportPage(workspace, parent);
    auto* models = new QTabWidget(parent);
    models->setAccessibleName(pageTitle(page));
    models->addTab(new DetectorPage(workspace), Tr::tr("Event detector"));
    models->addTab(madeWhenShown<XgTrainingPage>(workspace), Tr::tr("Expected goals"));
    models->addTab(madeWhenShown<ThreatPage>(workspace), Tr::tr("Expected threat"));
    models->addTab(madeWhenShown<AlignPage>(workspace), Tr::tr("Align provider events"));
    return models;
}

} // namespace rondo
