#include "ui/models/detector/detector_page.h"

#include "ui/common/widgets.h"
#include "ui/models/detector/match_choice.h"
#include "ui/models/detector/method_form.h"
#include "ui/models/detector/model_list.h"
#include "ui/models/detector/results_view.h"

#include <QProgressBar>

namespace rondo {

DetectorPage::DetectorPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), detectors_(new DetectorModels(workspace, this)), matches_(new MatchChoice(workspace)),
      train_(makePrimaryButton(tr("Train and test"), tr("Train a new model, then test all models on the test play"))),
      test_(makeButton(tr("Test only"), tr("Test the listed models on the test play"))),
      cancel_(makeButton(tr("Cancel"), tr("Stop, and keep the models as they were"))),
      progress_(described(new QProgressBar, tr("Progress"))) {
    QVBoxLayout* results = makeColumn({makeCard(makeRow({new ModelList(*detectors_)})),
                                       makeCard(makeRow({new ResultsView(*detectors_, *matches_)}))});
    results->setStretch(1, 1);
    setLayout(makeRow({makeControls(), results}));
    layout()->setContentsMargins(8, 8, 8, 8);

    connect(detectors_, &DetectorModels::changed, this, &DetectorPage::updateButtons);
    connect(matches_, &MatchChoice::changed, this, &DetectorPage::updateButtons);
    connect(&workspace.jobs(), &Jobs::changed, this, &DetectorPage::showProgress);
    updateButtons();
}

QWidget* DetectorPage::makeControls() {
    auto* method = new MethodForm;
    QVBoxLayout* column = makeColumn({matches_, method, makeRow({train_, test_, progress_, cancel_})});
    column->setStretch(0, 1);
    column->setSpacing(10);
    QFrame* card = makeCard(column);
    card->setFixedWidth(310);
    connect(train_, &QPushButton::clicked, this,
            [this, method] { detectors_->trainAndTest(matches_->play(), method->choice()); });
    connect(test_, &QPushButton::clicked, this, [this] { detectors_->test(matches_->play()); });
    connect(cancel_, &QPushButton::clicked, this,
            [this] { detectors_->workspace().jobs().cancel(DetectorModels::jobKey); });
    return card;
}

void DetectorPage::updateButtons() {
    const std::vector<MatchRole> roles = matches_->play().split.matches;
    test_->setEnabled(std::ranges::any_of(roles, &MatchRole::tests));
    train_->setEnabled(test_->isEnabled() && std::ranges::any_of(roles, &MatchRole::trains));
    const bool busy = detectors_->busy();
    const bool hadFocus = train_->hasFocus() || test_->hasFocus() || cancel_->hasFocus();
    train_->setVisible(!busy);
    test_->setVisible(!busy);
    progress_->setVisible(busy);
    cancel_->setVisible(busy);
    if (hadFocus)
        (busy ? cancel_ : train_)->setFocus();
}

void DetectorPage::showProgress() {
    for (const Jobs::Status& job : detectors_->workspace().jobs().statuses())
        if (job.title == detectors_->task())
            progress_->setValue(int(100 * job.fraction));
}

} // namespace rondo
