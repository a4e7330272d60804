#pragma once

#include "ui/models/detector/detector_models.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QPushButton;

namespace rondo {

class ChartView;
class MatchChoice;

/// For a classic model: its classifiers beside their vote, and the vote's weights to edit or search.
class VoteView : public QWidget {
    Q_OBJECT
public:
    VoteView(DetectorModels& detectors, const MatchChoice& matches);

private:
    QLayout* makeWeightGrid();
    void refresh();
    void applyWeights();

    DetectorModels& detectors_;
    ChartView* chart_;
    QComboBox* protocol_;
    QPushButton* runSplits_;
    QWidget* editor_;
    /// For each voted type: each classifier's weight, then the minimum.
    std::array<std::array<QDoubleSpinBox*, classic::allClassifiers.size() + 1>, classic::votedTypes.size()> boxes_{};
};

} // namespace rondo
