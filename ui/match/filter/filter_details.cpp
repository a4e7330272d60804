#include "ui/match/filter/filter_details.h"

#include "match/counted_match.h"
#include "render/palette.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/match/filter/filter_choices.h"
#include "ui/match/filter/zone_picker.h"

#include <QCheckBox>
#include <QComboBox>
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
    : QWidget(parent), workspace_(workspace), chipRows_(new QFormLayout), setPieces_(new ChipRow),
      restartItself_(described(new QCheckBox(tr("Only the restart itself")), tr("Only the restart itself"),
                               tr("The kick or throw alone, and not the rest of the move that it began"))),
      directions_(new ChipRow), labels_(new ChipRow),
      receiver_(makeChooser(tr("Receiver"), tr("Only passes to this player"))),
      source_(makeChooser(tr("Source"),
                          tr("Whose events to show. Otherwise an event that several sources have is shown once."))),
      zoneName_(makeChooser(tr("Zone"), tr("Only events that start in this part of the pitch"))), zone_(new ZonePicker),
      minLength_(makeLimit(&Filter::minLength, tr("Shortest length"), QStringLiteral("≥ "), false)),
      maxLength_(makeLimit(&Filter::maxLength, tr("Longest length"), QStringLiteral("≤ "), false)),
      minConfidence_(
          makeLimit(&Filter::minConfidence, tr("Least confidence of a detection"), tr("Confidence ≥ "), true)),
      saved_(new QMenu(this)) {
    minLength_->setSpecialValueText(tr("Min m"));
    maxLength_->setSpecialValueText(tr("Max m"));
    minConfidence_->setSpecialValueText(tr("Any confidence"));
    for (ChipRow* row : {setPieces_, directions_, labels_})
        row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source_->addItem(tr("Any source"));
    for (const Named<Source>& source : allNamed<Source>())
        source_->addItem(titleOf(source.value));
    QPushButton* saved = makeButton(tr("Saved filters"), tr("Apply, save or delete a named filter"), "save");
    saved->setMenu(saved_);
    connect(saved_, &QMenu::aboutToShow, this, &FilterDetails::fillSavedMenu);

    QVBoxLayout* fields = makeColumn({receiver_, makeRow({minLength_, maxLength_}), source_, minConfidence_, saved});
    QVBoxLayout* zone = makeColumn({zoneName_, zone_, Spring()});
    QHBoxLayout* lower = makeRow({fields, zone});
    lower->setStretch(0, 1);
    zoneName_->setFixedWidth(zone_->width());
    chipRows_->setSpacing(4);
    chipRows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    chipRows_->addRow(makeLabel(tr("Set piece"), TextRole::Muted), setPieces_);
    chipRows_->addRow(QString(), restartItself_);
    chipRows_->addRow(makeLabel(tr("Direction"), TextRole::Muted), directions_);
    chipRows_->addRow(makeLabel(tr("Label", "noun"), TextRole::Muted), labels_);
    QVBoxLayout* column = makeColumn({chipRows_, lower});
    column->setSpacing(4);
    setLayout(column);
    connectChoosers();

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace, &Workspace::visibleEventsChanged, lazy, &LazyRefresh::request);
    workspace.onChange(MatchPart::Filters, lazy, &LazyRefresh::request);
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
    connect(receiver_, &QComboBox::activated, this, [this](int index) {
        changeFilter(workspace_, [&](Filter& filter) {
            filter.receivers.clear();
            if (index > 0)
                filter.receivers.insert(receivers_[std::size_t(index) - 1]);
        });
    });
}

void FilterDetails::refreshChips() {
    std::set<SetPiece> setPieces;
    std::set<QString> labels;
    const std::set<EventType>& types = workspace_.filter().types;
    for (const Event& event : workspace_.match().events) {
        setPieces.insert({event.setPiece, event.moveStart.value_or(event.setPiece)});
        if (!types.empty() && !types.contains(event.type) && !workspace_.filter().codes.contains(event.code))
            continue;
        for (const Label& label : event.labels)
            labels.insert(label.text);
    }
    setPieces_->setChoices(choicesOf(workspace_, &Filter::setPieces, setPieces, titleOf<SetPiece>));
    restartItself_->setChecked(workspace_.filter().restartItself);
    chipRows_->setRowVisible(restartItself_,
                             !workspace_.filter().setPieces.empty() || workspace_.filter().restartItself);
    directions_->setChoices(choicesOf(workspace_, &Filter::directions,
                                      {Direction::Forward, Direction::Sideways, Direction::Backward},
                                      titleOf<Direction>));
    labels_->setChoices(choicesOf(workspace_, &Filter::labels, labels, std::identity()));
    chipRows_->setRowVisible(labels_, !labels.empty() || !workspace_.filter().labels.empty());
}

void FilterDetails::refresh() {
    const Match& match = workspace_.match();
    const Filter& filter = workspace_.filter();
    refreshChips();

    std::set<PlayerKey> receivers = filter.receivers;
    for (const Event& event : match.events)
        if (event.type == EventType::Pass && !event.receiver.isEmpty())
            receivers.insert({event.team, event.receiver});
    receivers_.assign(receivers.begin(), receivers.end());
    const TeamColours colours = teamColours(match, Palette::of(palette()));
    receiver_->clear();
    receiver_->addItem(tr("Any receiver"));
    for (const PlayerKey& player : receivers_) {
        receiver_->addItem(swatch(colours.of(player.team)), tr("To %1").arg(match.playerName(player)));
        if (filter.receivers.contains(player))
            receiver_->setCurrentIndex(receiver_->count() - 1);
    }

    zoneName_->clear();
    zoneName_->addItem(tr("Anywhere"));
    for (const auto& [name, zone] : namedZones(match.pitch)) {
        zoneName_->addItem(name);
        if (filter.zone == zone)
            zoneName_->setCurrentIndex(zoneName_->count() - 1);
    }
    if (filter.zone && zoneName_->currentIndex() == 0) {
        zoneName_->addItem(tr("Drawn zone"));
        zoneName_->setCurrentIndex(zoneName_->count() - 1);
    }
    zone_->setZone(match.pitch, filter.zone);
    source_->setCurrentIndex(filter.source ? int(*filter.source) + 1 : 0);

    const auto showLimit = [](QSpinBox* box, double value) {
        const QSignalBlocker blocker(box);
        box->setValue(qRound(value));
    };
    showLimit(minLength_, filter.minLength.value_or(0));
    showLimit(maxLength_, filter.maxLength.value_or(0));
    showLimit(minConfidence_, filter.minConfidence.value_or(0) * 100);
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
