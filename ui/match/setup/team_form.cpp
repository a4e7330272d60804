#include "ui/match/setup/team_form.h"

#include "base/error.h"
#include "io/read/tables/squad_table.h"
#include "library/club/squads.h"
#include "match/positions.h"
#include "match/starters.h"
#include "ui/common/colour_button.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QTableWidget>

namespace rondo {
namespace {

enum RosterColumn { RosterNumber, RosterName, RosterPosition, RosterStarts };

bool takesPart(const Match& match, const PlayerKey& key) {
    const auto names = [&](const Event& event) {
        return event.team == key.team && (event.player == key.number || event.receiver == key.number);
    };
    const auto tracks = [&](const PeriodTracks& period) { return period.find(key) != nullptr; };
    return !key.number.isEmpty() && (std::ranges::any_of(match.events, names) ||
                                     (match.tracking && std::ranges::any_of(match.tracking->periods, tracks)));
}

QComboBox& positionBox(const QTableWidget& roster, int row) {
    return *static_cast<QComboBox*>(roster.cellWidget(row, RosterPosition));
}

/// Tags alone do not: they name only those who happened to be tagged.
bool showsStarters(const Match& match) {
    return match.tracking || std::ranges::count(match.events, Source::Provider, &Event::source) > 0;
}

int startersIn(const QTableWidget& roster) {
    int count = 0;
    for (int row = 0; row < roster.rowCount(); ++row)
        if (const QTableWidgetItem* starts = roster.item(row, RosterStarts))
            count += int(starts->checkState() == Qt::Checked);
    return count;
}

} // namespace

TeamForm::TeamForm(Workspace& workspace, Team team, Attempt attempt)
    : workspace_(workspace), team_(team), attempt_(std::move(attempt)),
      name_(described(new QLineEdit(workspace.match().teams[std::size_t(team)].name),
                      team == Team::Home ? tr("Home team's name") : tr("Away team's name"))),
      colour_(new ColourButton(workspace.match().teams[std::size_t(team)].colour, tr("Team colour"))),
      roster_(makeEditableTable(titleOf(team), {tr("Number"), tr("Name"), tr("Position"), tr("Starts")})),
      starters_(makeLabel({}, TextRole::Muted)) {
    name_->setPlaceholderText(titleOf(team));
    for (const int column : {RosterNumber, RosterPosition, RosterStarts})
        roster_->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    const std::vector<PlayerKey> starters =
        showsStarters(workspace.match()) ? startersOf(workspace.match(), team) : std::vector<PlayerKey>();
    for (Player player : workspace.match().roster) {
        if (player.key.team != team)
            continue;
        if (!player.starts && std::ranges::count(starters, player.key) > 0) {
            player.starts = true;
            ticksFromData_.insert(player.key);
        }
        addRow(player);
    }
    countStarters();
    connect(roster_, &QTableWidget::itemChanged, this, [this] {
        isChanged_ = true;
        countStarters();
    });
    setLayout(makeColumn({makeRow({name_, colour_}), roster_, makeButtons()}));
}

QLayout* TeamForm::makeButtons() {
    QToolButton* add = makeToolButton("add", tr("Add player"));
    QToolButton* remove = makeToolButton("delete", tr("Remove player"));
    QPushButton* paste =
        makeButton(tr("Paste squad"), tr("Add the rows that you copied from a spreadsheet: number, name and position"));
    QPushButton* saved = makeButton(tr("Saved squads"), tr("Use a squad from an earlier match"));
    auto* menu = new QMenu(saved);
    saved->setMenu(menu);
    connect(add, &QToolButton::clicked, this, [this] {
        addRow({.key = {team_, {}}});
        roster_->setCurrentCell(roster_->rowCount() - 1, RosterNumber);
        roster_->editItem(roster_->currentItem());
    });
    connect(remove, &QToolButton::clicked, this, [this] { attempt_([this] { removeCurrentRow(); }); });
    const auto pasteSquad = [this] {
        attempt_([this] { addPlayers(readSquad(QApplication::clipboard()->text(), team_)); });
    };
    connect(paste, &QPushButton::clicked, this, pasteSquad);
    new QShortcut(QKeySequence::Paste, roster_, pasteSquad, Qt::WidgetShortcut);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { attempt_([&] { fillSquadMenu(*menu); }); });
    return makeRow({paste, saved, add, remove, Spring(), starters_});
}

void TeamForm::fillSquadMenu(QMenu& menu) {
    menu.clear();
    ClubStore& club = workspace_.library().club();
    const std::vector<Squad> squads = savedSquads(club);
    if (squads.empty())
        return menu.addAction(tr("A named team's squad is saved when you press OK"))->setEnabled(false);
    for (const Squad& squad : squads)
        menu.addAction(withoutMnemonic(squad.team.name), this, [this, squad] { useSquad(squad); });
    menu.addSeparator();
    QMenu* forget = menu.addMenu(tr("Forget"));
    for (const Squad& squad : squads)
        forget->addAction(withoutMnemonic(squad.team.name), this,
                          [this, &club, name = squad.team.name] { attempt_([&] { forgetSquad(club, name); }); });
}

void TeamForm::useSquad(const Squad& squad) {
    name_->setText(squad.team.name);
    if (squad.team.colour)
        colour_->setColour(squad.team.colour);
    for (int row = roster_->rowCount(); row-- > 0;) {
        if (!takesPart(workspace_.match(), rows_[std::size_t(row)].key)) {
            rows_.erase(rows_.begin() + row);
            roster_->removeRow(row);
        }
    }
    addPlayers(squad.players);
}

void TeamForm::addPlayers(const std::vector<Player>& players) {
    for (Player player : players) {
        int row = 0;
        while (row < roster_->rowCount() && roster_->item(row, RosterNumber)->text().trimmed() != player.key.number)
            ++row;
        if (row == roster_->rowCount())
            addRow({.key = {team_, {}}, .id = player.id});
        Player& known = rows_[std::size_t(row)];
        if (positionOf(player) != Position::Unknown) {
            known.position = player.position;
            known.goalkeeper = player.goalkeeper;
        }
        if (player.name.isEmpty())
            player.name = known.name;
        // An id that came from another's name would join two people over a season.
        if (known.providerId.isEmpty() && player.name != known.name)
            known.id = player.id;
        player.position = known.position;
        player.goalkeeper = known.goalkeeper;
        showPlayer(row, player);
    }
}

void TeamForm::addRow(const Player& player) {
    const int row = roster_->rowCount();
    rows_.push_back(player);
    roster_->insertRow(row);
    auto* position = described(new QComboBox, tr("Position"));
    for (const Named<Position>& named : allNamed<Position>())
        position->addItem(named.value == Position::Unknown ? QString() : titleOf(named.value));
    connect(position, &QComboBox::activated, this, [this] { isChanged_ = true; });
    roster_->setCellWidget(row, RosterPosition, position);
    showPlayer(row, player);
}

void TeamForm::showPlayer(int row, const Player& player) {
    roster_->setItem(row, RosterNumber, new QTableWidgetItem(player.key.number));
    roster_->setItem(row, RosterName, new QTableWidgetItem(player.name));
    positionBox(*roster_, row).setCurrentIndex(int(positionOf(player)));
    auto* starts = new QTableWidgetItem;
    starts->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
    starts->setCheckState(player.starts.value_or(false) ? Qt::Checked : Qt::Unchecked);
    roster_->setItem(row, RosterStarts, starts);
}

void TeamForm::removeCurrentRow() {
    const int row = roster_->currentRow();
    if (row < 0)
        return;
    if (const PlayerKey& key = rows_[std::size_t(row)].key; takesPart(workspace_.match(), key))
        throw Error(
            tr("%1 has events or a track, and so stays in the roster.").arg(workspace_.match().playerName(key)));
    rows_.erase(rows_.begin() + row);
    roster_->removeRow(row);
    countStarters();
}

void TeamForm::countStarters() {
    const int count = startersIn(*roster_);
    starters_->setText(count == 0 ? QString() : tr("Starting: %L1").arg(count));
}

TeamInfo TeamForm::info() const {
    TeamInfo info = workspace_.match().teams[std::size_t(team_)];
    info.name = name_->text().trimmed();
    info.colour = colour_->colour();
    return info;
}

std::vector<Player> TeamForm::players(std::map<PlayerKey, QString>& newNumbers) const {
    std::set<PlayerKey> ticked;
    for (int row = 0; row < roster_->rowCount(); ++row)
        if (roster_->item(row, RosterStarts)->checkState() == Qt::Checked)
            ticked.insert(rows_[std::size_t(row)].key);
    const bool hasLineUp = !ticked.empty() && ticked != ticksFromData_;
    std::vector<Player> players = rows_;
    std::set<QString> numbers;
    for (int row = 0; row < roster_->rowCount(); ++row) {
        Player& player = players[std::size_t(row)];
        const QString number = roster_->item(row, RosterNumber)->text().trimmed();
        if (number.isEmpty() || !numbers.insert(number).second)
            throw Error(tr("Every player of %1 needs a number of their own.").arg(workspace_.match().teamName(team_)));
        if (!player.key.number.isEmpty() && number != player.key.number)
            newNumbers[player.key] = number;
        player.key.number = number;
        player.name = roster_->item(row, RosterName)->text().trimmed();
        // The provider's finer words stay while they mean the chosen position.
        if (const auto chosen = Position(positionBox(*roster_, row).currentIndex()); chosen != positionOf(player)) {
            player.position = keyOf(chosen);
            player.goalkeeper = chosen == Position::Goalkeeper;
        }
        player.starts =
            hasLineUp ? std::optional(roster_->item(row, RosterStarts)->checkState() == Qt::Checked) : std::nullopt;
    }
    return players;
}

void TeamForm::saveSquadIfChanged() {
    std::map<PlayerKey, QString> newNumbers;
    Squad squad{info(), players(newNumbers)};
    std::erase_if(squad.players, [](const Player& player) { return player.name.isEmpty(); });
    if (isChanged_ && !squad.team.name.isEmpty() && !squad.players.empty())
        saveSquad(workspace_.library().club(), squad);
}

} // namespace rondo
