#pragma once

#include "ui/models/detector/detector_models.h"

#include <QWidget>

class QComboBox;
class QTableView;

namespace rondo {

class TableModel;

/// Lists `kinds` after an entry for all of them, keeping the choice where it can.
void offerKinds(QComboBox& box, const CountTable& kinds);
/// Nothing for all kinds.
std::optional<ScoredKind> chosenKind(const QComboBox& box, const CountTable& kinds);

/// The current model's misses and false alarms. Choosing one plays it, opening its match first where needed.
class MistakesView : public QWidget {
    Q_OBJECT
public:
    explicit MistakesView(DetectorModels& detectors);

private:
    void refresh();
    void play(const QModelIndex& index);
    /// Whether the awaited mistake's match is the open one.
    bool playAwaited();

    DetectorModels& detectors_;
    QComboBox* kind_;
    QComboBox* sort_;
    TableModel* model_;
    QTableView* table_;
    std::shared_ptr<const ModelResults> shown_;
    std::vector<const Mistake*> rows_; ///< into shown_
    std::optional<std::pair<SeenPlay, Mistake>> awaited_;
};

} // namespace rondo
