#include "ui/library/match_list.h"

#include "base/error.h"
#include "document/chosen_matches.h"
#include "library/projects/stored_matches.h"
#include "ui/common/cell_table.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/library/join_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSet>
#include <QTableView>

namespace rondo {

MatchList::MatchList(Workspace& workspace, QLayout* adding, QWidget* parent)
    : QWidget(parent), workspace_(workspace), rows_(std::make_shared<const std::vector<LibraryRow>>()),
      table_(new CellTable(tr("Your matches"))) {
    auto* search = described(new QLineEdit, tr("Search"), tr("Find a team, a competition, a date or a file"));
    search->setPlaceholderText(tr("Search"));
    search->setClearButtonEnabled(true);
    search->setMinimumWidth(220);
    QTableView& view = table_->view();
    view.verticalHeader()->setDefaultSectionSize(28);
    view.horizontalHeader()->setMaximumSectionSize(210);
    QHBoxLayout* row =
        makeRow({makeSide(), makeCard(makeColumn({makeRow({search, Spring(), adding}), table_, makeFooter()}), 10)});
    row->setContentsMargins(8, 8, 8, 8);
    row->setSpacing(8);
    setLayout(row);

    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        table_->search(text);
        showSelection();
    });
    connect(table_, &CellTable::selectionChanged, this, &MatchList::showSelection);
    connect(&view, &QTableView::activated, open_, &QPushButton::click);
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace.library(), &Library::changed, lazy, &LazyRefresh::request);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, lazy, &LazyRefresh::request);
    workspace.onChange(playParts | MatchPart::Videos, lazy, &LazyRefresh::request);
}

QWidget* MatchList::makeSide() {
    grouping_ = described(new QComboBox, tr("Group by"), tr("List the matches by competition, team or month"));
    grouping_->addItems({tr("By competition"), tr("By team"), tr("By month")});
    groupList_ = described(new QListWidget, tr("Groups"), tr("Show only the matches of one group"));
    groupList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    groupList_->setTextElideMode(Qt::ElideMiddle);
    ownTeam_ = described(new QComboBox, tr("Our team"), tr("Your club's team, with which Analysis starts"));
    ownTeam_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ownTeam_->setMaxVisibleItems(24);
    QPushButton* join =
        makeButton(tr("Join or split…"), tr("Say which teams or players are the same across matches"), "link");
    QPushButton* again = makeButton(tr("Index again"), tr("Read every match of the library again"), "redo");
    connect(grouping_, &QComboBox::currentIndexChanged, this, [this] {
        groups_.clear();
        refresh();
    });
    connect(groupList_, &QListWidget::currentRowChanged, this, &MatchList::showRows);
    connect(ownTeam_, &QComboBox::activated, this, &MatchList::chooseOwnTeam);
    connect(join, &QPushButton::clicked, this, [this] { (new JoinDialog(workspace_, this))->open(); });
    connect(again, &QPushButton::clicked, this, [this] {
        workspace_.matches().refresh(true);
        showSelection();
    });
    QFrame* card = makeCard(
        makeColumn({grouping_, groupList_, makeLabel(tr("Our team"), TextRole::Muted), ownTeam_, join, again}));
    card->setFixedWidth(250);
    return card;
}

QLayout* MatchList::makeFooter() {
    status_ = makeLabel({}, TextRole::Muted);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remove_ = makeButton(tr("Remove"), tr("Take the selected matches out of the library"));
    analyse_ =
        makeButton(tr("Analyse"), tr("Take this group, or several selected matches, to the Analysis page"), "chart");
    open_ = makePrimaryButton(tr("Open"), tr("Open the selected match"));
    connect(remove_, &QPushButton::clicked, this, &MatchList::removeSelected);
    connect(analyse_, &QPushButton::clicked, this, &MatchList::analyse);
    connect(open_, &QPushButton::clicked, this,
            [this] { open((*rows_)[std::size_t(table_->selectedItems().front())]); });
    QHBoxLayout* footer = makeRow({status_, remove_, analyse_, open_});
    footer->setStretch(0, 1);
    return footer;
}

void MatchList::refresh() {
    const IndexPtr before = std::exchange(index_, workspace_.matches().index()); // the old rows point into it
    showGroups();
    showOwnTeam();
    showRows();
}

void MatchList::showGroups() {
    const SetChoice chosen = groups_.empty() ? SetChoice() : groups_[std::size_t(groupList_->currentRow())].choice;
    groups_ = libraryGroups(*index_, Grouping(grouping_->currentIndex()));
    const QSignalBlocker quiet(groupList_);
    groupList_->clear();
    for (const LibraryGroup& group : groups_)
        (new QListWidgetItem(tr("%1 (%L2)").arg(group.title).arg(group.size), groupList_))->setSizeHint({0, 28});
    const auto found = std::ranges::find(groups_, chosen, &LibraryGroup::choice);
    groupList_->setCurrentRow(found == groups_.end() ? 0 : int(found - groups_.begin()));
}

void MatchList::showOwnTeam() {
    ownTeam_->clear();
    ownTeam_->addItem(tr("Not chosen"), QString());
    for (const IndexedTeam& team : index_->teams())
        if (!team.ids.empty())
            ownTeam_->addItem(team.name, team.key);
    ownTeam_->setCurrentIndex(ownTeam_->findData(index_->ownTeam()));
}

void MatchList::showRows() {
    const auto markOf = [](const LibraryRow& row) {
        return std::pair(row.entry.paths, row.match && row.match->isInArchive ? row.match->setup.id : QString());
    };
    const std::vector<int> selected = table_->selectedItems();
    const auto current = selected.empty() ? markOf({}) : markOf((*rows_)[std::size_t(selected.front())]);
    const auto first = rows_->empty() ? markOf({}) : markOf(rows_->front());

    std::vector<LibraryRow> rows = libraryRows(workspace_.library().entries(), *index_);
    if (const int group = groupList_->currentRow(); group > 0) {
        QSet<const IndexedMatch*> members;
        for (const SetMember& member : matchesOf(*index_, groups_[std::size_t(group)].choice))
            members << member.match;
        std::erase_if(rows, [&](const LibraryRow& row) { return !members.contains(row.match); });
    }
    rows_ = std::make_shared<const std::vector<LibraryRow>>(std::move(rows));
    table_->setCells(libraryColumns(), int(rows_->size()), [kept = index_, shown = rows_](int item, int column) {
        return libraryCell((*shown)[std::size_t(item)], column);
    });
    QHeaderView* header = table_->view().horizontalHeader();
    header->setSectionResizeMode(header->count() - 1, QHeaderView::Stretch); // so that it also shrinks to fit
    // The top row takes the selection once a match has been opened or added.
    const auto found = std::ranges::find(*rows_, current, markOf);
    const bool stays = found != rows_->end() && markOf(rows_->front()) == first;
    table_->selectItem(stays ? int(found - rows_->begin())
                             : static_cast<TableModel*>(table_->view().model())->itemAt(0));
    showSelection();
}

void MatchList::showSelection() {
    const std::size_t selected = table_->selectedItems().size();
    open_->setEnabled(selected == 1);
    remove_->setEnabled(selected > 0);
    analyse_->setEnabled(index_ && !index_->matches().empty());
    QStringList parts{tr("Matches: %L1").arg(table_->view().model()->rowCount())};
    if (selected > 1)
        parts << tr("Selected: %L1").arg(selected);
    const QStringList failures = index_ ? index_->failures() : QStringList();
    if (workspace_.matches().isIndexing())
        parts << tr("Reading the matches…");
    else if (!failures.isEmpty())
        parts << tr("Could not be read: %L1, such as %2").arg(failures.size()).arg(failures.front());
    status_->setText(parts.join("   ·   "));
    status_->setToolTip(plainToolTip(failures.mid(0, 20).join('\n')));
}

void MatchList::open(const LibraryRow& row) {
    if (row.match && row.match->isInArchive)
        emit workspace_.matches().openRequested(row.match->setup.id);
    else
        emit workspace_.openRequested(row.entry.paths);
}

void MatchList::analyse() {
    SetChoice choice = groups_[std::size_t(groupList_->currentRow())].choice;
    if (const std::vector<int> selected = table_->selectedItems(); selected.size() > 1) {
        choice = {.team = choice.team};
        for (const int item : selected)
            if (const IndexedMatch* match = (*rows_)[std::size_t(item)].match)
                choice.matches.insert(match->setup.id);
    }
    workspace_.matches().choose(choice);
    emit analysisRequested();
}

void MatchList::chooseOwnTeam() {
    const IndexedTeam* team = index_->findTeam(ownTeam_->currentData().toString());
    try {
        ClubIdentities::update(workspace_.library().club(),
                               [&](ClubIdentities& club) { club.ownTeam = team ? *team->ids.begin() : QString(); });
    } catch (const Error& error) {
        emit workspace_.failed(error.message());
    }
}

/// A match that was never named exists only through the library, so removing it deletes it.
void MatchList::removeSelected() {
    std::vector<QStringList> removed;
    QStringList unnamed;
    QStringList archives;
    for (const int item : table_->selectedItems()) {
        const LibraryRow& row = (*rows_)[std::size_t(item)];
        const QString path = removed.emplace_back(row.entry.paths).front();
        if (isUnnamedProject(path) && QFile::exists(path))
            unnamed << path;
        if (row.match && row.match->isInArchive)
            archives << QFileInfo(path).fileName();
    }
    archives.removeDuplicates();
    QStringList warnings;
    if (!unnamed.isEmpty())
        warnings << tr("This deletes your labels and other work on %n match(es) that you never saved under a name. The "
                       "files that they were read from stay.",
                       nullptr, int(unnamed.size()));
    if (!archives.isEmpty())
        warnings << tr("All matches of %1 leave the library together. The archive stays.").arg(archives.join(", "));
    const auto agree = unnamed.isEmpty() ? QMessageBox::Ok : QMessageBox::Discard;
    QMessageBox box(QMessageBox::Warning, tr("Remove from the library"), warnings.join("\n\n"),
                    agree | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Cancel);
    if (!warnings.isEmpty() && box.exec() != agree)
        return;
    if (unnamed.contains(workspace_.document().path()))
        workspace_.closeMatch();
    for (const QString& path : unnamed) {
        try {
            deleteProject(path);
        } catch (const Error& error) {
            std::erase(removed, QStringList(path));
            emit workspace_.failed(error.message());
        }
    }
    workspace_.library().removeEach(removed);
}

} // namespace rondo
