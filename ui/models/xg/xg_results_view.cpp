#include "ui/models/xg/xg_results_view.h"

#include "ui/common/charts/chart_view.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/models/xg/xg_plots.h"

#include <QHeaderView>
#include <QTabWidget>

namespace rondo {

XgResultsView::XgResultsView()
    : refresh_(new LazyRefresh(this, [this] { refresh(); })), verdict_(makeParagraph({}, TextRole::Body)),
      summary_(makeParagraph()), scores_(new TableModel(this)), table_(makeTable(tr("Scores"))), tabs_(new QTabWidget) {
    verdict_->setObjectName("xgVerdict");
    table_->setModel(scores_);
    table_->setToolTip(
        plainToolTip(tr("Lower is better for log loss, Brier and calibration error. Accuracy says little: "
                        "calling every shot a miss already reaches the base rate's.")));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    tabs_->setAccessibleName(tr("Charts"));
    const std::array titles{tr("Learning"), tr("ROC and precision"), tr("Reliability"), tr("SHAP values")};
    for (std::size_t tab = 0; tab < titles.size(); ++tab) {
        charts_[tab] = {new ChartView, new ChartView};
        auto* page = new QWidget;
        page->setLayout(makeRow({charts_[tab][0], charts_[tab][1]}));
        tabs_->addTab(page, titles[tab]);
    }
    QVBoxLayout* column = makeColumn({verdict_, table_, summary_, tabs_});
    column->setStretchFactor(tabs_, 1);
    setLayout(column);
    clear();
}

void XgResultsView::clear() {
    losses_.clear();
    setStudy(nullptr);
}

void XgResultsView::addLosses(const std::vector<XgLoss>& losses) {
    losses_.insert(losses_.end(), losses.begin(), losses.end());
    if (!losses.empty())
        refresh_->request();
}

void XgResultsView::setStudy(std::shared_ptr<const XgStudy> study) {
    study_ = std::move(study);
    const bool scored = study_ && study_->evaluation;
    tabs_->setTabVisible(Learning, !study_ || !losses_.empty());
    tabs_->setTabVisible(Ranking, scored);
    tabs_->setTabVisible(Reliability, scored);
    tabs_->setTabVisible(Shap, study_ != nullptr);
    tabs_->setCurrentIndex(!study_ ? Learning : scored ? Reliability : Shap);
    showScores();
    refresh_->request();
}

void XgResultsView::showScores() {
    table_->setVisible(study_ && study_->evaluation);
    summary_->setVisible(study_ != nullptr);
    verdict_->setText(study_ && study_->evaluation ? study_->evaluation->verdict() : QString());
    verdict_->setVisible(!verdict_->text().isEmpty());
    if (!study_)
        return;
    QStringList lines{study_->model->describe()};
    if (const std::optional<XgEvaluation>& evaluation = study_->evaluation) {
        const std::vector<QStringList> rows = evaluation->table(locale());
        scores_->reset(rows.front(), {rows.begin() + 1, rows.end()});
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Fixed);
        table_->resizeColumnToContents(0);
        table_->setColumnWidth(0, table_->columnWidth(0) + 16);
        table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() + table_->verticalHeader()->length() +
                               2 * table_->frameWidth());
        lines << evaluation->summary().join(' ');
    } else {
        lines << tr(
            "No match was held out, so there are no scores, and nothing says that it is better than the model in use.");
    }
    summary_->setText((lines << study_->model->credit()).join('\n').trimmed());
}

void XgResultsView::refresh() {
    const Palette& colours = Palette::of(palette());
    const auto show = [this](Tab tab, const std::vector<Plot>& plots) {
        for (std::size_t side = 0; side < 2; ++side) {
            Plot plot = side < plots.size() ? plots[side] : Plot();
            plot.credit = study_ ? study_->model->credit() : QString();
            charts_[tab][side]->setVisible(side < plots.size());
            charts_[tab][side]->setPlot(std::move(plot));
        }
    };
    show(Learning, lossPlots(losses_, colours));
    if (!study_)
        return;
    show(Shap, {importancePlot(study_->importances), beeswarmPlot(study_->importances, colours)});
    if (const std::optional<XgEvaluation>& evaluation = study_->evaluation) {
        show(Ranking, {rocPlot(*evaluation), precisionRecallPlot(*evaluation)});
        show(Reliability,
             {reliabilityPlot(*evaluation,
                              study_->model->calibration ? tr("Before and after calibration") : tr("Reliability"),
                              {"model", "uncalibrated", "provider"}),
              reliabilityPlot(*evaluation, tr("With fields hidden, as on tracking data"),
                              {"as_on_tracking", "place_only"})});
    }
}

} // namespace rondo
