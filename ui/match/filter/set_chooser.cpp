#include "ui/match/filter/set_chooser.h"

#include "document/workspace.h"
#include "match/match_day.h"
#include "ui/common/icons.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDateEdit>

namespace rondo {
namespace {

/// The items of the first box that are no team's key.
enum class Subject : std::uint8_t { OpenMatch, All, Picked };
constexpr int betweenDates = -1;

QComboBox* makeSetBox(const QString& name, const QString& toolTip, Qt::Orientation orientation) {
    auto* box = described(new QComboBox, name, toolTip);
    box->setMaxVisibleItems(24);
    if (orientation == Qt::Vertical) {
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    } else {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(170);
    }
    return box;
}

QDateEdit* makeDayBox(const QString& name) {
    auto* box = described(new QDateEdit, name);
    box->setDisplayFormat("yyyy-MM-dd");
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

void changeSet(Workspace& workspace, const std::function<void(SetChoice&)>& change) {
    SetChoice choice = workspace.matches().choice().value_or(SetChoice());
    change(choice);
    workspace.matches().choose(choice);
}

SetChooser::SetChooser(Workspace& workspace, Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent), workspace_(workspace),
      subject_(makeSetBox(tr("Matches"), tr("The open match, a team's matches, or all in the library"), orientation)),
      whose_(makeSetBox(tr("Whose events"), tr("What the team did, what its opponents did, or both"), orientation)),
      time_(makeSetBox(tr("When"), tr("Only the latest matches, or those between two dates"), orientation)),
      venue_(makeSetBox(tr("Venue"), tr("Only the team's matches at home, or away"), orientation)),
      competition_(makeSetBox(tr("Competition"), tr("Only the matches of one competition"), orientation)),
      since_(makeDayBox(tr("First day"))), until_(makeDayBox(tr("Last day"))) {
    whose_->addItems({tr("Own play"), tr("Opponents' play"), tr("Both sides")});
    time_->addItem(tr("Any time"), 0);
    for (const int last : {3, 5, 10})
        time_->addItem(tr("Last %L1").arg(last), last);
    time_->addItem(tr("Between…"), betweenDates);
    venue_->addItems({tr("Any venue"), tr("At home"), tr("Away from home")});
    if (orientation == Qt::Vertical) {
        QHBoxLayout* first = makeRow({subject_, whose_});
        first->setStretch(0, 3);
        first->setStretch(1, 2);
        setLayout(makeColumn({first, makeRow({time_, venue_, competition_}), makeRow({since_, until_})}));
        layout()->setSpacing(4);
    } else {
        setLayout(makeRow({subject_, whose_, time_, since_, until_, venue_, competition_}));
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connectBoxes();

    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&workspace.matches(), &ChosenMatches::choiceChanged, lazy, &LazyRefresh::request);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, lazy, &LazyRefresh::request);
    connect(&workspace, &Workspace::matchReplaced, lazy, &LazyRefresh::request);
}

void SetChooser::change(const std::function<void(SetChoice&)>& edit) {
    changeSet(workspace_, edit);
}

void SetChooser::connectBoxes() {
    connect(subject_, &QComboBox::activated, this, &SetChooser::chooseSubject);
    connect(time_, &QComboBox::activated, this, &SetChooser::chooseTime);
    connect(whose_, &QComboBox::activated, this, [this](int index) {
        change([&](SetChoice& choice) {
            choice.whose = Whose(index);
            choice.players = choice.receivers = {};
        });
    });
    connect(venue_, &QComboBox::activated, this, [this](int index) {
        change([&](SetChoice& choice) { choice.venue = index == 0 ? std::nullopt : std::optional(Team(index - 1)); });
    });
    connect(competition_, &QComboBox::activated, this, [this] {
        change([&](SetChoice& choice) { choice.competition = competition_->currentData().toString(); });
    });
    connect(since_, &QDateEdit::dateChanged, this,
            [this](QDate day) { change([&](SetChoice& choice) { choice.from = day.toString(Qt::ISODate); }); });
    connect(until_, &QDateEdit::dateChanged, this,
            [this](QDate day) { change([&](SetChoice& choice) { choice.to = day.toString(Qt::ISODate); }); });
}

void SetChooser::chooseSubject() {
    const QVariant item = subject_->currentData();
    const bool isTeam = item.typeId() == QMetaType::QString;
    if (!isTeam && Subject(item.toInt()) == Subject::OpenMatch)
        return workspace_.matches().choose({});
    if (!isTeam && Subject(item.toInt()) == Subject::Picked)
        return;
    change([&](SetChoice& choice) {
        const SetChoice before = choice;
        choice = {.team = isTeam ? item.toString() : QString(), .from = before.from, .to = before.to};
        if (isTeam) {
            choice.whose = before.whose;
            choice.venue = before.venue;
            choice.last = before.last;
        }
    });
}

void SetChooser::chooseTime() {
    const int last = time_->currentData().toInt();
    change([&](SetChoice& choice) {
        choice.last = 0;
        choice.from = choice.to = {};
        if (last != betweenDates) {
            choice.last = last;
            return;
        }
        // The dates start out around all that there is.
        QStringList days;
        for (const SetMember& member : chooseMatches(workspace_.matches().index(), choice).members)
            if (!member.match->setup.date.isEmpty())
                days << dayOf(member.match->setup);
        choice.from = days.value(0, QDate::currentDate().toString(Qt::ISODate));
        choice.to = days.isEmpty() ? choice.from : days.back();
    });
}

void SetChooser::listSubjects(const MatchIndex& index) {
    const std::optional<SetChoice>& choice = workspace_.matches().choice();
    subject_->clear();
    if (workspace_.hasMatch())
        subject_->addItem(tr("This match"), int(Subject::OpenMatch));
    subject_->addItem(tr("All matches"), int(Subject::All));
    if (choice && !choice->matches.empty())
        subject_->addItem(tr("Picked matches"), int(Subject::Picked));
    subject_->setCurrentIndex(choice ? subject_->count() - 1 : 0);
    if (const IndexedTeam* own = index.findTeam(index.ownTeam()))
        subject_->addItem(icon("team"), own->name, own->key);
    subject_->insertSeparator(subject_->count());
    for (const IndexedTeam& team : index.teams())
        if (team.key != index.ownTeam())
            subject_->addItem(team.name, team.key);
    if (choice && !choice->team.isEmpty())
        subject_->setCurrentIndex(subject_->findData(choice->team));
}

void SetChooser::listCompetitions(const IndexPtr& index, const SetChoice& choice) {
    std::set<QString> names{choice.competition};
    for (const SetMember& member : matchesOf(*index, {.team = choice.team, .matches = choice.matches}))
        names.insert(member.match->setup.competition);
    names.erase(QString());
    competition_->clear();
    competition_->addItem(tr("Any competition"), QString());
    for (const QString& name : names)
        competition_->addItem(name, name);
    competition_->setCurrentIndex(competition_->findData(choice.competition));
    competition_->setVisible(workspace_.matches().choice() && (names.size() > 1 || !choice.competition.isEmpty()));
}

void SetChooser::refresh() {
    ChosenMatches& matches = workspace_.matches();
    const IndexPtr index = matches.index();
    if (!matches.choice() && !workspace_.hasMatch() && !index->matches().empty())
        matches.choose(SetChoice{.team = index->ownTeam()});
    const SetChoice choice = matches.choice().value_or(SetChoice());
    listSubjects(*index);
    listCompetitions(index, choice);
    const bool hasDates = !choice.from.isEmpty() || !choice.to.isEmpty();
    whose_->setCurrentIndex(int(choice.whose));
    time_->setCurrentIndex(time_->findData(hasDates ? betweenDates : choice.last));
    venue_->setCurrentIndex(choice.venue ? int(*choice.venue) + 1 : 0);
    for (const auto& [box, day] : {std::pair(since_, choice.from), std::pair(until_, choice.to)}) {
        const QSignalBlocker quiet(box);
        box->setDate(QDate::fromString(day, Qt::ISODate));
        box->setVisible(hasDates);
    }
    time_->setVisible(matches.choice().has_value());
    whose_->setVisible(asksWhose_ && !choice.team.isEmpty());
    venue_->setVisible(!choice.team.isEmpty());
}

} // namespace rondo
