#include "ui/models/detector/results_view.h"

#include "base/format.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/models/detector/mistakes_view.h"
#include "ui/models/detector/score_plots.h"
#include "ui/models/detector/vote_view.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTabWidget>

namespace rondo {

ResultsView::ResultsView(DetectorModels& detectors, const MatchChoice& matches)
    : detectors_(detectors), matches_(matches), lazy_(new LazyRefresh(this, [this] { refresh(); })) {
    addWidget(new EmptyState("chart", tr("Not tested yet"),
                             tr("Tick the matches, then train a model or test the ones above. Their scores on play "
                                "that they have not seen appear here.")));
    connect(&detectors_, &DetectorModels::changed, lazy_, &LazyRefresh::request);
}

void ResultsView::makeTabs() {
    addWidget(tabs_ = new QTabWidget);
    tabs_->setAccessibleName(tr("Results"));
    const auto addTab = [this](const QString& title, const QString& toolTip, QLayout* content) {
        auto* page = new QWidget;
        page->setLayout(content);
        content->setContentsMargins(0, 8, 0, 0);
        const int index = tabs_->addTab(page, title);
        tabs_->setTabToolTip(index, plainToolTip(toolTip));
        return index;
    };
    for (ChartView** chart : {&curves_, &confusion_, &timing_, &comparison_})
        *chart = new ChartView;
    timedKind_ = described(new QComboBox, tr("Type of the timed events"));
    QTableView* scoreTable = makeTable(tr("Scores"));
    scoreTable->setModel(scores_ = new TableModel(this));
    scoreTable->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    addTab(tr("Curves"), tr("Precision against recall, and the models side by side"), makeRow({curves_, comparison_}));
    addTab(
        tr("Scores"), tr("Counts and intervals at several tolerances"),
        makeColumn({scoreTable, makeParagraph(tr("A hit has the same type and player. In brackets: 95% intervals."))}));
    addTab(tr("Confusion"), tr("Which types are taken for which"), makeRow({confusion_}));
    addTab(tr("Timing"), tr("How early or late the hits are"), makeColumn({makeRow({timedKind_, Spring()}), timing_}));
    addTab(tr("Mistakes"), tr("Watch the misses and false alarms"), makeRow({new MistakesView(detectors_)}));
    voteTab_ = addTab(tr("Vote"), tr("The classifiers and weights of a classic model"),
                      makeRow({new VoteView(detectors_, matches_)}));
    connect(timedKind_, &QComboBox::currentIndexChanged, lazy_, &LazyRefresh::request);
}

void ResultsView::refresh() {
    const ModelResults* results = detectors_.current().results.get();
    if (!tabs_ && (results || detectors_.busy()))
        makeTabs();
    setCurrentIndex(results ? 1 : 0);
    if (!results)
        return;
    const Palette& colours = Palette::of(palette());
    fillScoreTable(*results);
    curves_->setPlot(precisionRecallPlot(*results, colours));
    comparison_->setPlot(comparisonPlot(detectors_.models()));
    confusion_->setPlot(confusionPlot(results->confusion, colours));
    offerKinds(*timedKind_, results->counts());
    timing_->setPlot(timingPlot(*results, chosenKind(*timedKind_, results->counts())));
    tabs_->setTabVisible(voteTab_, results->assessment.detector.classicModel());
}

void ResultsView::fillScoreTable(const ModelResults& results) {
    const auto withInterval = [](double value, Interval interval) {
        return tr("%1 (%2–%3)").arg(scoreText(value), scoreText(interval.low), scoreText(interval.high));
    };
    const QLocale numbers;
    QList<QStringList> rows;
    for (const auto& row : results.counts()) {
        for (const auto& [tolerance, table] : results.countsByTolerance) {
            const Counts& counts = table.at(row.first);
            rows << QStringList{row.first.title(),
                                formatSeconds(toSeconds(tolerance), 1),
                                numbers.toString(counts.gold),
                                numbers.toString(counts.hits),
                                numbers.toString(counts.falseAlarms),
                                withInterval(counts.precision(), counts.precisionInterval()),
                                withInterval(counts.recall(), counts.recallInterval()),
                                withInterval(counts.f1(), counts.f1Interval())};
        }
    }
    scores_->reset(
        {tr("Type"), tr("Within"), tr("Gold"), tr("Hits"), tr("False alarms"), tr("Precision"), tr("Recall"), tr("F1")},
        rows);
}

} // namespace rondo
