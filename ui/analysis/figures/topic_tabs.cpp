#include "base/tr.h"
#include "render/plots/topics.h"
#include "ui/analysis/figures/findings_tab.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/common/widgets.h"

#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>

namespace rondo {
namespace {

Panel advicePanel(const QString& advice) {
    return {{},
            {},
            [](double, double em) { return 12 * em; },
            [advice](Canvas& canvas, const QRectF& area) {
                paintText(canvas.painter, area, advice,
                          {canvas.em, canvas.palette.mutedText, QFont::Normal, Qt::AlignHCenter});
            }};
}

/// `panels`, or where there are none a sentence that says why.
Panels orWhyNot(Panels panels, const Findings& findings) {
    if (!panels.empty())
        return panels;
    QString why = Tr::tr("Nothing of this passes the filter.");
    if (findings.match().events.empty())
        why = findings.match().tracking ? Tr::tr("This match has no events yet. Choose Detect events in the menu.")
                                        : Tr::tr("This match has no events yet. Add some on the Label page.");
    else if (findings.filter == Filter())
        why = Tr::tr("The data of this match has none of this, or shows too little of the play.");
    return {advicePanel(why)};
}

class OverviewTab : public FindingsTab {
public:
    explicit OverviewTab(Workspace& workspace)
        : FindingsTab(workspace), plot_(new PlotView(workspace, Tr::tr("What stood out"))) {
        setLayout(makeColumn({scrolledPlot(plot_)}));
    }

private:
    void refresh() override {
        plot_->setPanels(findings(), [](const Findings& shown) {
            Panels panels = overviewPanels(shown.facts(), shown.filter, shown.figures);
            if (!panels.empty() &&
                std::ranges::none_of(shown.match().events, [](const Event& event) { return event.place.known(); }))
                panels.push_back(
                    advicePanel(Tr::tr("For maps and xG, give events a team and a place on the Label page.")));
            return orWhyNot(std::move(panels), shown);
        });
    }

    PlotView* plot_;
};

class TacticsTab : public FindingsTab {
public:
    explicit TacticsTab(Workspace& workspace)
        : FindingsTab(workspace), topics_(described(new QListWidget, Tr::tr("Topics"), Tr::tr("What to look at"))),
          question_(makeLabel({}, TextRole::Muted)), plot_(new PlotView(workspace, Tr::tr("The topic's plots"))),
          scroll_(scrolledPlot(plot_)) {
        for (const Named<Topic>& topic : allNamed<Topic>()) {
            auto* item = new QListWidgetItem(titleOf(topic.value), topics_);
            item->setToolTip(questionOf(topic.value));
            item->setSizeHint({0, 30});
        }
        topics_->setCurrentRow(0);
        topics_->setFrameShape(QFrame::NoFrame);
        topics_->setFixedWidth(136);
        topics_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        QHBoxLayout* row = makeRow({topics_, makeColumn({question_, scroll_})});
        row->setSpacing(14);
        setLayout(row);
        connect(topics_, &QListWidget::currentRowChanged, this, [this] {
            scroll_->verticalScrollBar()->setValue(0);
            requestRefresh();
        });
    }

private:
    void refresh() override {
        const bool isTracked = findings() && findings()->match().tracking;
        const auto chosen = Topic(std::max(0, topics_->currentRow()));
        const Topic topic = findings() && needsTracking(chosen) && !isTracked ? Topic::Phases : chosen;
        const QSignalBlocker quiet(topics_);
        topics_->setCurrentRow(int(topic));
        for (const Named<Topic>& listed : allNamed<Topic>())
            topics_->setRowHidden(int(listed.value), findings() && needsTracking(listed.value) && !isTracked);
        question_->setText(questionOf(topic));
        plot_->setPanels(findings(), [topic](const Findings& shown) {
            return orWhyNot(panelsOf(topic, shown.facts(), shown.filter, shown.figures), shown);
        });
    }

    QListWidget* topics_;
    QLabel* question_;
    PlotView* plot_;
    QScrollArea* scroll_;
};

} // namespace

FindingsTab* makeOverviewTab(Workspace& workspace) {
    return new OverviewTab(workspace);
}

FindingsTab* makeTacticsTab(Workspace& workspace) {
    return new TacticsTab(workspace);
}

} // namespace rondo
