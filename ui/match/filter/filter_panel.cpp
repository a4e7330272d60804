#include "ui/match/filter/filter_panel.h"

#include "match/player_names.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_choices.h"
#include "ui/match/filter/filter_details.h"

namespace rondo {
namespace {

QToolButton* makeTextTool(const QString& text, const QString& iconName, const QString& toolTip) {
    QToolButton* button = described(makeToolButton(iconName, toolTip), text, toolTip);
    button->setText(text);
    button->setIconSize({13, 13});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

FilterPanel::FilterPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), kinds_(new ChipRow), teams_{new ChipRow, new ChipRow},
      outcomes_(new ChipRow), periods_(new ChipRow), summary_(makeLabel({}, TextRole::Muted)),
      clear_(makeTextTool(tr("Clear"), "close", tr("Show all events again"))) {
    QToolButton* more =
        makeTextTool(tr("More"), "down",
                     tr("Set piece, direction, label, receiver, length, zone, source, confidence and saved filters"));
    more->setCheckable(true);
    auto* details = new FilterDetails(workspace);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (ChipRow* row : {kinds_, teams_[0], teams_[1], outcomes_})
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    periods_->setMaximumWidth(110);
    QHBoxLayout* lastChips = makeRow({outcomes_, periods_});
    lastChips->setStretch(0, 1);
    QHBoxLayout* footer = makeRow({summary_, clear_, more});
    footer->setStretch(0, 1);
    footer->setSpacing(0);
    QVBoxLayout* column = makeColumn({kinds_, teams_[0], teams_[1], lastChips, footer, details});
    column->setSpacing(4);
    setLayout(column);
    details->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setMinimumWidth(300);

    connect(more, &QToolButton::toggled, this, [more, details](bool open) {
        details->setVisible(open);
        more->setIcon(icon(open ? "up" : "down"));
    });
    connect(clear_, &QToolButton::clicked, this, [this] { workspace_.setFilter({}); });
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace, &Workspace::visibleEventsChanged, lazy, &LazyRefresh::request);
}

void FilterPanel::refresh() {
    const Match& match = workspace_.match();
    const Filter& filter = workspace_.filter();
    std::set<EventType> types;
    std::set<QString> codes;
    std::set<Outcome> outcomes;
    std::set<PlayerKey> players = filter.players;
    for (const Event& event : match.events) {
        if (event.type == EventType::Other && !event.code.isEmpty())
            codes.insert(event.code);
        else
            types.insert(event.type);
        if (event.outcome != Outcome::Unknown && (filter.types.empty() || filter.types.contains(event.type)))
            outcomes.insert(event.outcome);
        if (!event.player.isEmpty())
            players.insert(event.playerKey());
    }
    std::set<int> periods;
    for (const Period& period : match.periods)
        periods.insert(period.number());

    std::vector<Choice> kinds = choicesOf(workspace_, &Filter::types, types, titleOf<EventType>);
    std::ranges::move(choicesOf(workspace_, &Filter::codes, codes, std::identity()), std::back_inserter(kinds));
    kinds_->setChoices(std::move(kinds));
    outcomes_->setChoices(choicesOf(workspace_, &Filter::outcomes, outcomes, titleOf<Outcome>));
    periods_->setChoices(choicesOf(workspace_, &Filter::periods, periods, periodShortName));
    showPlayers(Team::Home, players);
    showPlayers(Team::Away, std::move(players));
    clear_->setVisible(filter != Filter());
    setEnabled(workspace_.hasMatch());
    layout()->activate();
    showSummary();
}

/// A team and players exclude each other, since a player of the other team would leave nothing.
void FilterPanel::showPlayers(Team team, std::set<PlayerKey> players) {
    const Match& match = workspace_.match();
    const QColor colour = teamColours(match, Palette::of(palette())).of(team);
    const auto toggleTeam = [this, team] {
        changeFilter(workspace_, [&](Filter& filter) {
            filter.team = filter.team == team ? std::nullopt : std::optional(team);
            filter.players.clear();
        });
    };
    const QString name = match.teamName(team);
    const QString shortName = QFontMetrics(rondoFont(12, QFont::Medium)).elidedText(name, Qt::ElideRight, 58);
    std::vector<Choice> choices{{shortName, name, workspace_.filter().team == team, toggleTeam, colour}};
    std::erase_if(players, [&](const PlayerKey& player) { return player.team != team; });
    for (const PlayerKey& player : players) {
        const auto toggle = [this, player] {
            changeFilter(workspace_, [&](Filter& filter) {
                toggleIn(filter.players, player);
                filter.team.reset();
            });
        };
        const QString fullName = match.playerName(player);
        choices.push_back({player.number.size() <= 2 ? player.number : shortPlayerName(match, player),
                           tr("%1, %2").arg(fullName, name), workspace_.filter().players.contains(player), toggle,
                           colour});
    }
    teams_[std::size_t(team)]->setChoices(std::move(choices));
}

void FilterPanel::showSummary() {
    const QStringList phrases = describe(workspace_.filter(), workspace_.match());
    const QString text = phrases.isEmpty() ? tr("No filter") : phrases.join(" · ");
    summary_->setText(summary_->fontMetrics().elidedText(text, Qt::ElideRight, summary_->width()));
    setDescription(summary_, text, phrases.join('\n'));
}

void FilterPanel::resizeEvent(QResizeEvent*) {
    showSummary();
}

} // namespace rondo
