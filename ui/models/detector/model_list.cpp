#include "ui/models/detector/model_list.h"

#include "base/tr.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/table_model.h"
#include "ui/common/tables.h"
#include "ui/common/widgets.h"
#include "ui/models/detector/detect_job.h"

#include <QHeaderView>

namespace rondo {
namespace {

QString verdictText(const Comparison& comparison) {
    const QString text =
        comparison.helped()
            ? Tr::tr("Better than the built-in model on the test play: F1 %1 against %2, over all types.")
        : comparison.harmed()
            ? Tr::tr("Worse than the built-in model on the test play: F1 %1 against %2, over all types.")
            : Tr::tr("No clear difference from the built-in model on the test play: F1 %1 against %2, over all types.");
    return text.arg(scoreText(comparison.after, 3), scoreText(comparison.before, 3));
}

QString warningText(const ListedModel& model, const ListedModel& builtIn) {
    if (!model.results)
        return {};
    QStringList warnings;
    if (!model.results->seenWarning.isEmpty())
        warnings << model.results->seenWarning;
    if (&model != &builtIn && !builtIn.results->seenWarning.isEmpty())
        warnings << Tr::tr("This test play taught the built-in model, which favours it and models adapted from it.");
    if (model.hasHandSetVote)
        warnings << Tr::tr("Weights that were set while watching these scores may do less well on other play.");
    return (warnings << goldWarnings(model.results->assessment.trials)).join(' ');
}

QString testPlayText(const ListedModel& builtIn) {
    if (!builtIn.results)
        return {};
    const Trials& trials = builtIn.results->assessment.trials;
    Micros play = 0;
    for (const Trial& trial : trials)
        play += trial.gold.stretches.duration();
    return trials.size() == 1
               ? Tr::tr("Tested on %1 of %2").arg(formatDuration(play), trials.front().name)
               : Tr::tr("Tested on %1 of %n match(es)", nullptr, int(trials.size())).arg(formatDuration(play));
}

} // namespace

ModelList::ModelList(DetectorModels& detectors)
    : detectors_(detectors), model_(new TableModel(this)), table_(makeTable(tr("Models"))),
      testPlay_(makeLabel({}, TextRole::Muted)), verdict_(makeParagraph({}, TextRole::Body)),
      warning_(makeParagraph({}, TextRole::Warning)), open_(makeToolButton("open", tr("Open a model"))),
      save_(makeToolButton("save", tr("Save the model"))),
      remove_(makeToolButton("remove", tr("Take the model off the list; its file stays"))),
      use_(makeButton(tr("Use"), tr("Detect with this model from now on"))),
      detect_(makeButton(tr("Use and detect"), tr("Use this model, and detect in the open match"), "detect")) {
    table_->setModel(model_);
    table_->setToolTip(plainToolTip(tr("F1 on the test play: the same player, within one second")));
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->horizontalHeader()->setStretchLastSection(true);
    QHBoxLayout* heading =
        makeRow({makeLabel(tr("Models"), TextRole::Heading), testPlay_, open_, save_, remove_, use_, detect_});
    heading->setStretchFactor(testPlay_, 1);
    testPlay_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    testPlay_->setIndent(8);
    setLayout(makeColumn({heading, table_, verdict_, warning_}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(open_, &QToolButton::clicked, this, [this] {
        if (const QString path = askOpenPath(this, tr("Open a model")); !path.isEmpty())
            detectors_.open(path);
    });
    connect(save_, &QToolButton::clicked, this, [this] {
        const QString path = askSavePath(this, tr("Save the model"), detectors_.current().name + ".model",
                                         tr("Rondo model (*.model);;All files (*)"));
        if (!path.isEmpty())
            detectors_.saveCurrent(path);
    });
    connect(remove_, &QToolButton::clicked, &detectors_, &DetectorModels::removeCurrent);
    connect(use_, &QPushButton::clicked, this, [this] { detectors_.useCurrent(); });
    connect(detect_, &QPushButton::clicked, this, [this] {
        Workspace* workspace = &detectors_.workspace();
        detectors_.useCurrent(
            [workspace] { detectInBackground(*workspace, [workspace] { emit workspace->matchViewRequested(); }); });
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            detectors_.setCurrent(std::size_t(index.row()));
    });
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&detectors_, &DetectorModels::changed, lazy, &LazyRefresh::request);
    connect(&detectors_.workspace(), &Workspace::matchReplaced, lazy, &LazyRefresh::request);
}

void ModelList::refresh() {
    fillTable();
    const ListedModel& model = detectors_.current();
    testPlay_->setText(testPlayText(detectors_.models().front()));
    verdict_->setText(model.againstBuiltIn ? verdictText(*model.againstBuiltIn) : QString());
    warning_->setText(warningText(model, detectors_.models().front()));
    for (QLabel* label : {verdict_, warning_})
        label->setVisible(!label->text().isEmpty());
    const bool isFree = !detectors_.busy();
    open_->setEnabled(isFree);
    save_->setEnabled(isFree);
    remove_->setEnabled(isFree && detectors_.currentIndex() > 0);
    use_->setEnabled(isFree && model.path != detectors_.workspace().detectorPath());
    detect_->setEnabled(isFree && detectors_.workspace().match().tracking);
}

void ModelList::fillTable() {
    const std::shared_ptr<const ModelResults>& builtIn = detectors_.models().front().results;
    const CountTable kinds = builtIn ? builtIn->counts() : CountTable();
    QStringList headers{tr("Model")};
    for (const auto& [kind, counts] : kinds)
        headers << tr("%1 F1").arg(kind.title());
    headers << tr("Notes");
    QList<QStringList> rows;
    for (const ListedModel& model : detectors_.models()) {
        QStringList row{model.name};
        for (const auto& [kind, counts] : kinds)
            row << (model.results ? scoreText(model.results->counts().at(kind).f1()) : QString());
        QStringList notes;
        if (model.path == detectors_.workspace().detectorPath())
            notes << tr("in use");
        if (!model.results)
            notes << tr("not tested");
        else if (!model.results->seenWarning.isEmpty())
            notes << tr("trained on the test play");
        if (!model.path)
            notes << tr("not saved");
        rows << (row << notes.join(", "));
    }
    model_->reset(headers, rows);
    table_->resizeColumnsToContents();
    table_->setColumnWidth(0, std::clamp(table_->columnWidth(0) + 16, 120, 240));
    table_->setFixedHeight(table_->horizontalHeader()->sizeHint().height() +
                           std::clamp(int(rows.size()), 2, 4) * table_->verticalHeader()->defaultSectionSize());
    table_->selectRow(int(detectors_.currentIndex()));
}

} // namespace rondo
