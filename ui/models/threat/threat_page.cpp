#include "ui/models/threat/threat_page.h"

#include "base/error.h"
#include "document/library_season.h"
#include "library/season/threat_matches.h"
#include "render/threat_painter.h"
#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/widgets.h"
#include "ui/models/trained_model_path.h"

#include <QDir>
#include <QFileInfo>
#include <QPainter>

namespace rondo {

class ThreatGridView : public QWidget {
public:
    explicit ThreatGridView(const QString& name) {
        setDescription(
            this, name,
            ThreatPage::tr(
                "The chance of scoring from each part of the pitch, in per cent, for a team that attacks right"));
        QSizePolicy takesAllRoom(QSizePolicy::Expanding, QSizePolicy::Expanding);
        takesAllRoom.setVerticalStretch(1);
        setSizePolicy(takesAllRoom);
    }

    void setModel(ThreatModelPtr model) {
        model_ = std::move(model);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (model_)
            paintThreatModel(painter, rect(), *model_, Palette::of(palette()));
    }

private:
    ThreatModelPtr model_;
};

ThreatPage::ThreatPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), inUseGrid_(new ThreatGridView(tr("Model in use"))),
      trainedGrid_(new ThreatGridView(tr("New model"))), inUse_(makeParagraph()),
      untrained_(
          new EmptyState("chart", tr("No model of your own yet"),
                         tr("Train on your own matches, so that the values are those of your league. It takes about "
                            "twenty matches whose passes and shots are all recorded, and hundreds to be exact."))),
      results_(makeParagraph({}, TextRole::Body)) {
    untrained_->setSizePolicy(trainedGrid_->sizePolicy());
    for (QLabel* label : {inUse_, results_}) {
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(7 * label->fontMetrics().lineSpacing());
    }
    QHBoxLayout* row = makeRow({makeInUseCard(), makeTrainingCard()});
    row->setStretch(0, 1);
    row->setStretch(1, 1);
    row->setContentsMargins(8, 8, 8, 8);
    setLayout(row);
    connect(&workspace, &Workspace::modelsChanged, this, &ThreatPage::showState);
    showState();
}

QWidget* ThreatPage::makeInUseCard() {
    QPushButton* load = makeButton(tr("Load…"), tr("Use a threat model file"));
    builtIn_ = makeButton(tr("Built-in"), tr("Go back to the model that comes with Rondo"));
    connect(load, &QPushButton::clicked, this, &ThreatPage::loadModel);
    connect(builtIn_, &QPushButton::clicked, this, [this] { workspace_.setThreatModelPath({}); });
    return makeCard(makeColumn(
        {makeRow({makeLabel(tr("Model in use"), TextRole::Heading), Spring(), load, builtIn_}), inUseGrid_, inUse_}));
}

QWidget* ThreatPage::makeTrainingCard() {
    QPushButton* library = makeButton(tr("Train on the library"), tr("Every match in the library"));
    QPushButton* folder = makeButton(tr("On a folder…"), tr("Every match in a folder and below it"));
    save_ = makeButton(tr("Save a copy…"), tr("Save the model as a file, to share or to give to rondo-cli"), "save");
    use_ = makePrimaryButton(tr("Use this model"), tr("Value all passes and carries with it from now on"));
    connect(library, &QPushButton::clicked, this,
            [this] { train([source = librarySeason(workspace_)](const Progress&) { return source; }); });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = askFolder(this, tr("Choose a folder of matches")); !path.isEmpty())
            train([path](const Progress& progress) { return SeasonSource{matchesOfInput({path}, progress)}; });
    });
    connect(save_, &QPushButton::clicked, this, &ThreatPage::saveCopy);
    connect(use_, &QPushButton::clicked, this, [this] { workspace_.setThreatModelPath(trainedPath_); });
    return makeCard(makeColumn({makeRow({makeLabel(tr("New model"), TextRole::Heading), Spring(), library, folder}),
                                untrained_, trainedGrid_, makeRow({results_, makeColumn({use_, save_, Spring()})})}));
}

void ThreatPage::train(const std::function<SeasonSource(const Progress&)>& source) {
    const QString path = trainedModelPath("threat");
    const auto work = [source, path, inUse = ThreatModel::inUse()](const Progress& progress) {
        const ThreatMatches read = readThreatMatches(source(progress.silent()), progress);
        const auto model = std::make_shared<const ThreatModel>(trainThreat(read.matches));
        QStringList lines{model->describe()};
        try {
            lines = scoreThreat(read.matches, *inUse).summary() + lines;
        } catch (const Error&) { // enough to train on, but not with a fifth set aside
            lines.prepend(tr("No verdict: too few matches were held out."));
        }
        if (!read.failures.isEmpty())
            lines << tr("Files that could not be read: %1. The first: %2")
                         .arg(read.failures.size())
                         .arg(read.failures.front().right(140));
        model->save(path);
        return std::pair(model, lines);
    };
    workspace_.jobs().run({tr("Training a threat model"), "threat/train", true}, this, work,
                          [this, path](const std::pair<ThreatModelPtr, QStringList>& result) {
                              trained_ = result.first;
                              trainedPath_ = path;
                              results_->setText(result.second.front() + '\n' + result.second.mid(1).join(' '));
                              showState();
                          });
}

void ThreatPage::loadModel() {
    const QString path = askOpenPath(this, tr("Use a threat model"));
    if (!path.isEmpty())
        workspace_.jobs().start(
            {.outlivesMatch = true}, this, [path](const Progress&) { ThreatModel::load(path); },
            [this, path] { workspace_.setThreatModelPath(path); });
}

void ThreatPage::saveCopy() {
    const QString path =
        askSavePath(this, tr("Save the threat model"), "threat.rondo-model", tr("Rondo models (*.rondo-model)"));
    if (!path.isEmpty())
        workspace_.jobs().start(
            {.outlivesMatch = true}, this, [model = trained_, path](const Progress&) { model->save(path); },
            [this, path] { emit workspace_.noticed(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

void ThreatPage::showState() {
    const QString path = workspace_.threatModelPath();
    const ThreatModelPtr inUse = ThreatModel::inUse();
    inUseGrid_->setModel(inUse);
    trainedGrid_->setModel(trained_);
    trainedGrid_->setVisible(trained_ != nullptr);
    untrained_->setHidden(trained_ != nullptr);
    inUse_->setText(tr("Each number is the chance, in per cent, that a team with the ball there scores before it loses "
                       "the ball. A pass or a carry adds the number at its end less that at its start.") +
                    '\n' +
                    QStringList{path.isEmpty() ? tr("Built-in.") : QFileInfo(path).fileName() + ':', inUse->describe(),
                                inUse->credit()}
                        .join(' '));
    builtIn_->setEnabled(!path.isEmpty());
    save_->setVisible(trained_ != nullptr);
    use_->setVisible(trained_ != nullptr);
    use_->setEnabled(trainedPath_ != path);
}

} // namespace rondo
