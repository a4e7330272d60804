#include "ui/match/filter/filter_panel.h"

#include "match/player_names.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/team_name.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_choices.h"
#include "ui/match/filter/filter_details.h"
#include "ui/match/filter/set_chooser.h"

#include <QScrollArea>
#include <QSet>

namespace rondo {
namespace {

QToolButton* makeTextTool(const QString& text, const QString& iconName, const QString& toolTip) {
    QToolButton* button = described(makeToolButton(iconName, toolTip), text, toolTip);
    button->setText(text);
    button->setIconSize({13, 13});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

/// As high as its content, but it scrolls where a small window has no room for that.
class DetailsArea : public QScrollArea {
public:
    explicit DetailsArea(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        content->setAutoFillBackground(false);
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return {0, 100}; }
};

} // namespace

FilterPanel::FilterPanel(Workspace& workspace, FilterUse use, QWidget* parent)
    : QWidget(parent), workspace_(workspace), use_(use), body_(new QWidget), clubCodes_(new ChipRow(2)),
      kinds_(new ChipRow), teams_{new ChipRow, new ChipRow}, outcomes_(new ChipRow), periods_(new ChipRow),
      summary_(makeLabel({}, TextRole::Muted)), clear_(makeTextTool(tr("Clear"), "close", tr("Show all events again"))),
      details_(new FilterDetails(workspace)), detailsArea_(new DetailsArea(details_)) {
    QToolButton* more = makeTextTool(
        tr("More"), "down", tr("How the move began and ended, phase, score, minute, zone and more, and saved filters"));
    more->setCheckable(true);
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setMinimumHeight(more->sizeHint().height());
    for (ChipRow* row : {clubCodes_, kinds_, teams_[0], teams_[1], outcomes_})
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    periods_->setMaximumWidth(110);
    QHBoxLayout* lastChips = makeRow({outcomes_, periods_});
    lastChips->setStretch(0, 1);
    QHBoxLayout* footer = makeRow({summary_, clear_, more});
    footer->setStretch(0, 1);
    footer->setSpacing(0);
    QVBoxLayout* column = makeColumn({clubCodes_, kinds_, teams_[0], teams_[1], lastChips, footer, detailsArea_});
    column->setSpacing(4);
    body_->setLayout(column);
    setLayout(makeColumn({body_}));
    // The filter of shots has a tab to itself, and so room for everything.
    more->setHidden(use == FilterUse::ChosenShots);
    detailsArea_->setHidden(use != FilterUse::ChosenShots);
    clubCodes_->hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setMinimumWidth(300);

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(more, &QToolButton::toggled, this, [this, more](bool open) {
        detailsArea_->setVisible(open);
        more->setIcon(icon(open ? "up" : "down"));
        refresh();
    });
    connect(clear_, &QToolButton::clicked, this, &FilterPanel::clear);
    connect(&workspace, &Workspace::visibleEventsChanged, lazy, &LazyRefresh::request);
    workspace.onChange(MatchPart::Measures, lazy, &LazyRefresh::request);
    if (use != FilterUse::OpenMatch)
        connect(&workspace.matches(), &ChosenMatches::setChanged, lazy, &LazyRefresh::request);
}

void FilterPanel::clear() {
    workspace_.setFilter({});
    if (use_ != FilterUse::OpenMatch && workspace_.matches().choice())
        changeSet(workspace_, [](SetChoice& choice) { choice.players = choice.receivers = {}; });
}

void FilterPanel::refresh() {
    FilterOffer offer{use_};
    Filter filter = workspace_.filter();
    if (use_ != FilterUse::OpenMatch && workspace_.matches().choice()) {
        const MatchSet& set = offer.set.emplace(workspace_.matches().set());
        offer.words = wordsOf(set);
        phrases_ = describe(SetChoice{.players = set.choice.players, .receivers = set.choice.receivers}, *set.index) +
                   describe(forAnyone(filter), workspace_.match());
        showPlayersOfSet(offer);
    } else {
        offer.words = FilterWords(workspace_.match());
        phrases_ = describe(filter, workspace_.match());
        showPlayers(Team::Home);
        showPlayers(Team::Away);
    }
    showKinds(offer);
    if (use_ == FilterUse::ChosenShots)
        filter.types = {EventType::Shot};
    std::vector<Choice> outcomes =
        choicesOf(workspace_, &Filter::outcomes, offer.words.outcomesFor(filter), titleOf<Outcome>);
    std::vector<Choice> periods = choicesOf(workspace_, &Filter::periods, offer.words.periods, periodShortName);
    periods_->setVisible(periods.size() > 1 || !filter.periods.empty());
    outcomes_->setVisible(!outcomes.empty() || !periods_->isHidden());
    outcomes_->setChoices(std::move(outcomes));
    periods_->setChoices(std::move(periods));
    if (!detailsArea_->isHidden()) {
        details_->refresh(offer);
        details_->layout()->activate();
        detailsArea_->updateGeometry();
    }
    clear_->setVisible(!phrases_.isEmpty());
    body_->setVisible(offer.set || !workspace_.match().events.empty() || !phrases_.isEmpty());
    layout()->activate();
    body_->layout()->activate();
    showSummary();
}

const FilterWords& FilterPanel::wordsOf(const MatchSet& set) {
    std::vector<const IndexedMatch*> matches;
    std::ranges::transform(set.members, std::back_inserter(matches), &SetMember::match);
    if (lastSet_.index.lock() != set.index || lastSet_.matches != matches)
        lastSet_ = {set.index, std::move(matches), filterWordsOf(set)};
    return lastSet_.words;
}

void FilterPanel::showKinds(const FilterOffer& offer) {
    const FilterWords& words = offer.words;
    // A chosen code that these matches lack is offered too, so that it can be switched off.
    std::set<QString> others = words.providerCodes;
    others.insert(workspace_.filter().codes.begin(), workspace_.filter().codes.end());
    std::erase_if(others, [&](const QString& code) {
        return words.clubCodes.contains(code) || words.momentCodes.contains(code);
    });
    std::vector<Choice> kinds = choicesOf(workspace_, &Filter::types, words.types, titleOf<EventType>);
    std::ranges::move(codeChoices(workspace_, others), std::back_inserter(kinds));
    kinds_->setVisible(use_ != FilterUse::ChosenShots && !kinds.empty());
    kinds_->setChoices(std::move(kinds));
    clubCodes_->setVisible(use_ != FilterUse::ChosenShots && !words.clubCodes.empty());
    clubCodes_->setChoices(codeChoices(workspace_, words.clubCodes));
}

void FilterPanel::showPlayersOfSet(const FilterOffer& offer) {
    std::vector<Choice> choices;
    for (const IndexedPlayer* player : playersOf(*offer.set, workspace_.match().id)) {
        const auto toggle = [this, key = player->key] {
            changeSet(workspace_, [&](SetChoice& choice) { toggleIn(choice.players, key); });
        };
        const MatchSetup alone{.roster = {{{Team::Home, "anyone"}, player->name}}, .codes = {}};
        choices.push_back({shortPlayerName(alone, alone.roster[0].key), player->name,
                           offer.set->choice.players.contains(player->key), toggle,
                           teamColours(alone, Palette::of(palette())).home});
    }
    teams_[0]->setVisible(!choices.empty());
    teams_[0]->setChoices(std::move(choices));
    teams_[1]->hide();
}

/// A team and players exclude each other, since a player of the other team would leave nothing.
void FilterPanel::showPlayers(Team team) {
    const Match& match = workspace_.match();
    std::set<PlayerKey> players = workspace_.filter().players;
    // The roster has everyone who has an event, so the search ends once all of it is found.
    const auto inRoster = std::ranges::count(match.roster, team, [](const Player& player) { return player.key.team; });
    QSet<QString> numbers;
    for (auto event = match.events.begin(); event != match.events.end() && numbers.size() < inRoster; ++event)
        if (event->team == team && !event->player.isEmpty())
            numbers.insert(event->player);
    for (const QString& number : std::as_const(numbers))
        players.insert({team, number});
    const QColor colour = teamColours(match, Palette::of(palette())).of(team);
    const auto toggleTeam = [this, team] {
        changeFilter(workspace_, [&](Filter& filter) {
            filter.team = filter.team == team ? std::nullopt : std::optional(team);
            filter.players.clear();
        });
    };
    const QString name = match.teamName(team);
    const QString shortName =
        fittedTeamName(match, team, QFontMetrics(rondoFont(12, QFont::Medium)), std::clamp(width() - 340, 58, 95));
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
    teams_[std::size_t(team)]->show();
    teams_[std::size_t(team)]->setChoices(std::move(choices));
}

void FilterPanel::showSummary() {
    const QString text = phrases_.isEmpty() ? tr("No filter") : phrases_.join(" · ");
    summary_->setText(summary_->fontMetrics().elidedText(text, Qt::ElideRight, summary_->width()));
    setDescription(summary_, text, phrases_.join('\n'));
}

void FilterPanel::resizeEvent(QResizeEvent*) {
    findChild<LazyRefresh*>({}, Qt::FindDirectChildrenOnly)->request(); // the teams' names take what room there is
    showSummary();
}

} // namespace rondo
