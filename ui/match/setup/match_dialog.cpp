#include "ui/match/setup/match_dialog.h"

#include "base/error.h"
#include "edit/event_edits.h"
#include "match/names.h"
#include "ui/common/widgets.h"
#include "ui/match/setup/team_form.h"

#include <QComboBox>
#include <QDate>
#include <QFormLayout>
#include <QLineEdit>

namespace rondo {

MatchDialog::MatchDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Teams and players"), parent), workspace_(workspace),
      competition_(described(new QLineEdit(workspace.match().competition), tr("Competition"))),
      date_(described(new QLineEdit(workspace.match().date), tr("Date"))) {
    for (const Team team : {Team::Home, Team::Away})
        teams_[std::size_t(team)] =
            new TeamForm(workspace, team, [this](const std::function<void()>& work) { attempt(work); });
    QHBoxLayout* teams = makeRow({teams_[0], teams_[1]});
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
    resize(1040, 660);
}

void MatchDialog::apply() {
    std::vector<Player> roster;
    std::map<PlayerKey, QString> newNumbers;
    for (const TeamForm* form : teams_)
        std::ranges::copy(form->players(newNumbers), std::back_inserter(roster));
    const QString date = date_->text().trimmed();
    if (date_->isModified() && !date.isEmpty() && !QDate::fromString(date, Qt::ISODate).isValid())
        throw Error(tr("Write the date as year-month-day, such as %1.").arg(date_->placeholderText()));

    workspace_.edit(tr("Edit teams and players"), [&](Match& match) {
        renumberPlayers(match, newNumbers);
        match.roster = roster;
        match.competition = competition_->text().trimmed();
        match.date = date;
        match.teams = {teams_[0]->info(), teams_[1]->info()};
        for (Period& period : match.periods)
            if (directions_.contains(period.number()))
                period.homeAttacksRight = directions_[period.number()]->currentIndex() == 0;
    });
    Filter filter = workspace_.filter();
    renumberFilter(filter, newNumbers);
    workspace_.setFilter(filter);
    try {
        for (TeamForm* form : teams_)
            form->saveSquadIfChanged();
    } catch (const Error& error) {
        emit workspace_.failed(
            tr("The squad is in this match, but was not kept for the next. %1").arg(error.message()));
    }
}

} // namespace rondo
