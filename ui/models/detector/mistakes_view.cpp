#include "ui/models/detector/mistakes_view.h"

#include "base/tr.h"
#include "match/counted_events.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QHeaderView>

namespace rondo {
namespace {

enum MistakeSort { BothSorts, MissesOnly, FalseAlarmsOnly };

QString mistakeCell(const Mistake& mistake, const MatchSetup& match, const QString& matchName, int column) {
    const Event& event = mistake.event;
    switch (column) {
    case 0: return match.formatMoment(event.at);
    case 1: return mistake.isMiss ? Tr::tr("Miss") : Tr::tr("False alarm");
    case 2: return mistake.kind.title();
    case 3: return match.teamName(event.team);
    case 4: return match.playerName(event.playerKey());
    case 5: return event.confidence && !mistake.isMiss ? scoreText(*event.confidence) : QString();
    default: return matchName;
    }
}

} // namespace

void offerKinds(QComboBox& box, const CountTable& kinds) {
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentText();
    box.clear();
    box.addItem(Tr::tr("All types"));
    for (const auto& [kind, counts] : kinds)
        box.addItem(kind.title());
    box.setCurrentText(chosen);
    box.setSizeAdjustPolicy(QComboBox::AdjustToContents);
}

std::optional<ScoredKind> chosenKind(const QComboBox& box, const CountTable& kinds) {
    return box.currentIndex() > 0 ? std::optional(std::next(kinds.begin(), box.currentIndex() - 1)->first)
                                  : std::nullopt;
}

MistakesView::MistakesView(DetectorModels& detectors)
    : detectors_(detectors), kind_(described(new QComboBox, tr("Type of the mistakes"))),
      sort_(described(new QComboBox, tr("Misses or false alarms"))), model_(new TableModel(this)),
      table_(makeTable(tr("Mistakes"))) {
    sort_->addItems({tr("Misses and false alarms"), tr("Misses"), tr("False alarms")});
    table_->setModel(model_);
    table_->setToolTip(plainToolTip(tr("Click a mistake, or press Enter, to play it")));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultSectionSize(115);
    setLayout(makeColumn(
        {makeRow({kind_, sort_, Spring(), makeLabel(tr("Click one to play it."), TextRole::Muted)}), table_}));

    connect(table_, &QTableView::clicked, this, &MistakesView::play);
    connect(table_, &QTableView::activated, this, &MistakesView::play);
    const auto playOnceOpen = [this] {
        playAwaited();
        awaited_.reset();
    };
    connect(&detectors_.workspace(), &Workspace::matchReplaced, this, playOnceOpen, Qt::QueuedConnection);
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&detectors_, &DetectorModels::changed, lazy, &LazyRefresh::request);
    for (QComboBox* box : {kind_, sort_})
        connect(box, &QComboBox::currentIndexChanged, lazy, &LazyRefresh::request);
}

void MistakesView::refresh() {
    const std::shared_ptr<const ModelResults>& results = detectors_.current().results;
    if (!results)
        return;
    offerKinds(*kind_, results->counts());
    const std::optional<ScoredKind> kind = chosenKind(*kind_, results->counts());
    std::vector<const Mistake*> rows;
    for (const Mistake& mistake : results->mistakes)
        if ((!kind || mistake.kind == *kind) &&
            sort_->currentIndex() != (mistake.isMiss ? FalseAlarmsOnly : MissesOnly))
            rows.push_back(&mistake);
    if (results == shown_ && rows == rows_)
        return;
    shown_ = results;
    rows_ = rows;
    model_->reset({tr("Time"), tr("Mistake"), tr("Type"), tr("Team"), tr("Player"), tr("Confidence"), tr("Match")},
                  int(rows.size()), [results, rows, matches = detectors_.testedMatches()](int row, int column) {
                      const Mistake& mistake = *rows[std::size_t(row)];
                      return mistakeCell(mistake, matches[mistake.trial].setup,
                                         results->assessment.trials[mistake.trial].name, column);
                  });
}

void MistakesView::play(const QModelIndex& index) {
    if (shown_ != detectors_.current().results)
        return;
    const Mistake& mistake = *rows_[std::size_t(index.row())];
    const TestedMatch& match = detectors_.testedMatches()[mistake.trial];
    awaited_ = {match.identity, mistake};
    if (playAwaited())
        awaited_.reset();
    else if (match.paths.isEmpty())
        emit detectors_.workspace().noticed(tr("That match is no longer open."));
    else
        emit detectors_.workspace().openRequested(match.paths);
}

bool MistakesView::playAwaited() {
    Workspace& workspace = detectors_.workspace();
    if (!awaited_ || awaited_->first.partOf(workspace.match()).empty())
        return false;
    Mistake& mistake = awaited_->second;
    Event& event = mistake.event;
    const auto same = std::ranges::find_if(workspace.match().events, [&](const Event& other) {
        return other.at == event.at && other.source == event.source && sameOccurrence(other, event);
    });
    event.id = same == workspace.match().events.end() ? 0 : same->id;
    workspace.watchEvents({&event});
    const Match& match = workspace.match();
    emit workspace.noticed((mistake.isMiss ? tr("Missed at %1: %2, %3") : tr("False alarm at %1: %2, %3"))
                               .arg(match.formatMoment(event.at), mistake.kind.title(),
                                    match.teamName(event.team) + ' ' + match.playerName(event.playerKey())));
    return true;
}

} // namespace rondo
