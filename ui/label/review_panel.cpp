#include "ui/label/review_panel.h"

#include "base/format.h"
#include "base/tr.h"
#include "detect/align/alignment.h"
#include "edit/event_edits.h"
#include "edit/review.h"
#include "match/complete_events.h"
#include "match/names.h"
#include "match/pad_items.h"
#include "match/player_names.h"
#include "ui/common/empty_state.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedLayout>
#include <QTabBar>
#include <QTableView>

namespace rondo {
namespace {

QString queueCell(const Match& match, const Event& event, int column) {
    switch (column) {
    case 0: return match.formatMoment(event.at, 0);
    case 1: return event.isGoal() ? titleOf(event.outcome) : kindTitle(event);
    case 2:
        return event.team == Team::None ? QString()
                                        : match.teamName(event.team) + ' ' + shortPlayerName(match, event.playerKey());
    default: return formatPercent(event.confidence.value_or(unknownValue));
    }
}

bool isRetypeTarget(const Code& code) {
    constexpr std::array alsoDetected{EventType::Out, EventType::Foul, EventType::Offside, EventType::Dispossession,
                                      EventType::Unclear};
    return isOnBall({.type = code.type}) || std::ranges::find(alsoDetected, code.type) != alsoDetected.end();
}

} // namespace

ReviewPanel::ReviewPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), pages_(new QStackedLayout(this)), empty_(new EmptyState("check", {}, {})),
      model_(new TableModel(this)), table_(makeTable(tr("Events to review"))), summary_(makeParagraph()),
      doubt_(makeParagraph({}, TextRole::Warning)),
      leastConfidence_(described(new QSpinBox, tr("Least confidence"), tr("The least confidence to accept unseen"))),
      acceptConfident_(makeButton(tr("Accept the confident"),
                                  tr("Accept all events of at least this confidence, as one undo step"))) {
    pages_->addWidget(empty_);
    pages_->addWidget(makeQueueView());
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace_, &Workspace::visibleEventsChanged, lazy, &LazyRefresh::request);
    connect(&workspace_, &Workspace::selectionChanged, this, &ReviewPanel::followSelection);
}

QWidget* ReviewPanel::makeQueueView() {
    table_->setModel(model_);
    table_->setToolTip(plainToolTip(tr("Choose an event to play it. Shift and Ctrl choose several.")));
    table_->installEventFilter(this);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ReviewPanel::updateControls);
    connect(table_, &QTableView::clicked, this, &ReviewPanel::playCurrent);
    setFocusProxy(table_);

    leastConfidence_->setRange(1, 100);
    leastConfidence_->setValue(90);
    leastConfidence_->setSuffix(QLocale().percent());
    connect(leastConfidence_, &QSpinBox::valueChanged, this, &ReviewPanel::updateControls);
    connect(acceptConfident_, &QPushButton::clicked, this,
            [this] { change(tr("Accept confident events"), confidentIds(), acceptEvent); });

    recreditButton_ =
        makeVerdictButton(tr("Credit (L)"), tr("Accept it with the player at the ball"), [this] { recredit(); });
    auto* verdicts = new QGridLayout;
    verdicts->setSpacing(6);
    verdicts->addWidget(makeVerdictButton(tr("Accept (A)"), tr("The chosen events are right"), [this] { accept(); }), 0,
                        0);
    verdicts->addWidget(
        makeVerdictButton(tr("Reject (X)"), tr("They did not happen; never propose them again"), [this] { reject(); }),
        0, 1);
    verdicts->addWidget(makeRetypeButton(), 1, 0);
    verdicts->addWidget(
        makeVerdictButton(tr("Retime (T)"), tr("Accept the event at the playhead’s time"), [this] { retime(); }), 1, 1);

    auto* view = new QWidget;
    view->setLayout(makeColumn({summary_, table_, makeRow({doubt_, recreditButton_}), verdicts,
                                makeRow({makeLabel(tr("Confidence from")), leastConfidence_, acceptConfident_})}));
    view->layout()->setContentsMargins(8, 8, 8, 8);
    return view;
}

QPushButton* ReviewPanel::makeVerdictButton(const QString& text, const QString& toolTip,
                                            const std::function<void()>& verdict) {
    QPushButton* button = verdictButtons_.emplace_back(makeButton(text, toolTip));
    connect(button, &QPushButton::clicked, this, [this, verdict] {
        verdict();
        table_->setFocus();
    });
    return button;
}

QPushButton* ReviewPanel::makeRetypeButton() {
    QPushButton* button =
        verdictButtons_.emplace_back(makeButton(tr("Retype"), tr("Accept as another type; or press that type’s key")));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const Code& code : workspace_.match().codes.codes) {
            const QString title = withoutMnemonic(teamCodeTitle(code));
            if (isRetypeTarget(code))
                menu->addAction(title + '\t' + withoutMnemonic(code.key), this, [this, code] { retype(code); });
        }
    });
    return button;
}

bool ReviewPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const std::function<void()> verdict = verdictOf(*static_cast<QKeyEvent*>(event));
    if (!verdict)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        verdict();
    return true;
}

void ReviewPanel::showEvent(QShowEvent* /*event*/) {
    followSelection();
    const bool isPassingThrough = qobject_cast<QTabBar*>(QApplication::focusWidget()); // with the arrow keys
    if (table_->isVisible() && !isPassingThrough)
        table_->setFocus();
}

void ReviewPanel::followSelection() {
    const Event* current = workspace_.currentEvent();
    const auto row = int(std::ranges::find(queue_, current ? current->id : 0, &Event::id) - queue_.begin());
    if (row < std::ssize(queue_) && row != table_->currentIndex().row())
        table_->setCurrentIndex(model_->index(row, 0));
}

std::function<void()> ReviewPanel::verdictOf(const QKeyEvent& key) {
    if (!(key.modifiers() & ~Qt::KeypadModifier)) {
        switch (key.key()) {
        case Qt::Key_A: return [this] { accept(); };
        case Qt::Key_X:
        case Qt::Key_Delete: return [this] { reject(); };
        case Qt::Key_T: return [this] { retime(); };
        case Qt::Key_L: return [this] { recredit(); };
        case Qt::Key_Return:
        case Qt::Key_Enter: return [this] { playCurrent(); };
        case Qt::Key_Up:
        case Qt::Key_Down:
            return [this, step = key.key() == Qt::Key_Up ? -1 : 1] {
                table_->selectRow(table_->currentIndex().row() + step);
                playCurrent();
            };
        default: break;
        }
    }
    for (const Code& code : workspace_.match().codes.codes)
        if (isRetypeTarget(code) && QKeySequence(code.key) == QKeySequence(key.keyCombination()))
            return [this, code] { retype(code); };
    return {};
}

void ReviewPanel::refresh() {
    EventList queue = reviewQueue(workspace_.match());
    const bool hasAny = !queue.empty();
    std::erase_if(queue, [&](const Event* event) { return !workspace_.filter().accepts(*event, workspace_.match()); });
    if (shown_ == workspace_.snapshot() && queue == queue_)
        return;
    const int oldRow = table_->currentIndex().row();
    const EventId current = oldRow < 0 ? 0 : queue_[std::size_t(oldRow)]->id;
    shown_ = workspace_.snapshot();
    queue_ = queue;
    model_->reset(
        {tr("Time"), tr("Type"), tr("Player"), tr("Sure")}, int(queue.size()),
        [match = shown_, queue](int row, int column) { return queueCell(*match, *queue[std::size_t(row)], column); });
    table_->resizeColumnsToContents();
    table_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    const auto same = std::ranges::find(queue_, current, &Event::id);
    table_->selectRow(same != queue_.end() ? int(same - queue_.begin())
                                           : std::min(std::max(oldRow, 0), int(queue_.size()) - 1));

    const bool hasDetections = std::ranges::count(shown_->events, Source::Detected, &Event::source) > 0;
    empty_->setText(tr("Nothing to review"),
                    hasAny          ? tr("The filter hides the events that wait here.")
                    : hasDetections ? tr("Every detection has a verdict, or agrees with a label.")
                                    : tr("Detect events or align a provider’s, and the doubtful ones will wait here."));
    summary_->setText(tr("To review: %L1, shots and doubtful ones first.").arg(queue_.size()));
    pages_->setCurrentIndex(queue_.empty() ? 0 : 1);
    updateControls();
}

void ReviewPanel::updateControls() {
    const int row = table_->currentIndex().row();
    const std::optional<PlayerKey> player = row < 0 ? std::nullopt : likelierPlayer(*queue_[std::size_t(row)]);
    for (QPushButton* button : verdictButtons_)
        button->setEnabled(table_->selectionModel()->hasSelection());
    const bool lacksScorer =
        row >= 0 && queue_[std::size_t(row)]->isGoal() && queue_[std::size_t(row)]->player.isEmpty();
    doubt_->setVisible(player || lacksScorer);
    recreditButton_->setVisible(player.has_value());
    if (player)
        doubt_->setText(tr("At the ball: %1 %2").arg(shown_->teamName(player->team), shown_->playerName(*player)));
    else if (lacksScorer)
        doubt_->setText(tr("The tracking does not show who scored. Click the scorer on the pitch."));
    const std::size_t confident = confidentIds().size();
    acceptConfident_->setText(tr("Accept all (%L1)").arg(confident));
    acceptConfident_->setEnabled(confident > 0);
}

void ReviewPanel::playCurrent() {
    if (const int row = table_->currentIndex().row(); row >= 0)
        workspace_.playEvents({queue_[std::size_t(row)]});
}

std::vector<EventId> ReviewPanel::chosenIds() const {
    std::vector<EventId> ids;
    for (const QItemSelectionRange& range : table_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(queue_[std::size_t(row)]->id);
    return ids;
}

std::vector<EventId> ReviewPanel::confidentIds() const {
    std::vector<EventId> ids;
    for (const Event* event : queue_)
        if (qRound(event->confidence.value_or(0) * 100) >= leastConfidence_->value())
            ids.push_back(event->id);
    return ids;
}

void ReviewPanel::settle(const QString& text, const Document::Change& verdict) {
    workspace_.edit(text, verdict);
    refresh();
    playCurrent();
}

void ReviewPanel::change(const QString& text, const std::vector<EventId>& ids,
                         const std::function<void(Event&)>& edit) {
    settle(text, [&, chosen = std::set(ids.begin(), ids.end())](Match& match) {
        for (Event& event : match.events)
            if (chosen.contains(event.id))
                edit(event);
    });
}

void ReviewPanel::accept() {
    change(tr("Accept events"), chosenIds(), acceptEvent);
}

void ReviewPanel::reject() {
    settle(tr("Reject events"), [ids = chosenIds()](Match& match) { discardEvents(match, ids); });
}

void ReviewPanel::retype(const Code& code) {
    change(tr("Retype events"), chosenIds(), [&](Event& event) { acceptEventAs(event, code); });
}

void ReviewPanel::recredit() {
    if (recreditButton_->isVisible())
        change(tr("Credit the player at the ball"), chosenIds(), recreditEvent);
}

void ReviewPanel::retime() {
    constexpr Micros furthest = 15 * oneSecond;
    const std::vector<EventId> ids = chosenIds();
    const Moment now = workspace_.playhead().moment();
    const Event* event = ids.size() == 1 ? shown_->findEvent(ids[0]) : nullptr;
    if (!event || now < event->at - furthest || now > event->at + furthest) {
        emit workspace_.noticed(tr("Choose one event, and put the playhead on the moment when it happens."));
        return;
    }
    settle(tr("Retime event"), [&](Match& match) { acceptEventAt(match, ids[0], now.time); });
}

} // namespace rondo
