#include "ui/library/join_dialog.h"

#include "base/error.h"
#include "document/workspace.h"
#include "render/palette.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace rondo {

JoinDialog::JoinDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), kind_(described(new QComboBox, tr("Teams or players"))),
      table_(new CellTable(tr("Teams and players of the library"))), summary_(makeParagraph({}, TextRole::Body)),
      join_(makePrimaryButton(tr("Join"), tr("Count the picked ones as one"))),
      split_(makeButton(tr("Split"), tr("Count each id of the picked one by itself"))) {
    setWindowTitle(tr("Join or split teams and players"));
    setAttribute(Qt::WA_DeleteOnClose);
    kind_->addItems({tr("Teams"), tr("Players")});
    auto* search = described(new QLineEdit, tr("Find a name"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    QPushButton* close = makeButton(tr("Close"), tr("Close"));
    for (QPushButton* button : {join_, split_, close})
        button->setAutoDefault(false);
    table_->view().setSelectionMode(QAbstractItemView::NoSelection);
    table_->view().horizontalHeader()->setStretchLastSection(true);
    setLayout(makeColumn({makeRow({kind_, search}), table_, summary_, makeRow({join_, split_, Spring(), close})}));
    layout()->setContentsMargins(12, 12, 12, 12);
    resize(680, 540);
    list();

    connect(search, &QLineEdit::textChanged, table_, &CellTable::search);
    connect(kind_, &QComboBox::currentIndexChanged, this, &JoinDialog::list);
    connect(&workspace.matches(), &ChosenMatches::indexChanged, this, &JoinDialog::list);
    connect(table_, &CellTable::chosen, this, &JoinDialog::toggle);
    connect(join_, &QPushButton::clicked, this, [this] { apply(true); });
    connect(split_, &QPushButton::clicked, this, [this] { apply(false); });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
}

void JoinDialog::list() {
    const IndexPtr index = workspace_.matches().index();
    const bool ofTeams = kind_->currentIndex() == 0;
    std::vector<Person> people;
    if (ofTeams) {
        for (const IndexedTeam& team : index->teams())
            people.push_back({team.name, QLocale().toString(team.matches), team.ids});
    } else {
        for (const IndexedPlayer& player : index->players()) {
            QStringList teams;
            for (const QString& key : player.teams)
                teams << index->findTeam(key)->name;
            people.push_back({player.name, teams.join(", "), player.ids});
        }
    }
    // Whoever has no name has no id either, and so nothing to be joined by.
    std::erase_if(people, [](const Person& person) { return person.ids.empty(); });
    if (!people_ || !std::ranges::equal(people, *people_, {}, &Person::ids, &Person::ids))
        picked_->clear();
    people_ = std::make_shared<const std::vector<Person>>(std::move(people));
    const auto cell = [shown = people_, picked = picked_, accent = Palette::of(palette()).accent](int item,
                                                                                                  int column) {
        const Person& person = (*shown)[std::size_t(item)];
        QStringList ids;
        for (const QString& id : person.ids)
            ids << id.section('\n', 0, 0);
        const bool isPicked = picked->contains(item);
        return TableCell{.text = QStringList{person.name, person.detail, ids.join(", ")}[column],
                         .mark = isPicked && column == 0 ? accent : QColor(),
                         .background = isPicked ? withAlpha(accent, 0.25) : QColor()};
    };
    table_->setCells({{tr("Name"), {}, false},
                      {ofTeams ? tr("Matches") : tr("Teams"), {}, false},
                      {tr("Known as"), tr("The ids in the matches: a provider's, or the first name"), false}},
                     int(people_->size()), cell);
    showPicked();
}

void JoinDialog::toggle(int item) {
    if (!picked_->erase(item))
        picked_->insert(item);
    table_->view().viewport()->update();
    showPicked();
}

void JoinDialog::showPicked() {
    QStringList names;
    for (const int item : *picked_)
        names << (*people_)[std::size_t(item)].name;
    summary_->setText(names.isEmpty() ? tr("Click two or more rows to join them, or one to split it.")
                                      : tr("Picked: %1").arg(names.join(", ")));
    join_->setEnabled(names.size() > 1);
    split_->setEnabled(names.size() == 1 && (*people_)[std::size_t(*picked_->begin())].ids.size() > 1);
}

void JoinDialog::apply(bool joins) {
    std::set<QString> ids;
    for (const int item : *picked_)
        ids.insert((*people_)[std::size_t(item)].ids.begin(), (*people_)[std::size_t(item)].ids.end());
    try {
        ClubIdentities::update(workspace_.library().club(), [&](ClubIdentities& club) {
            (joins ? ClubIdentities::join
                   : ClubIdentities::split)(kind_->currentIndex() == 0 ? club.teams : club.players, ids);
        });
        picked_->clear();
        showPicked();
    } catch (const Error& error) {
        summary_->setText(error.message());
    }
}

} // namespace rondo
