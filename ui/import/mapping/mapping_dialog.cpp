#include "ui/import/mapping/mapping_dialog.h"

#include "base/format.h"
#include "io/read/mapping/table_survey.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/import/mapping/mapping_form.h"
#include "ui/import/mapping/mapping_preview.h"

#include <QComboBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QTableWidget>

namespace rondo {

MappingDialog::MappingDialog(const InputFile& table, QWidget* parent, const QStringList& paths)
    : MappingDialog(table, anyTableHeader(table).value_or(TableHeader()), parent, paths) {}

MappingDialog::MappingDialog(const InputFile& table, const TableHeader& header, QWidget* parent,
                             const QStringList& paths)
    : FormDialog(tr("Map the columns of %1").arg(QFileInfo(table.name()).fileName()), parent), table_(table),
      paths_(paths), form_(new MappingForm(header.titles)), preview_(new MappingPreview),
      sidesTable_(makeEditableTable(tr("Who is who"), {tr("In the table"), tr("Is")})), status_(makeParagraph()) {
    QTableView* rows = makeTable(tr("The table's first rows"));
    auto* model = new TableModel(rows);
    model->reset(header.titles, firstRows(table, header));
    rows->setModel(model);
    rows->setFixedHeight(150);
    rows->resizeColumnsToContents();
    sidesTable_->setFixedWidth(250);
    status_->setAccessibleName(tr("Result"));
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    status_->setAlignment(Qt::AlignTop);

    QHBoxLayout* shown = makeRow({preview_, sidesTable_});
    shown->setSpacing(12);
    QVBoxLayout* right = makeColumn({shown, status_, rows});
    right->setStretch(0, 1);
    QHBoxLayout* content = makeRow({makeColumn({form_, Spring()}), right});
    content->setSpacing(16);
    content->setStretch(1, 1);
    setContent(content, makeFileButtons());
    resize(1140, 640);

    connect(form_, &MappingForm::changed, this, &MappingDialog::startTrial);
    connect(&jobs_, &Jobs::changed, this, [this] {
        if (const std::vector<Jobs::Status> running = jobs_.statuses(); reading_ && !running.empty())
            status_->setText(tr("Reading the table… %1").arg(formatPercent(running.back().fraction)));
    });
    form_->setMapping(guessMapping(table, header));
}

QLayout* MappingDialog::makeFileButtons() {
    const QString filter = tr("Column mappings (*.json)");
    QPushButton* loadButton = makeButton(tr("Load mapping…"), tr("Take the settings from a saved mapping"));
    QPushButton* saveButton = makeButton(
        tr("Save mapping…"), tr("Keep this mapping for other tables, and for --mapping on the command line"));
    for (QPushButton* button : {loadButton, saveButton})
        button->setAutoDefault(false);
    connect(loadButton, &QPushButton::clicked, this, [this, filter] {
        if (const QString path = askOpenPath(this, tr("Load mapping"), filter); !path.isEmpty())
            load(path);
    });
    connect(saveButton, &QPushButton::clicked, this, [this, filter] {
        if (const QString path = askSavePath(this, tr("Save mapping"), "mapping.json", filter); !path.isEmpty())
            save(path);
    });
    return makeRow({loadButton, saveButton, Spring()});
}

ColumnMapping MappingDialog::mapping() const {
    ColumnMapping mapping = form_->mapping();
    mapping.sides = {shownSides_.begin(), shownSides_.end()};
    for (const auto& [group, side] : chosenSides_)
        if (mapping.sides.contains(group))
            mapping.sides[group] = side;
    return mapping;
}

void MappingDialog::load(const QString& path) {
    attempt([&] {
        const ColumnMapping loaded = readMapping(InputFile::onDisk(path));
        form_->setMapping(loaded);
        chosenSides_ = loaded.sides;
        startTrial();
    });
}

void MappingDialog::save(const QString& path) {
    attempt([&] {
        if (const QString problem = form_->cornersProblem(); !problem.isEmpty())
            throw Error(problem);
        writeMapping(path, mapping());
    });
}

void MappingDialog::apply() {
    acceptWhenRead_ = reading_;
    if (reading_)
        throw Error(tr("The table opens as soon as it has been read."));
    if (!problem_.isEmpty())
        throw Error(tr("The table cannot be read with this mapping yet."));
    emit chosen(mapping());
}

void MappingDialog::startTrial() {
    ColumnMapping tried = form_->mapping();
    tried.sides = chosenSides_;
    reading_ = true;
    acceptWhenRead_ = false;
    const auto failed = [this](const QString& message) { showTrial({.problem = message}); };
    jobs_.run(
        {.title = tr("Reading the table"), .key = "trial", .stopped = failed}, this,
        [table = table_, paths = paths_, tried, problem = form_->cornersProblem()](const Progress& progress) {
            return problem.isEmpty() ? tryMapping(table, tried, progress, paths) : MappingTrial{.problem = problem};
        },
        [this](const MappingTrial& trial) { showTrial(trial); });
}

void MappingDialog::showTrial(const MappingTrial& trial) {
    reading_ = false;
    problem_ = trial.problem;
    problem_.replace(table_.name(), QFileInfo(table_.name()).fileName());
    preview_->setMatch(trial.match);
    showSides(trial);
    QStringList notes;
    if (const MatchPtr& match = trial.match) {
        Micros duration = 0;
        for (const Period& period : match->periods)
            duration += period.span.duration();
        notes << tr("%1 at %2 Hz, with %n player(s).", nullptr, int(match->roster.size()))
                     .arg(formatDuration(duration), formatCompact(match->tracking->periods.front().rate));
        if (!match->warnings.empty())
            notes << match->warnings.front().text;
    }
    status_->setText(notes.join(' '));
    attempt([this] {
        if (!problem_.isEmpty())
            throw Error(problem_);
    });
    if (std::exchange(acceptWhenRead_, false) && trial.match)
        accept();
}

void MappingDialog::showSides(const MappingTrial& trial) {
    const QStringList choices{tr("Home"), tr("Away"), tr("Ball"), tr("Official"), tr("Left out")};
    shownSides_ = trial.sides;
    sidesTable_->setRowCount(int(shownSides_.size()));
    for (int row = 0; row < sidesTable_->rowCount(); ++row) {
        const QString& group = shownSides_[std::size_t(row)].first;
        auto* name = new QTableWidgetItem(group.isEmpty() ? tr("(empty)") : group);
        name->setFlags(Qt::ItemIsEnabled);
        sidesTable_->setItem(row, 0, name);
        auto* box = qobject_cast<QComboBox*>(sidesTable_->cellWidget(row, 1));
        if (!box) {
            box = new QComboBox;
            box->addItems(choices);
            sidesTable_->setCellWidget(row, 1, box);
            connect(box, &QComboBox::activated, this, [this, row](int side) {
                // What is on show stays as it is, so that one choice never moves another.
                chosenSides_.insert(shownSides_.begin(), shownSides_.end());
                chosenSides_[shownSides_[std::size_t(row)].first] = ColumnMapping::Side(side);
                startTrial();
            });
        }
        setDescription(box, tr("Side of %1").arg(name->text()));
        box->setCurrentIndex(int(shownSides_[std::size_t(row)].second));
    }
}

} // namespace rondo
