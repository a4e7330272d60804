#include "ui/match/setup/match_dialog.h"

#include "base/error.h"
#include "edit/event_edits.h"
#include "match/names.h"
#include "ui/common/colour_button.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDate>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace rondo {
namespace {

enum RosterColumn { RosterNumber, RosterName, RosterKeeper };

bool takesPart(const Match& match, const PlayerKey& key) {
    const auto names = [&](const Event& event) {
        return event.team == key.team && (event.player == key.number || event.receiver == key.number);
    };
    const auto tracks = [&](const PeriodTracks& period) { return period.find(key) != nullptr; };
    return !key.number.isEmpty() && (std::ranges::any_of(match.events, names) ||
                                     (match.tracking && std::ranges::any_of(match.tracking->periods, tracks)));
}

} // namespace

MatchDialog::MatchDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Teams and players"), parent), workspace_(workspace),
      competition_(described(new QLineEdit(workspace.match().competition), tr("Competition"))),
      date_(described(new QLineEdit(workspace.match().date), tr("Date"))) {
    QHBoxLayout* teams = makeRow({makeTeamForm(Team::Home), makeTeamForm(Team::Away)});
    teams->setSpacing(16);
    date_->setPlaceholderText(QDate::currentDate().toString(Qt::ISODate));
    auto* details = new QFormLayout;
    details->addRow(tr("Competition"), competition_);
    details->addRow(tr("Date"), date_);
    auto* directions = new QFormLayout;
    for (const Period& period : workspace.match().periods) {
        auto* box =
            described(new QComboBox, periodName(period.number()), tr("Which way the home team plays in this period"));
        box->addItems({tr("Home attacks to the right"), tr("Home attacks to the left")});
        box->setCurrentIndex(period.homeAttacksRight ? 0 : 1);
        directions->addRow(periodName(period.number()), box);
        directions_[period.number()] = box;
    }
    QHBoxLayout* below = makeRow({details, directions});
    below->setSpacing(16);
    below->setStretch(0, 1);
    below->setStretch(1, 1);
    setContent(makeColumn({teams, below}));
    resize(860, 620);
}

QLayout* MatchDialog::makeTeamForm(Team team) {
    TeamForm& form = teams_[std::size_t(team)];
    const TeamInfo& info = workspace_.match().teams[std::size_t(team)];
    form.name =
        described(new QLineEdit(info.name), team == Team::Home ? tr("Home team's name") : tr("Away team's name"));
    form.name->setPlaceholderText(titleOf(team));
    form.colour = new ColourButton(info.colour, tr("Team colour"));
    form.roster = makeEditableTable(titleOf(team), {tr("Number"), tr("Name"), tr("Goalkeeper")});
    for (const int column : {RosterNumber, RosterKeeper})
        form.roster->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    for (const Player& player : workspace_.match().roster)
        if (player.key.team == team)
            addPlayerRow(player);

    QPushButton* add = makeButton(tr("Add player"), tr("Add a player to this team"), "add");
    QPushButton* remove =
        makeButton(tr("Remove player"), tr("Remove the selected player, if no event or track is theirs"));
    connect(add, &QPushButton::clicked, this, [this, &form, team] {
        addPlayerRow({.key = {team, {}}});
        form.roster->setCurrentCell(form.roster->rowCount() - 1, RosterNumber);
        form.roster->editItem(form.roster->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this, &form] { attempt([&] { removePlayerRow(form); }); });
    return makeColumn({makeRow({form.name, form.colour}), form.roster, makeRow({add, remove, Spring()})});
}

void MatchDialog::addPlayerRow(const Player& player) {
    TeamForm& form = teams_[std::size_t(player.key.team)];
    const int row = form.roster->rowCount();
    form.players.push_back(player);
    form.roster->insertRow(row);
    form.roster->setItem(row, RosterNumber, new QTableWidgetItem(player.key.number));
    form.roster->setItem(row, RosterName, new QTableWidgetItem(player.name));
    auto* keeper = new QTableWidgetItem;
    keeper->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
    keeper->setCheckState(player.goalkeeper ? Qt::Checked : Qt::Unchecked);
    form.roster->setItem(row, RosterKeeper, keeper);
}

void MatchDialog::removePlayerRow(TeamForm& form) {
    const int row = form.roster->currentRow();
    if (row < 0)
        return;
    if (const PlayerKey& key = form.players[std::size_t(row)].key; takesPart(workspace_.match(), key))
        throw Error(
            tr("%1 has events or a track, and so stays in the roster.").arg(workspace_.match().playerName(key)));
    form.players.erase(form.players.begin() + row);
    form.roster->removeRow(row);
}

void MatchDialog::apply() {
    std::vector<Player> roster;
    std::map<PlayerKey, QString> newNumbers;
    std::set<PlayerKey> keys;
    for (const TeamForm& form : teams_) {
        for (int row = 0; row < form.roster->rowCount(); ++row) {
            Player& player = roster.emplace_back(form.players[std::size_t(row)]);
            const QString number = form.roster->item(row, RosterNumber)->text().trimmed();
            if (number.isEmpty() || !keys.insert({player.key.team, number}).second)
                throw Error(tr("Every player of %1 needs a number of their own.")
                                .arg(workspace_.match().teamName(player.key.team)));
            if (!player.key.number.isEmpty() && number != player.key.number)
                newNumbers[player.key] = number;
            player.key.number = number;
            player.name = form.roster->item(row, RosterName)->text().trimmed();
            player.goalkeeper = form.roster->item(row, RosterKeeper)->checkState() == Qt::Checked;
        }
    }
    const QString date = date_->text().trimmed();
    if (date_->isModified() && !date.isEmpty() && !QDate::fromString(date, Qt::ISODate).isValid())
        throw Error(tr("Write the date as year-month-day, such as %1.").arg(date_->placeholderText()));

    workspace_.edit(tr("Edit teams and players"), [&](Match& match) {
        renumberPlayers(match, newNumbers);
        match.roster = roster;
        match.competition = competition_->text().trimmed();
        match.date = date;
        for (std::size_t side = 0; side < teams_.size(); ++side) {
            match.teams[side].name = teams_[side].name->text().trimmed();
            match.teams[side].colour = teams_[side].colour->colour();
        }
        for (Period& period : match.periods)
            if (directions_.contains(period.number()))
                period.homeAttacksRight = directions_[period.number()]->currentIndex() == 0;
    });
    Filter filter = workspace_.filter();
    renumberFilter(filter, newNumbers);
    workspace_.setFilter(filter);
}

} // namespace rondo
