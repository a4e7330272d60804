#pragma once

#include "ui/models/detector/detector_models.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTableView;
class QToolButton;

namespace rondo {

class TableModel;

/// Lists the models with their scores, and gives the verdict, the warnings and the actions for the chosen one.
class ModelList : public QWidget {
    Q_OBJECT
public:
    explicit ModelList(DetectorModels& detectors);

private:
    void refresh();
    void fillTable();

    DetectorModels& detectors_;
    TableModel* model_;
    QTableView* table_;
    QLabel* testPlay_;
    QLabel* verdict_;
    QLabel* warning_;
    QToolButton* open_;
    QToolButton* save_;
    QToolButton* remove_;
    QPushButton* use_;
    QPushButton* detect_;
};

} // namespace rondo
