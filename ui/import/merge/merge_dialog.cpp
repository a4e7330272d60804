#include "ui/import/merge/merge_dialog.h"

#include "library/tags/read_their_work.h"
#include "ui/common/cell_table.h"
#include "ui/common/widgets.h"
#include "ui/label/code_mapping_dialog.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QTabWidget>
#include <QTableView>

namespace rondo {
namespace {

enum DifferenceColumn { DifferenceTime, DifferenceKind, DifferenceChoice, DifferenceTheirs, DifferenceMine };

QString differenceTitle(Difference::Kind kind) {
    switch (kind) {
    case Difference::Kind::New: return MergeDialog::tr("New");
    case Difference::Kind::Changed: return MergeDialog::tr("Changed");
    case Difference::Kind::Conflict: return MergeDialog::tr("In conflict");
    }
    return {};
}

QString choiceTitle(const Difference& difference) {
    switch (difference.choice) {
    case Difference::Choice::Mine: return difference.mine ? MergeDialog::tr("Keep mine") : MergeDialog::tr("Leave out");
    case Difference::Choice::Theirs: return MergeDialog::tr("Take theirs");
    case Difference::Choice::Both: return MergeDialog::tr("Keep both");
    }
    return {};
}

TableCell differenceCell(const Difference& difference, int column, const MatchSetup& match, int item) {
    switch (column) {
    case DifferenceTime: return {match.formatMoment(difference.theirs.at), double(item)};
    case DifferenceKind: return {differenceTitle(difference.kind), double(difference.kind)};
    case DifferenceChoice: return {choiceTitle(difference)};
    case DifferenceTheirs: return {describeForMerge(difference.theirs, match, difference.mine)};
    default: return {difference.mine ? describeForMerge(*difference.mine, match, difference.theirs) : QString()};
    }
}

QWidget* asTab(QLayout* content) {
    auto* tab = new QWidget;
    content->setContentsMargins(0, 8, 0, 0);
    tab->setLayout(content);
    return tab;
}

QWidget* makeAgreementTab(const Agreement& agreement) {
    if (agreement.kinds.empty())
        return asTab(
            makeColumn({makeParagraph(MergeDialog::tr("There is no play that you have both labelled.")), Spring()}));
    const QList<QStringList> rows = agreementTable(agreement);
    std::vector<TableColumn> columns;
    for (const QString& heading : rows.front())
        columns.push_back({heading, {}, !columns.empty()});
    auto* table = new CellTable(MergeDialog::tr("Agreement"));
    table->setCells(columns, int(rows.size()) - 1, [rows](int item, int column) {
        const QString& text = rows[item + 1][column];
        return TableCell{text, column == 0 ? unknownValue : QLocale().toDouble(text)};
    });
    const QString method = MergeDialog::tr("Compared over %1 of play that you both labelled.")
                               .arg(formatDuration(agreement.compared.duration())) +
                           ' ' +
                           MergeDialog::tr("Two labels agree where they are of one kind, within a second, and name the "
                                           "same player. F1 is 1 where all agree.");
    return asTab(makeColumn({makeParagraph(method), table}));
}

} // namespace

MergeDialog::MergeDialog(Workspace& workspace, MergePlan plan, const Agreement& agreement, QWidget* parent)
    : FormDialog(tr("Merge %1").arg(QFileInfo(plan.theirs.file).fileName()), parent), workspace_(workspace),
      match_(workspace.snapshot()), plan_(std::move(plan)), table_(new CellTable(tr("Differences"))) {
    auto* tabs = described(new QTabWidget, tr("Merge"));
    tabs->addTab(makeDifferencesTab(), tr("Differences"));
    tabs->addTab(makeAgreementTab(agreement), tr("Agreement"));
    const QString summary = plan_.changesNothing() ? tr("You have all of this already.") : plan_.summary();
    QVBoxLayout* content = makeColumn({makeParagraph(summary, TextRole::Heading)});
    for (const Warning& warning : plan_.theirs.match.warnings)
        content->addWidget(makeParagraph(warning.text, TextRole::Warning));
    content->addWidget(tabs, 1);
    setContent(content);
    showDifferences();
    // Conflicts are what needs a decision.
    table_->view().sortByColumn(DifferenceKind, Qt::DescendingOrder);
    connect(&workspace, &Workspace::matchReplaced, this, &QDialog::reject);
    resize(980, 560);
}

QWidget* MergeDialog::makeDifferencesTab() {
    using enum Difference::Choice;
    table_->view().setSelectionMode(QAbstractItemView::ExtendedSelection);
    const auto button = [this](const QString& text, const QString& toolTip, Difference::Choice choice) {
        QPushButton* made = makeButton(text, toolTip);
        made->setEnabled(false);
        connect(made, &QPushButton::clicked, this, [this, choice] { choose(choice); });
        connect(table_, &CellTable::selectionChanged, made,
                [this, made] { made->setEnabled(!table_->selectedItems().empty()); });
        return made;
    };
    return asTab(makeColumn({table_, makeRow({makeLabel(tr("For the selected rows:"), TextRole::Muted),
                                              button(tr("Keep mine"), tr("Leave the match as it is here"), Mine),
                                              button(tr("Take theirs"), tr("Use their event"), Theirs),
                                              button(tr("Keep both"), tr("These are two events"), Both), Spring()})}));
}

void MergeDialog::showDifferences() {
    const std::vector<TableColumn> columns{{tr("Time"), {}, false},
                                           {tr("Difference"), {}, false},
                                           {tr("Decision"), {}, false},
                                           {tr("Theirs"), {}, false},
                                           {tr("Mine"), {}, false}};
    table_->setCells(columns, int(plan_.differences.size()), [this](int item, int column) {
        return differenceCell(plan_.differences[std::size_t(item)], column, *match_, item);
    });
    for (const int column : {DifferenceTheirs, DifferenceMine})
        table_->view().horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
}

void MergeDialog::choose(Difference::Choice choice) {
    for (const int item : table_->selectedItems()) {
        Difference& difference = plan_.differences[std::size_t(item)];
        difference.choice =
            choice == Difference::Choice::Both && !difference.mine ? Difference::Choice::Theirs : choice;
    }
    table_->view().viewport()->update();
}

void MergeDialog::apply() {
    workspace_.edit(windowTitle(), [this](Match& match) { applyMerge(plan_, match); });
}

void mergeIntoOpenMatch(Workspace& workspace, const QString& path, QWidget* parent) {
    const MatchPtr mine = workspace.document().stated();
    const auto work = [path, mine](const Progress& progress) {
        TheirWork theirs = readTheirWork(path, *mine, progress);
        Agreement agreement = agreementOf(*mine, theirs.match);
        return std::pair(planMerge(*mine, std::move(theirs)), std::move(agreement));
    };
    workspace.jobs().run({.title = MergeDialog::tr("Opening %1").arg(QFileInfo(path).fileName()), .key = "merge"},
                         parent, work, [&workspace, path, mine, parent](std::pair<MergePlan, Agreement> result) {
                             // A plan for an earlier state would write over what was edited since.
                             if (workspace.document().stated() != mine)
                                 return mergeIntoOpenMatch(workspace, path, parent);
                             const bool bringsTags = result.first.theirs.form == TheirWork::Form::Timeline &&
                                                     result.first.count(Difference::Kind::New) > 0;
                             auto* dialog = new MergeDialog(workspace, std::move(result.first), result.second, parent);
                             if (bringsTags)
                                 QObject::connect(dialog, &QDialog::accepted, parent,
                                                  [&workspace, parent] { mapImportedCodes(workspace, parent); });
                             dialog->open();
                         });
}

} // namespace rondo
