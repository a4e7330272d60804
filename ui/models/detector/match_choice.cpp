#include "ui/models/detector/match_choice.h"

#include "document/chosen_matches.h"
#include "library/open/open_match.h"
#include "library/open/resolve.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QHash>
#include <QHeaderView>
#include <QSpinBox>
#include <QStandardItemModel>

namespace rondo {
namespace {

enum MatchColumn { NameColumn, TrainColumn, TestColumn };

QStandardItem* tickItem(bool isTicked, const QString& toolTip) {
    auto* item = new QStandardItem;
    item->setCheckable(true);
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    item->setToolTip(plainToolTip(toolTip));
    item->setAccessibleText(toolTip);
    return item;
}

} // namespace

MatchChoice::MatchChoice(Workspace& workspace)
    : workspace_(workspace), model_(new QStandardItemModel(0, 3, this)),
      heldOut_(described(new QSpinBox, tr("Held-out share"),
                         tr("Of a match that both trains and tests, this last share of the labelled play only tests"))),
      advice_(makeParagraph()) {
    model_->setHorizontalHeaderLabels({tr("Match"), tr("Train"), tr("Test")});
    QTableView* table = makeTable(tr("Matches to train and test on"));
    table->setModel(model_);
    table->setToolTip(plainToolTip(tr("Tick with a click or with Space")));
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    table->setMinimumHeight(80);
    heldOut_->setRange(5, 95);
    heldOut_->setSingleStep(5);
    heldOut_->setValue(30);
    heldOut_->setSuffix(QLocale().percent());
    QToolButton* add = makeToolButton("add", tr("Add labelled matches from a folder"));
    setLayout(makeColumn({makeRow({makeLabel(tr("Matches"), TextRole::Heading), Spring(), add}), table,
                          makeRow({makeLabel(tr("Hold out the last")), Spring(), heldOut_}), advice_}));

    connect(add, &QToolButton::clicked, this, &MatchChoice::addToLibrary);
    connect(model_, &QStandardItemModel::itemChanged, this, &MatchChoice::describeChoice);
    connect(heldOut_, &QSpinBox::valueChanged, this, &MatchChoice::describeChoice);
    auto* lazy = new LazyRefresh(this, [this] { fillTable(); });
    workspace_.onChange(playParts, lazy, &LazyRefresh::request);
    connect(&workspace_.library(), &Library::changed, lazy, &LazyRefresh::request);
    connect(&workspace_.matches(), &ChosenMatches::indexChanged, lazy, &LazyRefresh::request);
    connect(&workspace_, &Workspace::matchReplaced, this, [this] {
        if (!rows_.empty() && rows_.front().paths.isEmpty())
            rows_.front().title.clear(); // its ticks were meant for the match before
    });
}

ChosenPlay MatchChoice::play() const {
    ChosenPlay play{{.heldOutShare = heldOut_->value() / 100.0}};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const auto isTicked = [&](int column) { return model_->item(int(row), column)->checkState() == Qt::Checked; };
        const QStringList& paths = rows_[row].paths;
        const auto open = [paths, match = paths.isEmpty() ? workspace_.snapshot() : nullptr](const Progress& progress) {
            return match ? match : countMatch(openMatch(paths, {}, progress));
        };
        play.split.matches.push_back({rows_[row].title, open, isTicked(TrainColumn), isTicked(TestColumn)});
        const QString openPath = workspace_.document().path();
        play.paths.push_back(paths.isEmpty() && !openPath.isEmpty() ? QStringList{openPath} : paths);
    }
    return play;
}

void MatchChoice::fillTable() {
    const Match& match = workspace_.match();
    const std::vector<MatchRole> before = play().split.matches;
    const std::vector<LibraryEntry> rowsBefore = std::exchange(rows_, {});
    if (match.tracking && !goldOf(match).empty())
        rows_.push_back({tr("%1 (open)").arg(match.displayTitle())});
    // An entry that is not indexed yet is listed until it turns out to have no tracking.
    const IndexPtr index = workspace_.matches().index();
    QHash<QStringList, bool> isTracked;
    for (const IndexedMatch* indexed : index->matches())
        isTracked[indexed->paths] |= indexed->hasTracking;
    for (const LibraryEntry& entry : workspace_.library().entries())
        if (entry.paths != QStringList{workspace_.document().path()} && isTracked.value(entry.paths, true))
            rows_.push_back(entry);

    if (rows_ != rowsBefore) {
        model_->setRowCount(0);
        for (const LibraryEntry& row : rows_) {
            const auto old = std::size_t(std::ranges::find(rowsBefore, row) - rowsBefore.begin());
            const bool isOpen = row.paths.isEmpty();
            auto* name = new QStandardItem(row.title);
            name->setToolTip(plainToolTip((QStringList{row.title} + row.paths).join('\n')));
            model_->appendRow({name, tickItem(old < before.size() ? before[old].trains : isOpen, tr("Train on it")),
                               tickItem(old < before.size() ? before[old].tests : isOpen, tr("Test on it"))});
        }
    }
    describeChoice();
}

void MatchChoice::describeChoice() {
    const Match& match = workspace_.match();
    const PlaySplit split = play().split;
    const auto doesBoth = [](const MatchRole& role) { return role.trains && role.tests; };
    heldOut_->setEnabled(std::ranges::any_of(split.matches, doesBoth));
    if (rows_.empty() || !rows_.front().paths.isEmpty()) {
        advice_->setText(match.tracking ? tr("To learn from the open match, label a few minutes on the Label page and "
                                             "mark them as fully labelled.")
                                        : tr("A match needs tracking, and labels or a provider’s events."));
    } else {
        const Micros labelled = goldOf(match).stretches.duration();
        const auto tested = Micros(double(labelled) * split.heldOutShare);
        advice_->setText(doesBoth(split.matches.front())
                             ? tr("The open match trains with %1 and tests with %2 of play.")
                                   .arg(formatDuration(labelled - tested), formatDuration(tested))
                             : tr("The open match has %1 of labelled play.").arg(formatDuration(labelled)));
    }
    emit changed();
}

void MatchChoice::addToLibrary() {
    const QString folder = askFolder(this, tr("Add labelled matches"));
    if (folder.isEmpty())
        return;
    workspace_.jobs().run(
        {.title = tr("Looking for matches"), .outlivesMatch = true}, this,
        [folder](const Progress& progress) { return listMatches({folder}, progress); },
        [this](const std::vector<ListedMatch>& matches) {
            std::vector<LibraryEntry> entries;
            for (const ListedMatch& match : matches)
                entries.push_back({match.name, match.paths});
            workspace_.library().add(entries);
            emit workspace_.noticed(tr("Matches added to the library: %L1.").arg(entries.size()));
        });
}

} // namespace rondo
