#include "ui/label/player_buttons.h"

#include "analysis/figures/time_on_pitch.h"
#include "match/player_names.h"
#include "render/palette.h"
#include "ui/label/labeller.h"
#include "ui/label/pad_button.h"
#include "ui/match/setup/match_dialog.h"

#include <QGuiApplication>

namespace rondo {

LineUps::LineUps(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    workspace.onChange(MatchPart::Teams | MatchPart::Tracks | MatchPart::Facts, this, [this] { times_.reset(); });
    workspace.onChange(MatchPart::Events, this, [this] { eventsAreNew_ = true; });
}

std::vector<PlayerKey> LineUps::players(Team team, Moment moment, bool onBench) {
    const CountedMatch& match = workspace_.match();
    if (std::exchange(eventsAreNew_, false)) {
        std::vector<Event> changes;
        for (const Event& event : match.events)
            if (event.type == EventType::Substitution || event.type == EventType::Card)
                changes.push_back(event);
        if (std::exchange(changes_, changes) != changes)
            times_.reset();
    }
    if (!times_)
        times_ = timeOnPitch(match);
    if (const Period* period = match.findPeriod(moment.period))
        moment.time = std::min(std::max(moment.time, match.kickOff(moment.period).time), period->span.end - 1);
    std::array<std::vector<PlayerKey>, 2> sides; // on the pitch, and off it
    for (const Player& player : match.roster) {
        const auto time = times_->find(player.key);
        if (player.key.team == team && !player.key.number.isEmpty())
            sides[time == times_->end() || !time->second.contains(moment)].push_back(player.key);
    }
    return sides[onBench || sides[0].empty()];
}

TeamButtons::TeamButtons(Workspace& workspace, Labeller& labeller, LineUps& lineUps, Team team, int rows,
                         QWidget* parent)
    : QWidget(parent), workspace_(workspace), labeller_(labeller), lineUps_(lineUps), team_(team), rows_(rows),
      teamButton_(new PadButton({}, this)), addPlayers_(new PadButton({}, this)) {
    connect(teamButton_, &QPushButton::clicked, this, [this] { labeller_.setTeam(team_); });
    connect(addPlayers_, &QPushButton::clicked, this, [this] { (new MatchDialog(workspace_, window()))->open(); });
    workspace.onChange(MatchPart::Teams, this, &TeamButtons::arrange);
    connect(&workspace.playhead(), &Playhead::moved, this, [this] {
        if (isVisible() && workspace_.selection().empty())
            refresh(nullptr);
    });
}

void TeamButtons::refresh(const Event* current) {
    const bool isOwn = current && current->team == team_;
    const bool isChange = current && current->type == EventType::Substitution;
    showsBench_ = isOwn && isChange && !current->player.isEmpty() && current->receiver.isEmpty();
    // The player who goes off is among those of just before.
    const Moment moment = !current ? labeller_.now() : current->at - (current->type == EventType::Card || isChange);
    std::vector<PlayerKey> players = lineUps_.players(team_, moment, showsBench_);
    if (players != players_) {
        players_ = std::move(players);
        arrange();
    }
    teamButton_->setChecked(isOwn && current->player.isEmpty());
    for (std::size_t index = 0; index < players_.size(); ++index)
        buttons_[index]->setChecked(isOwn && current->player == players_[index].number);
}

void TeamButtons::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void TeamButtons::arrange() {
    const Match& match = workspace_.match();
    const QColor tint = teamColours(match, Palette::of(palette())).of(team_);
    const int columns = std::max((padColumns + rows_ - 1) / rows_, (int(players_.size()) + rows_) / rows_);
    const double cellWidth = double(width() + PadGrid::gap) / columns;
    const int cellHeight = (height() + PadGrid::gap) / rows_;
    const auto cell = [&](int index) {
        const int left = qRound(index % columns * cellWidth);
        return QRect(left, index / columns * cellHeight,
                     qRound((index % columns + 1) * cellWidth) - left - PadGrid::gap, cellHeight - PadGrid::gap);
    };
    const bool hasRoomForNames = cellWidth > 64;
    const QString teamName = match.teamName(team_);
    const QString key = team_ == Team::Home ? "H" : "A"; // in every language
    teamButton_->setFace({hasRoomForNames ? teamName : key, teamName, {}, tint, {}, true});
    teamButton_->setGeometry(cell(0));
    const QString add = tr("Add the players of %1…").arg(teamName);
    addPlayers_->setFace({.title = add, .name = add, .centred = true});
    addPlayers_->setGeometry(cell(1) | cell(columns - 1));
    addPlayers_->setVisible(players_.empty());
    for (std::size_t index = buttons_.size(); index < players_.size(); ++index)
        connect(buttons_.emplace_back(new PadButton({}, this)), &QPushButton::clicked, this,
                [this, index] { choose(index); });
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        buttons_[index]->setVisible(index < players_.size());
        if (index >= players_.size())
            continue;
        const PlayerKey& player = players_[index];
        buttons_[index]->setFace({.title = hasRoomForNames ? shortPlayerName(match, player) : markText(match, player),
                                  .name = tr("%1, %2").arg(match.playerName(player), teamName),
                                  .tint = tint,
                                  .centred = true});
        buttons_[index]->setGeometry(cell(int(index) + 1));
    }
}

void TeamButtons::choose(std::size_t player) {
    const PlayerKey key = players_[player]; // the edit may change players_
    if (showsBench_ || QGuiApplication::keyboardModifiers() & Qt::ShiftModifier)
        labeller_.setReceiver(key);
    else
        labeller_.setPlayer(key);
}

} // namespace rondo
