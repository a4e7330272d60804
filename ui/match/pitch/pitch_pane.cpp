#include "ui/match/pitch/pitch_pane.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QSettings>
#include <QSlider>

namespace rondo {

PitchPane::PitchPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), view_(new PitchView(workspace)),
      follow_(described(new QComboBox, tr("Follow a player"), tr("Zoom in on a player and follow them"))) {
    follow_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    follow_->setMinimumContentsLength(12);
    connect(follow_, &QComboBox::currentIndexChanged, this, [this] { view_->follow(followed()); });

    QLabel* trailLabel = makeLabel({}, TextRole::Muted);
    auto* trail =
        described(new QSlider(Qt::Horizontal), tr("Trail length"), tr("How many seconds of movement to draw"));
    trail->setRange(0, 20);
    trail->setMaximumWidth(90);
    const auto showTrail = [this, trailLabel](int seconds) {
        trailLabel->setText(tr("Trails %1 s").arg(seconds));
        view_->setTrail(seconds * oneSecond);
    };
    trail->setValue(QSettings().value("pitch/trail", 2).toInt());
    showTrail(trail->value());
    connect(trail, &QSlider::valueChanged, this, [showTrail](int seconds) {
        QSettings().setValue("pitch/trail", seconds);
        showTrail(seconds);
    });

    QToolButton* flip = makeToolButton("flip", tr("Flip the ends"));
    flip->setCheckable(true);
    connect(flip, &QToolButton::toggled, view_, &PitchView::setFlipped);

    setLayout(makeColumn({view_, makeRow({trail, trailLabel, Spring(), follow_, flip})}));
    connect(&workspace, &Workspace::matchReplaced, this, [this, flip] {
        follow_->setCurrentIndex(0);
        flip->setChecked(false);
    });
    workspace.onChange(MatchPart::Tracks | MatchPart::Teams, this, [this, trail, trailLabel] {
        for (QWidget* control : QList<QWidget*>{trail, trailLabel, follow_})
            control->setVisible(workspace_.match().tracking != nullptr);
        listPlayers();
    });
    listPlayers();
}

std::optional<PlayerKey> PitchPane::followed() const {
    const auto index = std::size_t(follow_->currentIndex() - 1);
    return index < players_.size() ? std::optional(players_[index]) : std::nullopt;
}

void PitchPane::toggleFollowing(const PlayerKey& player) {
    const auto found = std::ranges::find(players_, player);
    follow_->setCurrentIndex(found == players_.end() || followed() == player ? 0 : int(found - players_.begin()) + 1);
}

void PitchPane::listPlayers() {
    const std::optional<PlayerKey> before = followed();
    const Match& match = workspace_.match();
    const TeamColours colours = teamColours(match, Palette::of(palette()));
    const std::array swatches{swatch(colours.home), swatch(colours.away), swatch(colours.neutral)};
    players_.clear();
    follow_->clear();
    follow_->addItem(icon("follow"), tr("Whole pitch"));
    for (const Player& player : match.roster) {
        if (match.tracking && std::ranges::any_of(match.tracking->periods, [&](const PeriodTracks& period) {
                return period.find(player.key);
            })) {
            players_.push_back(player.key);
            follow_->addItem(swatches[std::size_t(player.key.team)],
                             player.name.isEmpty() ? match.teamName(player.key.team) + ' ' + player.key.number
                                                   : match.playerName(player.key));
        }
    }
    if (before)
        toggleFollowing(*before);
}

} // namespace rondo
