#pragma once

#include "ui/models/detector/detector_models.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace rondo {

/// The method to train with, and its settings.
class MethodForm : public QWidget {
    Q_OBJECT
public:
    MethodForm();

    TrainingChoice choice() const;

private:
    QSpinBox* addNumber(const QString& name, const QString& toolTip, int low, int high, int value);
    void showSettingsOfMethod();

    QFormLayout* form_;
    QComboBox* method_;
    QLabel* explanation_;
    QSpinBox* rounds_ = nullptr;
    QSpinBox* simulatedMinutes_ = nullptr;
    QDoubleSpinBox* svmCost_;
    QSpinBox* neighbours_ = nullptr;
    QSpinBox* trees_ = nullptr;
    QSpinBox* treeDepth_ = nullptr;
    QCheckBox* searchesVote_;
    QSpinBox* seed_ = nullptr;
};

} // namespace rondo
