#include "ui/models/detector/method_form.h"

#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace rondo {
namespace {

enum MethodRow { AdaptRow, PossessionRow, ClassicRow };

} // namespace

MethodForm::MethodForm()
    : form_(new QFormLayout), method_(described(new QComboBox, tr("Method"), tr("How the new model learns"))),
      explanation_(makeParagraph()),
      svmCost_(described(new QDoubleSpinBox, tr("SVM cost"), tr("Higher fits the training frames more closely"))),
      searchesVote_(described(new QCheckBox(tr("Search the vote’s weights")), tr("Search the vote’s weights"),
                              tr("By cross-validation within the training play; otherwise the paper’s are used"))) {
    const DetectorTraining usual;
    method_->addItems({tr("Adapt the built-in model"), tr("Rondo’s own, from scratch"), tr("Classic (Richly et al.)")});
    form_->setVerticalSpacing(4);
    rounds_ = addNumber(tr("Boosting rounds"), tr("More learn finer detail, and take longer"), 20, 2000,
                        usual.possession.rounds);
    simulatedMinutes_ = addNumber(tr("Simulated minutes"), tr("Simulated play teaches what few labels cannot"), 0, 900,
                                  usual.possession.simulatedMinutes);
    svmCost_->setRange(0.01, 100);
    svmCost_->setValue(usual.classic.svmCost);
    form_->addRow(tr("SVM cost"), svmCost_);
    neighbours_ = addNumber(tr("Neighbours"), tr("How many similar frames decide"), 1, 25, usual.classic.neighbours);
    trees_ = addNumber(tr("Trees"), tr("The size of the random forest"), 1, 200, usual.classic.trees);
    treeDepth_ = addNumber(tr("Tree depth"), tr("The most questions a tree asks"), 1, 20, usual.classic.treeDepth);
    searchesVote_->setChecked(usual.classic.searchesVote);
    form_->addRow(searchesVote_);
    seed_ = addNumber(tr("Seed"), tr("The same seed and play give the same model"), 0, 999999, int(usual.seed));
    setLayout(makeColumn({makeLabel(tr("Method"), TextRole::Heading), method_, explanation_, form_}));
    connect(method_, &QComboBox::currentIndexChanged, this, &MethodForm::showSettingsOfMethod);
    showSettingsOfMethod();
}

TrainingChoice MethodForm::choice() const {
    return {{.method = method_->currentIndex() == ClassicRow ? DetectorMethod::Classic : DetectorMethod::Possession,
             .seed = std::uint64_t(seed_->value()),
             .possession = {.rounds = rounds_->value(), .simulatedMinutes = simulatedMinutes_->value()},
             .classic = {.svmCost = svmCost_->value(),
                         .neighbours = neighbours_->value(),
                         .trees = trees_->value(),
                         .treeDepth = treeDepth_->value(),
                         .searchesVote = searchesVote_->isChecked()}},
            method_->currentIndex() == AdaptRow};
}

QSpinBox* MethodForm::addNumber(const QString& name, const QString& toolTip, int low, int high, int value) {
    QSpinBox* box = described(new QSpinBox, name, toolTip);
    box->setRange(low, high);
    box->setValue(value);
    form_->addRow(name, box);
    return box;
}

void MethodForm::showSettingsOfMethod() {
    const int method = method_->currentIndex();
    const std::array explanations{tr("Fits it to your tracking and your way of labelling. A few minutes are enough."),
                                  tr("Learns who has the ball from players and ball. Best with whole matches."),
                                  tr("Three classifiers vote on the ball alone.")};
    explanation_->setText(explanations[std::size_t(method)]);
    for (QWidget* field : {rounds_, simulatedMinutes_})
        form_->setRowVisible(field, method == PossessionRow);
    for (QWidget* field : std::initializer_list<QWidget*>{svmCost_, neighbours_, trees_, treeDepth_, searchesVote_})
        form_->setRowVisible(field, method == ClassicRow);
}

} // namespace rondo
