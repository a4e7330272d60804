#include "ui/analysis/figures/analysis_page.h"

#include "ui/analysis/credit_line.h"
#include "ui/analysis/figures/boards.h"
#include "ui/analysis/figures/figure_groups.h"
#include "ui/analysis/figures/findings_tab.h"
#include "ui/analysis/figures/plot_view.h"
#include "ui/analysis/sets/set_tab.h"
#include "ui/common/empty_state.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_panel.h"
#include "ui/match/filter/set_chooser.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>

namespace rondo {

AnalysisPage::AnalysisPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), groups_(described(new FigureGroups, tr("Group of team figures"))),
      figures_(new PlotView(workspace, tr("Team figures"))),
      watch_(
          makePrimaryButton(tr("Watch these events"), tr("Play all events that pass the filter, one after another"))),
      credit_(makeCreditLine()), tabs_{makeOverviewTab(workspace), makeTacticsTab(workspace),
                                       makeSequencesTab(workspace), makePlayersTab(workspace),
                                       makeMatrixTab(workspace)},
      sides_(new QStackedWidget), views_(new QStackedWidget), empty_(new EmptyState("chart", {}, {})) {
    groups_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    groups_->setMinimumContentsLength(4);
    groups_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* scroll = new QScrollArea;
    scroll->setWidget(figures_);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    // From the outside in; see makeCard().
    QVBoxLayout* controls = makeColumn({});
    side_ = makeCard(controls, 8);
    side_->setFixedWidth(362);
    QHBoxLayout* row = makeRow({side_, makeCard(makeColumn({views_}), 8)});
    row->setContentsMargins(8, 8, 8, 8);
    row->setSpacing(8);
    setLayout(row);
    controls->addWidget(new SetChooser(workspace, Qt::Vertical));
    controls->addWidget(new FilterPanel(workspace, FilterUse::ChosenMatches, side_));
    controls->addWidget(sides_, 1000);
    controls->addStretch(1);
    auto* ofMatch = new QWidget;
    sides_->addWidget(ofMatch);
    ofMatch->setLayout(makeColumn({makeRow({watch_, groups_}), scroll}));
    addMatchViews();
    views_->addWidget(empty_);
    showFindings(nullptr);

    auto* lazy = new LazyRefresh(this, [this] { recount(); });
    const auto forget = [this, lazy] {
        workspace_.jobs().cancel("analysis");
        analysis_.reset();
        lazy->request();
    };
    workspace.onChange(playParts, this, forget);
    connect(&workspace, &Workspace::modelsChanged, this, forget);
    connect(&workspace, &Workspace::matchReplaced, this, [this] { showFindings(nullptr); });
    connect(&workspace, &Workspace::filterChanged, lazy, &LazyRefresh::request);
    connect(&workspace.matches(), &ChosenMatches::choiceChanged, lazy, &LazyRefresh::request);
    auto* chosen = new LazyRefresh(this, [this] { showChosen(); });
    connect(&workspace.matches(), &ChosenMatches::setChanged, chosen, &LazyRefresh::request);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, chosen, &LazyRefresh::request);
    connect(groups_, &QComboBox::currentIndexChanged, this, &AnalysisPage::showTeamFigures);
    connect(watch_, &QPushButton::clicked, this, [this] { workspace_.watchEvents(findings_->events); });
}

void AnalysisPage::addMatchViews() {
    auto* views = new QWidget;
    views_->addWidget(views);
    auto* tabs = new QTabWidget;
    QVBoxLayout* column = makeColumn({tabs, credit_});
    column->setStretch(0, 1);
    views->setLayout(column);
    tabs->setAccessibleName(tr("Analysis views"));
    const std::array<std::pair<QString, QString>, 5> titles{
        {{tr("Overview"), tr("What stood out, in a few sentences")},
         {tr("Tactics"), tr("Phases, shape, passing, pressing, set pieces and load")},
         {tr("Sequences"), tr("Passing moves that end in a shot")},
         {tr("Players"), tr("Each player's figures and running")},
         {tr("Matrix"), tr("Types or codes against players or labels")}}};
    for (std::size_t index = 0; index < titles.size(); ++index) {
        tabs->addTab(tabs_[index], titles[index].first);
        tabs->setTabToolTip(int(index), titles[index].second);
    }
}

void AnalysisPage::showChosen() {
    const ChosenMatches& matches = workspace_.matches();
    const bool ofSet = matches.choice().has_value();
    const bool isEmpty = ofSet ? matches.set().members.empty() : !workspace_.hasMatch();
    if (ofSet && sides_->count() == 1) {
        sides_->addWidget(makeMemberList(workspace_));
        views_->insertWidget(1, makeSetViews(workspace_, views_));
    }
    if (matches.isIndexing())
        empty_->setText(tr("Reading the library…"), tr("Each match is read once. The top bar shows how far that is."));
    else if (ofSet)
        empty_->setText(tr("No match fits"), tr("Choose other matches on the left."));
    else
        empty_->setText(tr("No match is open"), tr("Open a match, or add a folder of them on the Library page."));
    sides_->setCurrentIndex(ofSet ? 1 : 0);
    sides_->setHidden(isEmpty);
    side_->setHidden(!ofSet && isEmpty && matches.index()->matches().empty());
    views_->setCurrentIndex(isEmpty ? views_->indexOf(empty_) : ofSet ? 1 : 0);
}

void AnalysisPage::recount() {
    if (!workspace_.hasMatch() || workspace_.matches().choice())
        return;
    const auto count = [known = analysis_, match = workspace_.snapshot(), filter = workspace_.filter(),
                        model = workspace_.xgModelPath()](const Progress&) {
        return std::make_shared<const Findings>(known ? known : analyse(match, XgModel::load(model)), filter);
    };
    workspace_.jobs().run({.key = "analysis"}, this, count, [this](FindingsPtr findings) {
        analysis_ = findings->analysis;
        showFindings(std::move(findings));
    });
}

void AnalysisPage::showTeamFigures() {
    const Figures known = findings_ ? findings_->figures.forTeams() : Figures();
    groups_->offer(known);
    groups_->setHidden(known.empty());
    // A filter for fouls leaves no key figure.
    const Figures shown = groups_->figures().empty() ? known : groups_->figures();
    figures_->setMinimumHeight(figureRowHeight * int(shown.size() + 1));
    figures_->setPlot(shown.empty() ? nullptr : findings_,
                      [shown](Canvas& canvas, const QRectF& area, const Findings& findings) {
                          paintFiguresBoard(canvas, area, findings, shown);
                      });
}

void AnalysisPage::showFindings(FindingsPtr findings) {
    findings_ = std::move(findings);
    const std::size_t count = findings_ ? findings_->events.size() : 0;
    watch_->setVisible(findings_ && findings_->filter != Filter());
    watch_->setEnabled(count > 0);
    watch_->setText(count == 0   ? tr("No events to watch")
                    : count == 1 ? tr("Watch this event")
                                 : tr("Watch these %L1 events").arg(count));
    showTeamFigures();
    const bool showsXg = findings_ && std::ranges::any_of(findings_->figures.teams, [](const Tally& team) {
                             return team.value(Figure::Xg) > 0 || team.value(Figure::XgAssisted) > 0;
                         });
    credit_->setText(!findings_
                         ? QString()
                         : modelCredits({&findings_->analysis->shots, showsXg ? 1U : 0U}, *findings_->analysis->xgModel,
                                        !findings_->figures.forTeams({figureWithKey("xt")}).empty()));

    for (FindingsTab* tab : tabs_)
        tab->setFindings(findings_);
}

} // namespace rondo
