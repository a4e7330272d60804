#include "ui/models/xg/xg_training_page.h"

#include "ui/common/empty_state.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/models/trained_model_path.h"
#include "ui/models/xg/shot_chooser.h"
#include "ui/models/xg/xg_results_view.h"
#include "ui/models/xg/xg_terms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

#include <mutex>

namespace rondo {
namespace {

constexpr QLatin1String studyJob("xg/study");

} // namespace

/// What a job has to tell the page.
struct XgTrainingPage::JobUpdates {
    std::atomic<double> fraction = 0;
    std::mutex mutex;
    std::vector<XgLoss> losses;

    std::vector<XgLoss> take() {
        const std::scoped_lock lock(mutex);
        return std::exchange(losses, {});
    }
};

XgTrainingPage::XgTrainingPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), chooser_(new ShotChooser(workspace)), results_(new XgResultsView) {
    auto* controls = new QWidget;
    controls->setLayout(makeColumn({makeCard(makeColumn({makeLabel(tr("Shots"), TextRole::Heading), chooser_})),
                                    makeTrainingCard(), makeModelCard(), Spring()}));
    auto* side = new QScrollArea;
    side->setWidget(controls);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(std::max(350, controls->minimumSizeHint().width() + 16));
    QHBoxLayout* row = makeRow({side, makeResultsCard()});
    row->setContentsMargins(8, 8, 8, 8);
    setLayout(row);

    auto* describe = new LazyRefresh(this, [this] { describeModelInUse(); });
    connect(&workspace, &Workspace::modelsChanged, describe, &LazyRefresh::request);
    connect(&workspace, &Workspace::modelsChanged, this, &XgTrainingPage::showState);
    connect(chooser_, &ShotChooser::changed, this, &XgTrainingPage::showState);
    connect(&workspace.jobs(), &Jobs::changed, this, [this] {
        if (!updates_)
            return;
        progress_->setValue(int(100 * updates_->fraction));
        results_->addLosses(updates_->take());
    });
    showState();
}

QWidget* XgTrainingPage::makeModelCard() {
    inUse_ = makeParagraph();
    inUse_->setObjectName("xgModelInUse");
    score_ = makeButton(
        tr("Score"), tr("Score the model in use on the chosen shots, leaving out the matches that it was trained on"));
    QPushButton* load = makeButton(tr("Load…"), tr("Use an xG model file"));
    QPushButton* builtIn = makeButton(tr("Built-in"), tr("Use one of the two models that come with Rondo"));
    builtIn->setMenu(builtInXgMenu(workspace_, builtIn));
    connect(score_, &QPushButton::clicked, this, &XgTrainingPage::score);
    connect(load, &QPushButton::clicked, this, &XgTrainingPage::loadModel);
    return makeCard(
        makeColumn({makeLabel(tr("Model in use"), TextRole::Heading), inUse_, makeRow({score_, load, builtIn})}));
}

QWidget* XgTrainingPage::makeTrainingCard() {
    method_ = described(new QComboBox, tr("Method"),
                        tr("The first is the most accurate, and the one to use on tracking data"));
    for (const XgMethod method : allXgMethods)
        method_->addItem(xgMethodTitle(method));
    const auto option = [](const QString& text, const QString& toolTip) {
        return described(new QCheckBox(text), text, toolTip);
    };
    holdOut_ = option(tr("Hold out a fifth of the matches"), tr("Train without them, and score on them"));
    holdOut_->setChecked(true);
    calibrate_ = option(tr("Calibrate (Platt scaling)"),
                        tr("Fit the values to the goals of a tenth of the matches, which training leaves out"));
    search_ = option(tr("Search over settings"),
                     tr("Try several settings first and keep the best; takes about three times as long"));
    connect(method_, &QComboBox::currentIndexChanged, this,
            [this](int index) { calibrate_->setChecked(XgTrainingOptions::calibratesByDefault(XgMethod(index))); });
    terms_ = described(new QLineEdit, tr("Credit or terms"),
                       tr("Shown with the model's numbers, after the data's own terms"));
    terms_->setPlaceholderText(tr("Your credit or terms (optional)"));
    train_ = makePrimaryButton(tr("Train"), tr("Train a model on the chosen shots, in the background"));
    cancel_ = makeButton(tr("Cancel"), tr("Stop, and keep the model in use"));
    progress_ = described(new QProgressBar, tr("Progress"));
    progress_->setTextVisible(false);
    connect(train_, &QPushButton::clicked, this, &XgTrainingPage::train);
    connect(cancel_, &QPushButton::clicked, this, [this] { workspace_.jobs().cancel(studyJob); });
    return makeCard(makeColumn({makeLabel(tr("New model"), TextRole::Heading), method_, holdOut_, calibrate_, search_,
                                terms_, makeRow({train_, progress_, cancel_})}));
}

QWidget* XgTrainingPage::makeResultsCard() {
    heading_ = makeLabel({}, TextRole::Heading);
    use_ = makePrimaryButton(tr("Use this model"), tr("Rate all shots with it from now on"));
    save_ = makeButton(tr("Save a copy…"), tr("Save the model as a file, to share or to give to rondo-cli"), "save");
    connect(use_, &QPushButton::clicked, this, [this] { workspace_.setXgModelPath(studyPath_); });
    connect(save_, &QPushButton::clicked, this, &XgTrainingPage::saveCopy);
    auto* shown = new QWidget;
    QVBoxLayout* column = makeColumn({makeRow({heading_, Spring(), save_, use_}), results_});
    column->setStretchFactor(results_, 1);
    shown->setLayout(column);
    pages_ = new QStackedWidget;
    pages_->addWidget(
        new EmptyState("chart", tr("Train an xG model, or score the one in use"),
                       tr("Choose shots on the left. Learning curves, scores and SHAP values appear here.")));
    pages_->addWidget(shown);
    return makeCard(makeColumn({pages_}));
}

void XgTrainingPage::showState() {
    const bool busy = updates_ != nullptr;
    for (QPushButton* button : {train_, score_})
        button->setEnabled(!busy && chooser_->hasShots());
    if (!busy && cancel_->hasFocus())
        train_->setFocus();
    cancel_->setVisible(busy);
    progress_->setVisible(busy);
    for (QPushButton* button : {use_, save_})
        button->setVisible(!busy && study_ && !studyPath_.isEmpty());
    use_->setEnabled(studyPath_ != workspace_.xgModelPath());
    if (!busy)
        heading_->setText(studyPath_.isEmpty() ? tr("Scores")
                          : use_->isEnabled()  ? tr("New model")
                                               : tr("New model, now in use"));
    pages_->setCurrentIndex(busy || study_ ? 1 : 0);
}

void XgTrainingPage::describeModelInUse() {
    const QString path = workspace_.xgModelPath();
    const auto describe = [path](const Progress&) {
        const XgModelPtr model = XgModel::load(path);
        // The settings are stored as words, in the language that the model was trained in.
        const QString description = model->describe().remove(" (" + model->origin.settings + ')');
        return QStringList{path.isEmpty() || path == XgModel::openName ? tr("Built-in.")
                                                                       : QFileInfo(path).fileName() + ':',
                           description, model->credit()}
            .join(' ');
    };
    const auto show = [this](const QString& text) { inUse_->setText(text); };
    workspace_.jobs().run({.key = "xg/describe", .outlivesMatch = true, .stopped = show}, this, describe, show);
}

void XgTrainingPage::loadModel() {
    const QString path = askOpenPath(this, tr("Use an xG model"));
    if (!path.isEmpty())
        workspace_.jobs().start(
            {.title = tr("Loading the xG model"), .outlivesMatch = true}, this,
            [path](const Progress&) { XgModel::load(path); }, [this, path] { workspace_.setXgModelPath(path); });
}

void XgTrainingPage::train() {
    updates_ = std::make_shared<JobUpdates>();
    XgTrainingOptions options{XgMethod(method_->currentIndex()), calibrate_->isChecked(), search_->isChecked()};
    options.terms = terms_->text();
    options.onLoss = [updates = updates_](const XgLoss& loss) {
        const std::scoped_lock lock(updates->mutex);
        updates->losses.push_back(loss);
    };
    const QString path = trainedModelPath("xg");
    study(tr("Training an xG model"), path,
          [options, path, matches = chooser_->choice(), inUse = workspace_.xgModelPath(),
           holdOut = holdOut_->isChecked()](const Progress& progress) {
              XgStudy result =
                  trainAndStudy(matches(), options, {.holdsOut = holdOut, .inUse = XgModel::load(inUse)}, progress);
              result.model->save(path);
              return result;
          });
}

void XgTrainingPage::score() {
    updates_ = std::make_shared<JobUpdates>();
    study(tr("Scoring the xG model"), {},
          [matches = chooser_->choice(), path = workspace_.xgModelPath()](const Progress& progress) {
              return studyModel(XgModel::load(path), matches(), progress);
          });
}

void XgTrainingPage::study(const QString& title, const QString& storeAt,
                           const std::function<XgStudy(const Progress&)>& work) {
    const auto run = [work, updates = updates_](const Progress& progress) {
        return std::make_shared<const XgStudy>(work({{}, [&](double fraction) {
                                                         updates->fraction = fraction;
                                                         progress.report(fraction); // which also heeds a cancel
                                                     }}));
    };
    const auto stopped = [this](const QString& message) {
        updates_.reset();
        results_->clear();
        results_->setStudy(study_);
        showState();
        if (!message.isEmpty())
            emit workspace_.failed(message);
    };
    results_->clear();
    heading_->setText(title);
    progress_->setValue(0);
    showState();
    cancel_->setFocus();
    workspace_.jobs().run({title, studyJob, true, stopped}, this, run,
                          [this, storeAt](std::shared_ptr<const XgStudy> result) {
                              results_->addLosses(std::exchange(updates_, nullptr)->take());
                              study_ = std::move(result);
                              studyPath_ = storeAt;
                              results_->setStudy(study_);
                              showState();
                          });
}

void XgTrainingPage::saveCopy() {
    const QString path =
        askSavePath(this, tr("Save the xG model"), "xg.rondo-model", tr("Rondo models (*.rondo-model)"));
    if (!path.isEmpty())
        workspace_.jobs().start(
            {.title = tr("Saving the xG model"), .outlivesMatch = true}, this,
            [model = study_->model, path](const Progress&) { model->save(path); },
            [this, path] { emit workspace_.noticed(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
}

} // namespace rondo
