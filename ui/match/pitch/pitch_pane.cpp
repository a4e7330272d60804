#include "ui/match/pitch/pitch_pane.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QMenu>
#include <QSettings>
#include <QSlider>
#include <QWidgetAction>

namespace rondo {

PitchPane::PitchPane(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), view_(new PitchView(workspace)),
      follow_(described(new QComboBox, tr("Follow a player"), tr("Zoom in on a player and follow them"))) {
    follow_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    follow_->setMinimumContentsLength(12);
    connect(follow_, &QComboBox::currentIndexChanged, this, [this] { view_->follow(followed()); });

    QWidget* layers = makeLayersButton();
    QToolButton* flip = makeToolButton("flip", tr("Flip the ends"));
    flip->setCheckable(true);
    connect(flip, &QToolButton::toggled, view_, &PitchView::setFlipped);

    setLayout(makeColumn({view_, makeRow({layers, Spring(), follow_, flip})}));
    connect(&workspace, &Workspace::matchReplaced, this, [this, flip] {
        follow_->setCurrentIndex(0);
        flip->setChecked(false);
    });
    workspace.onChange(MatchPart::Tracks | MatchPart::Teams, this, [this, layers] {
        for (QWidget* control : QList<QWidget*>{layers, follow_})
            control->setVisible(workspace_.match().tracking != nullptr);
        listPlayers();
    });
    listPlayers();
}

QWidget* PitchPane::makeLayersButton() {
    QPushButton* button = makeButton(tr("Layers"), tr("What to draw on the pitch, the video and new clips"), "layers");
    button->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const Named<Layer>& named : allNamed<Layer>()) {
        const Layer layer = named.value;
        const bool isForVideo = layer == Layer::Trails || layer == Layer::Numbers; // the pitch always has them
        QAction* action = menu->addAction(isForVideo ? tr("%1 on the video").arg(titleOf(layer)) : titleOf(layer));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, this, [this, action, layer, isForVideo] {
            action->setChecked(workspace_.layers().contains(layer));
            action->setVisible(!isForVideo || !workspace_.match().videos.empty());
        });
        connect(action, &QAction::triggered, this, [this, layer] {
            Layers layers = workspace_.layers();
            if (layers.erase(layer) == 0)
                layers.insert(layer);
            workspace_.setLayers(layers);
        });
    }
    menu->addSeparator();
    auto* trail = new QWidgetAction(menu);
    trail->setDefaultWidget(makeTrailSlider());
    menu->addAction(trail);
    return button;
}

QWidget* PitchPane::makeTrailSlider() {
    QLabel* label = makeLabel({}, TextRole::Muted);
    auto* slider =
        described(new QSlider(Qt::Horizontal), tr("Trail length"), tr("How many seconds of movement to draw"));
    slider->setRange(0, 20);
    slider->setFixedWidth(90);
    const auto showTrail = [this, label](int seconds) {
        label->setText(tr("Trails %1 s").arg(seconds));
        view_->setTrail(seconds * oneSecond);
    };
    slider->setValue(QSettings().value("pitch/trail", 2).toInt());
    showTrail(slider->value());
    connect(slider, &QSlider::valueChanged, this, [showTrail](int seconds) {
        QSettings().setValue("pitch/trail", seconds);
        showTrail(seconds);
    });
    auto* holder = new QWidget;
    holder->setLayout(makeRow({label, Spring(), slider}));
    holder->layout()->setContentsMargins(12, 4, 12, 6);
    return holder;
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
