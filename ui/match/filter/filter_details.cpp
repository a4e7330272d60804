#include "ui/match/filter/filter_details.h"

#include "match/counted_match.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_choices.h"
#include "ui/match/filter/set_chooser.h"
#include "ui/match/filter/zone_picker.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QMenu>
#include <QSpinBox>

namespace rondo {
namespace {

QComboBox* makeChooser(const QString& name, const QString& toolTip) {
    auto* box = described(new QComboBox, name, toolTip);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return box;
}

} // namespace

FilterDetails::FilterDetails(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), chipRows_(new QFormLayout), moments_(new ChipRow),
      setPieces_(new ChipRow),
      restartItself_(described(new QCheckBox(tr("Only the restart itself")), tr("Only the restart itself"),
                               tr("The kick or throw alone, and not the rest of the move that it began"))),
      moveEnds_(new ChipRow), phases_(new ChipRow), states_(new ChipRow), directions_(new ChipRow),
      labels_(new ChipRow), receiver_(makeChooser(tr("Receiver"), tr("Only passes to this player"))),
      source_(makeChooser(tr("Source"),
                          tr("Whose events to show. Otherwise an event that several sources have is shown once."))),
      zoneName_(makeChooser(tr("Zone"), tr("Only events that start in this part of the pitch"))), zone_(new ZonePicker),
      minLength_(makeLimit(&Filter::minLength, tr("Shortest length"), QStringLiteral("≥ "), false)),
      maxLength_(makeLimit(&Filter::maxLength, tr("Longest length"), QStringLiteral("≤ "), false)),
      minConfidence_(
          makeLimit(&Filter::minConfidence, tr("Least confidence of a detection"), tr("Confidence ≥ "), true)),
      firstMinute_(makeMinute(&Filter::firstMinute, tr("First minute"), tr("From the start"))),
      lastMinute_(makeMinute(&Filter::lastMinute, tr("Last minute"), tr("To the end"))),
      minThreat_(described(new QDoubleSpinBox, tr("Least threat"),
                           tr("Only passes and carries that added this much expected threat"))),
      savedButton_(
          makeButton(tr("Saved filters"), tr("Apply, save or delete a named filter of the open match"), "save")),
      saved_(new QMenu(this)) {
    minLength_->setSpecialValueText(tr("No minimum"));
    maxLength_->setSpecialValueText(tr("No maximum"));
    minConfidence_->setSpecialValueText(tr("Any confidence"));
    minThreat_->setRange(0, 1);
    minThreat_->setSingleStep(0.01);
    minThreat_->setPrefix(tr("Threat ≥ "));
    minThreat_->setSpecialValueText(tr("Any threat"));
    minThreat_->setKeyboardTracking(false);
    minThreat_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source_->addItem(tr("Any source"));
    for (const Named<Source>& source : allNamed<Source>())
        source_->addItem(titleOf(source.value));
    savedButton_->setMenu(saved_);
    connect(saved_, &QMenu::aboutToShow, this, &FilterDetails::fillSavedMenu);

    QVBoxLayout* fields = makeColumn({minThreat_, receiver_, source_, minConfidence_, savedButton_, Spring()});
    QVBoxLayout* zone = makeColumn({zoneName_, zone_, Spring()});
    QHBoxLayout* lower = makeRow({fields, zone});
    lower->setStretch(0, 1);
    zoneName_->setFixedWidth(zone_->width());
    QVBoxLayout* column = makeColumn({makeChipRows(), lower});
    for (QBoxLayout* box : {fields, zone, column})
        box->setSpacing(4);
    setLayout(column);
    connectChoosers();
}

QLayout* FilterDetails::makeChipRows() {
    chipRows_->setSpacing(4);
    chipRows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    const auto add = [this](ChipRow* row, const QString& title, const QString& help) {
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->setAccessibleName(title);
        chipRows_->addRow(described(makeLabel(title, TextRole::Muted), title, help), row);
    };
    add(moments_, tr("Moment"), tr("What Rondo measured: each is one stretch of play, such as a whole counter-attack"));
    add(setPieces_, tr("Began"), tr("How the move began"));
    chipRows_->addRow(QString(), restartItself_);
    add(moveEnds_, tr("Ended"), tr("How the move ended; a goal is also a shot"));
    add(phases_, tr("Phase"), tr("What either team was doing at the time"));
    add(states_, tr("Score"), tr("The score at the time, for the team of the event"));
    add(directions_, tr("Direction"), tr("Seen from the team on the ball"));
    add(labels_, tr("Label", "noun"), tr("A provider's or your own description"));
    chipRows_->addRow(makeLabel(tr("Minute"), TextRole::Muted), makeRow({firstMinute_, lastMinute_}));
    lengths_ = makeRow({minLength_, maxLength_});
    chipRows_->addRow(makeLabel(tr("Length"), TextRole::Muted), lengths_);
    return chipRows_;
}

QSpinBox* FilterDetails::makeMinute(std::optional<int> Filter::*criterion, const QString& name, const QString& none) {
    auto* box = described(new QSpinBox, name, tr("%1. Added time counts as the 45th or the 90th.").arg(name));
    box->setRange(0, 120);
    box->setSingleStep(15);
    box->setSuffix(QStringLiteral("′"));
    box->setPrefix(criterion == &Filter::firstMinute ? QStringLiteral("≥ ") : QStringLiteral("≤ "));
    box->setSpecialValueText(none);
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QSpinBox::valueChanged, this, [this, criterion](int value) {
        changeFilter(workspace_,
                     [&](Filter& filter) { filter.*criterion = value == 0 ? std::nullopt : std::optional(value); });
    });
    return box;
}

QSpinBox* FilterDetails::makeLimit(std::optional<double> Filter::*criterion, const QString& name, const QString& prefix,
                                   bool isShare) {
    auto* box = described(new QSpinBox, name);
    box->setRange(0, isShare ? 100 : 120);
    box->setSingleStep(5);
    box->setPrefix(prefix);
    box->setSuffix(isShare ? locale().percent() : tr(" m"));
    box->setKeyboardTracking(false);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(box, &QSpinBox::valueChanged, this, [this, criterion, isShare](int value) {
        changeFilter(workspace_, [&](Filter& filter) {
            filter.*criterion = value == 0 ? std::nullopt : std::optional(value / (isShare ? 100.0 : 1.0));
        });
    });
    return box;
}

void FilterDetails::connectChoosers() {
    const auto setZone = [this](const std::optional<Zone>& zone) {
        changeFilter(workspace_, [&](Filter& filter) { filter.zone = zone; });
    };
    connect(restartItself_, &QCheckBox::clicked, this, [this](bool checked) {
        changeFilter(workspace_, [&](Filter& filter) { filter.restartItself = checked; });
    });
    connect(zone_, &ZonePicker::drawn, this, setZone);
    connect(zoneName_, &QComboBox::activated, this, [this, setZone](int index) {
        const auto zones = namedZones(workspace_.match().pitch);
        if (std::size_t(index) <= zones.size())
            setZone(index == 0 ? std::nullopt : std::optional(zones[std::size_t(index) - 1].second));
    });
    connect(source_, &QComboBox::activated, this, [this](int index) {
        changeFilter(workspace_, [&](Filter& filter) {
            filter.source = index == 0 ? std::nullopt : std::optional(Source(index - 1));
        });
    });
    connect(receiver_, &QComboBox::activated, this, [this](int index) { receiverChoices_[std::size_t(index)](); });
    connect(minThreat_, &QDoubleSpinBox::valueChanged, this, [this](double value) {
        changeFilter(workspace_,
                     [&](Filter& filter) { filter.minThreat = value == 0 ? std::nullopt : std::optional(value); });
    });
}

void FilterDetails::refreshChips(const FilterOffer& offer) {
    const FilterWords& words = offer.words;
    const bool ofShots = offer.use == FilterUse::ChosenShots;
    Filter filter = workspace_.filter();
    if (ofShots)
        filter.types = {EventType::Shot};
    const auto show = [this](ChipRow* row, std::vector<Choice> choices) {
        chipRows_->setRowVisible(row, !choices.empty());
        row->setChoices(std::move(choices));
    };
    // What a coach asks for first comes first, since only three or four fit.
    const auto counterFirst = [](std::vector<Choice> choices) {
        std::stable_partition(choices.begin(), choices.end(),
                              [](const Choice& own) { return own.text == titleOf(Phase::CounterAttack); });
        return choices;
    };
    show(moments_, ofShots ? std::vector<Choice>() : counterFirst(codeChoices(workspace_, words.momentCodes)));
    std::vector<Choice> starts = choicesOf(workspace_, &Filter::setPieces, words.setPieces, titleOf<SetPiece>);
    std::stable_partition(starts.begin(), starts.end(), [](const Choice& own) {
        return own.text != titleOf(SetPiece::KickOff) && own.text != titleOf(SetPiece::ThrowIn);
    });
    show(setPieces_, std::move(starts));
    restartItself_->setChecked(filter.restartItself);
    chipRows_->setRowVisible(restartItself_, !filter.setPieces.empty() || filter.restartItself);
    using enum MoveEnd;
    std::vector<Choice> ends =
        choicesOf(workspace_, &Filter::moveEnds,
                  ofShots && filter.moveEnds.empty() ? std::set<MoveEnd>() : std::set{Goal, Shot, Lost, Stoppage},
                  titleOf<MoveEnd>);
    const std::array shortTitles{tr("Goal"), tr("Shot"), tr("Lost ball"), tr("Stoppage")};
    for (std::size_t index = 0; index < std::min(ends.size(), shortTitles.size()); ++index)
        ends[index].description = std::exchange(ends[index].text, shortTitles[index]);
    show(moveEnds_, std::move(ends));
    show(phases_, counterFirst(choicesOf(workspace_, &Filter::phases, words.phases, titleOf<Phase>)));
    show(states_, choicesOf(workspace_, &Filter::states, {GameState::Leading, GameState::Level, GameState::Trailing},
                            titleOf<GameState>));
    const std::set directions{Direction::Forward, Direction::Sideways, Direction::Backward};
    show(directions_,
         choicesOf(workspace_, &Filter::directions, ofShots ? std::set<Direction>() : directions, titleOf<Direction>));
    show(labels_,
         choicesOf(workspace_, &Filter::labels, words.labelsFor(filter), qOverload<const QString&>(codeTitle)));
}

void FilterDetails::refreshReceivers(const FilterOffer& offer) {
    receiver_->clear();
    receiverChoices_.clear();
    const auto add = [this](const QIcon& mark, const QString& text, bool isChosen, std::function<void()> choose) {
        receiver_->addItem(mark, text);
        receiverChoices_.push_back(std::move(choose));
        if (isChosen)
            receiver_->setCurrentIndex(receiver_->count() - 1);
    };
    if (offer.set) {
        const auto choosing = [this](const std::set<QString>& keys) {
            return [this, keys] { changeSet(workspace_, [&](SetChoice& choice) { choice.receivers = keys; }); };
        };
        add({}, tr("Any receiver"), true, choosing({}));
        for (const IndexedPlayer* player : playersOf(*offer.set, workspace_.match().id))
            add({}, tr("To %1").arg(player->name), offer.set->choice.receivers.contains(player->key),
                choosing({player->key}));
        return;
    }
    const Match& match = workspace_.match();
    std::set<PlayerKey> receivers = workspace_.filter().receivers;
    for (const Event& event : match.events)
        if (event.type == EventType::Pass && !event.receiver.isEmpty())
            receivers.insert({event.team, event.receiver});
    const auto choosing = [this](const std::set<PlayerKey>& keys) {
        return [this, keys] { changeFilter(workspace_, [&](Filter& filter) { filter.receivers = keys; }); };
    };
    const TeamColours colours = teamColours(match, Palette::of(palette()));
    add({}, tr("Any receiver"), true, choosing({}));
    for (const PlayerKey& player : receivers)
        add(swatch(colours.of(player.team)), tr("To %1").arg(match.playerName(player)),
            workspace_.filter().receivers.contains(player), choosing({player}));
}

void FilterDetails::refreshZone(const Pitch& pitch) {
    const Filter& filter = workspace_.filter();
    zoneName_->clear();
    zoneName_->addItem(tr("Anywhere"));
    for (const auto& [name, zone] : namedZones(pitch)) {
        zoneName_->addItem(name);
        if (filter.zone == zone)
            zoneName_->setCurrentIndex(zoneName_->count() - 1);
    }
    if (filter.zone && zoneName_->currentIndex() == 0) {
        zoneName_->addItem(tr("Drawn zone"));
        zoneName_->setCurrentIndex(zoneName_->count() - 1);
    }
    zone_->setZone(pitch, filter.zone);
}

void FilterDetails::refresh(const FilterOffer& offer) {
    const Filter& filter = workspace_.filter();
    refreshChips(offer);
    refreshReceivers(offer);
    refreshZone(workspace_.match().pitch);
    source_->setCurrentIndex(filter.source ? int(*filter.source) + 1 : 0);

    const auto showLimit = [](QSpinBox* box, double value) {
        const QSignalBlocker blocker(box);
        box->setValue(qRound(value));
    };
    showLimit(minLength_, filter.minLength.value_or(0));
    showLimit(maxLength_, filter.maxLength.value_or(0));
    showLimit(minConfidence_, filter.minConfidence.value_or(0) * 100);
    showLimit(firstMinute_, filter.firstMinute.value_or(0));
    showLimit(lastMinute_, filter.lastMinute.value_or(0));
    const QSignalBlocker blocker(minThreat_);
    minThreat_->setValue(filter.minThreat.value_or(0));

    // What these matches cannot tell apart is left out, unless it has been set.
    const bool ofShots = offer.use == FilterUse::ChosenShots;
    minThreat_->setVisible((offer.words.hasThreat && !ofShots) || filter.minThreat);
    minConfidence_->setVisible(offer.words.hasDetections || filter.minConfidence);
    chipRows_->setRowVisible(lengths_, !ofShots || filter.minLength || filter.maxLength);
    receiver_->setVisible((receiver_->count() > 1 && !ofShots) || receiver_->currentIndex() > 0);
    savedButton_->setVisible(workspace_.hasMatch());
}

void FilterDetails::fillSavedMenu() {
    saved_->clear();
    QString applied;
    for (const auto& entry : workspace_.match().savedFilters) {
        QAction* action = saved_->addAction(withoutMnemonic(entry.first), this,
                                            [this, entry] { workspace_.setFilter(entry.second); });
        action->setCheckable(true);
        action->setChecked(entry.second == workspace_.filter());
        if (action->isChecked())
            applied = entry.first;
    }
    saved_->addSeparator();
    saved_->addAction(tr("Save this filter…"), this, &FilterDetails::saveCurrent)
        ->setEnabled(workspace_.filter() != Filter());
    if (!applied.isEmpty()) {
        saved_->addAction(withoutMnemonic(tr("Delete “%1”").arg(applied)), this, [this, applied] {
            workspace_.edit(tr("Delete filter"), [&](Match& match) { match.savedFilters.erase(applied); });
        });
    }
}

void FilterDetails::saveCurrent() {
    const Filter current = workspace_.filter();
    const QString name = QInputDialog::getText(this, tr("Save filter"), tr("Name:"), QLineEdit::Normal,
                                               describe(current, workspace_.match()).join(" · "))
                             .trimmed();
    if (!name.isEmpty())
        workspace_.edit(tr("Save filter"), [&](Match& match) { match.savedFilters[name] = current; });
}

} // namespace rondo
