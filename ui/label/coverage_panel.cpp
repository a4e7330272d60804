#include "ui/label/coverage_panel.h"

#include "match/names.h"
#include "match/span_time.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QStandardItemModel>

namespace rondo {
namespace {

constexpr std::array detectableTypes{EventType::Pass,     EventType::Reception, EventType::Shot, EventType::Clearance,
                                     EventType::Recovery, EventType::Save,      EventType::Out};

QList<QStandardItem*> rowOf(const QStringList& cells) {
    QList<QStandardItem*> row;
    for (const QString& cell : cells)
        row.emplace_back(new QStandardItem(cell))->setEditable(false);
    return row;
}

} // namespace

CoveragePanel::CoveragePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), summary_(makeParagraph({}, TextRole::Heading)),
      share_(described(new QProgressBar, tr("Share that is fully labelled"))), counts_(new QStandardItemModel(this)),
      stretches_(new QStandardItemModel(this)), stretchTable_(makeTable(tr("Marked stretches"))),
      unmark_(makeButton(tr("Unmark"), tr("Remove the mark from the selected stretches; their labels stay"))) {
    counts_->setHorizontalHeaderLabels({tr("Type"), tr("Labels"), tr("In stretches"), tr("Time")});
    stretches_->setHorizontalHeaderLabels({tr("From"), tr("Length"), tr("Marked as")});
    QTableView* countTable = makeTable(tr("Labels of each type"));
    countTable->setToolTip(
        plainToolTip(tr("Untick a type that you do not label, so that models are not taught that it never happens")));
    countTable->setModel(counts_);
    stretchTable_->setModel(stretches_);
    for (QTableView* table : {countTable, stretchTable_})
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    setLayout(makeColumn(
        {summary_, share_,
         makeParagraph(tr("Only fully labelled stretches teach and test a model, since elsewhere no label does not "
                          "mean no event. Press [ where you start, and ] once all up to there is labelled.")),
         countTable, stretchTable_, makeRow({Spring(), unmark_})}));

    auto* refresh = new LazyRefresh(this, [this] {
        showCounts();
        showStretches();
    });
    workspace.onChange(MatchPart::Events | MatchPart::Coverage | MatchPart::Facts, refresh, &LazyRefresh::request);
    connect(counts_, &QStandardItemModel::itemChanged, this, &CoveragePanel::takeVouchedTypes);
    connect(unmark_, &QPushButton::clicked, this, &CoveragePanel::unmarkSelected);
    connect(stretchTable_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this] { unmark_->setEnabled(stretchTable_->selectionModel()->hasSelection()); });
    const auto goTo = [this](const QModelIndex& index) {
        workspace_.playhead().seek(marks_[std::size_t(index.row())].stretch.start());
    };
    connect(stretchTable_, &QTableView::clicked, this, goTo);
    connect(stretchTable_, &QTableView::activated, this, goTo);
}

void CoveragePanel::showCounts() {
    const Match& match = workspace_.match();
    const Stretches usable = match.labelled.without(match.excluded);
    Micros total = 0;
    for (const Period& period : match.periods)
        total += period.span.duration();
    summary_->setText(tr("%1 of %2 fully labelled").arg(formatDuration(usable.duration()), formatDuration(total)));
    share_->setValue(int(100 * usable.duration() / std::max<Micros>(total, 1)));

    std::map<std::pair<EventType, QString>, EventList> byKind;
    for (const EventType type : detectableTypes)
        byKind[{type, {}}];
    for (const Event& event : match.events)
        if (event.confirmed())
            byKind[{event.type, event.type == EventType::Other ? event.code : QString()}].push_back(&event);
    const SpanTimes times(workspace_.match(), {});
    counts_->setRowCount(0);
    for (const auto& [kind, events] : byKind) {
        const auto inStretches =
            std::ranges::count_if(events, [&](const Event* event) { return usable.contains(event->at); });
        const std::optional<SpanTime> time = kind.first == EventType::Other ? times.of(events) : std::nullopt;
        const QList<QStandardItem*> row =
            rowOf({kindTitle({.type = kind.first, .code = kind.second}), QLocale().toString(events.size()),
                   QLocale().toString(inStretches), time ? formatSpanTime(*time) : QString()});
        if (std::ranges::count(detectableTypes, kind.first) > 0) {
            row[0]->setCheckable(true);
            row[0]->setCheckState(
                match.labelledTypes.empty() || match.labelledTypes.contains(kind.first) ? Qt::Checked : Qt::Unchecked);
        }
        counts_->appendRow(row);
    }
}

void CoveragePanel::takeVouchedTypes() {
    std::set<EventType> ticked{EventType::Unclear}; // never empty, which would mean all
    for (std::size_t row = 0; row < detectableTypes.size(); ++row)
        if (counts_->item(int(row))->checkState() == Qt::Checked)
            ticked.insert(detectableTypes[row]);
    if (ticked.size() > detectableTypes.size())
        ticked.clear();
    workspace_.edit(tr("Choose the labelled types"), [&](Match& match) { match.labelledTypes = ticked; });
}

void CoveragePanel::showStretches() {
    const Match& match = workspace_.match();
    stretches_->setRowCount(0);
    marks_.clear();
    for (const Stretch& stretch : match.labelled.without(match.excluded))
        marks_.push_back({stretch, false});
    for (const Stretch& stretch : match.excluded)
        marks_.push_back({stretch, true});
    std::ranges::sort(marks_, {}, &Mark::stretch);
    for (const Mark& mark : marks_)
        stretches_->appendRow(
            rowOf({match.formatMoment(mark.stretch.start(), 0), formatDuration(mark.stretch.duration()),
                   mark.excluded ? tr("Excluded") : tr("Labelled")}));
    stretchTable_->setHidden(marks_.empty());
    unmark_->setHidden(marks_.empty());
    unmark_->setEnabled(false);
}

void CoveragePanel::unmarkSelected() {
    workspace_.edit(tr("Unmark stretch"), [this](Match& match) {
        for (const QModelIndex& index : stretchTable_->selectionModel()->selectedRows()) {
            const Mark& mark = marks_[std::size_t(index.row())];
            (mark.excluded ? match.excluded : match.labelled).remove(mark.stretch);
        }
    });
}

} // namespace rondo
