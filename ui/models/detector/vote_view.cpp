#include "ui/models/detector/vote_view.h"

#include "match/names.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/lazy_refresh.h"
#include "ui/common/widgets.h"
#include "ui/models/detector/match_choice.h"
#include "ui/models/detector/score_plots.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace rondo {
namespace {

enum ProtocolRow { EventsRow, AcrossSetsRow, WithinSetRow };

double& numberOf(classic::VoteRule& rule, std::size_t column) {
    return column < rule.weights.size() ? rule.weights[column] : rule.minimum;
}

} // namespace

VoteView::VoteView(DetectorModels& detectors, const MatchChoice& matches)
    : detectors_(detectors), chart_(new ChartView),
      protocol_(
          described(new QComboBox, tr("Protocol"),
                    tr("The paper counts frames. Its random splits flatter, as a test frame’s neighbours train."))),
      runSplits_(
          makeButton(tr("Run the splits"), tr("Train and score 100 random 90/10 splits of the training frames"))),
      editor_(new QWidget) {
    protocol_->addItems({tr("Events of the test play"), tr("Frames of the test play (across sets)"),
                         tr("Random frames of the training play (within set)")});
    QPushButton* search =
        makeButton(tr("Search"), tr("Find the best weights by cross-validation in the training play"));
    QPushButton* reset = makeButton(tr("The paper’s"), tr("Every weight 0.4, every minimum 0.8"));
    editor_->setLayout(makeColumn(
        {makeLabel(tr("Weights"), TextRole::Heading),
         makeParagraph(tr("An event stands where the weights of the classifiers that see it reach the minimum.")),
         makeWeightGrid(), makeRow({search, reset, Spring()}), Spring()}));
    editor_->setFixedWidth(370);
    setLayout(makeRow({makeColumn({makeRow({protocol_, runSplits_, Spring()}), chart_}), editor_}));

    connect(search, &QPushButton::clicked, this, [this, &matches] { detectors_.searchVote(matches.play().split); });
    connect(reset, &QPushButton::clicked, this, [this] { detectors_.setVote({}); });
    connect(runSplits_, &QPushButton::clicked, this,
            [this, &matches] { detectors_.scoreWithinSet(matches.play().split); });
    auto* lazy = new LazyRefresh(this, [this] { refresh(); });
    connect(&detectors_, &DetectorModels::changed, lazy, &LazyRefresh::request);
    connect(protocol_, &QComboBox::currentIndexChanged, lazy, &LazyRefresh::request);
}

QLayout* VoteView::makeWeightGrid() {
    const std::array columns{tr("SVM"), tr("k-NN"), tr("Forest"), tr("Minimum")};
    auto* grid = new QGridLayout;
    for (std::size_t column = 0; column < columns.size(); ++column)
        grid->addWidget(makeLabel(columns[column], TextRole::Muted), 0, int(column) + 1);
    for (std::size_t row = 0; row < boxes_.size(); ++row) {
        const QString type = titleOf(classic::votedTypes[row]);
        grid->addWidget(makeLabel(type), int(row) + 1, 0);
        for (std::size_t column = 0; column < columns.size(); ++column) {
            QDoubleSpinBox* box = described(new QDoubleSpinBox, tr("%1: %2").arg(type, columns[column]));
            box->setRange(0, 3);
            box->setSingleStep(0.1);
            box->setKeyboardTracking(false);
            connect(box, &QDoubleSpinBox::valueChanged, this, &VoteView::applyWeights);
            grid->addWidget(boxes_[row][column] = box, int(row) + 1, int(column) + 1);
        }
    }
    return grid;
}

void VoteView::refresh() {
    const ListedModel& model = detectors_.current();
    if (!model.results || !model.detector->classicModel())
        return;
    classic::Vote vote = model.detector->classicModel()->settings.vote;
    for (std::size_t row = 0; row < boxes_.size(); ++row) {
        for (std::size_t column = 0; column < boxes_[row].size(); ++column) {
            const QSignalBlocker quiet(boxes_[row][column]);
            boxes_[row][column]->setValue(numberOf(vote.rules[row], column));
        }
    }
    const int protocol = protocol_->currentIndex();
    editor_->setEnabled(!detectors_.busy());
    runSplits_->setVisible(protocol == WithinSetRow);
    runSplits_->setEnabled(!detectors_.busy());
    chart_->setPlot(classifierPlot(protocol == EventsRow       ? classifierEventScores(*model.results)
                                   : protocol == AcrossSetsRow ? scoreAcrossSets(model.results->assessment.frames, vote)
                                                               : model.withinSet,
                                   Palette::of(palette())));
}

void VoteView::applyWeights() {
    classic::Vote vote;
    for (std::size_t row = 0; row < boxes_.size(); ++row)
        for (std::size_t column = 0; column < boxes_[row].size(); ++column)
            numberOf(vote.rules[row], column) = boxes_[row][column]->value();
    detectors_.setVote(vote);
}

} // namespace rondo
