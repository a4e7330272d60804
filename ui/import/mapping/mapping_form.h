#pragma once

#include "io/read/mapping/column_mapping.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace rondo {

/// The fields of a ColumnMapping, apart from its sides.
class MappingForm : public QWidget {
    Q_OBJECT
public:
    /// `titles` are the table's columns.
    explicit MappingForm(const QStringList& titles, QWidget* parent = nullptr);

    /// Without corners while cornersProblem() names one.
    ColumnMapping mapping() const;
    /// Why the typed corners cannot be used; empty where they can, or none are typed.
    QString cornersProblem() const { return cornersProblem_; }
    /// Throws Error where it names a column that the table lacks.
    void setMapping(const ColumnMapping& mapping);

signals:
    void changed();

private:
    struct ColumnField {
        QString ColumnMapping::*title;
        QComboBox* box;
        bool longOnly;
    };

    QComboBox* addChoice(const QString& label, const QString& toolTip, const QStringList& choices);
    void addColumn(const QString& label, const QString& toolTip, QString ColumnMapping::*title, bool longOnly);
    QDoubleSpinBox* makeNumber(const QString& name, double low, double high, const QString& suffix);
    void addCorners();
    void readCorners();
    void fieldChanged();

    QStringList titles_;
    QFormLayout* form_;
    std::vector<ColumnField> columns_;
    QComboBox* shape_ = nullptr;
    QComboBox* timeUnit_ = nullptr;
    QComboBox* unit_ = nullptr;
    QComboBox* origin_ = nullptr;
    QDoubleSpinBox* rate_ = nullptr;
    QDoubleSpinBox* length_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QLayout* pitchRow_ = nullptr;
    QCheckBox* startAtZero_ = nullptr;
    QLineEdit* cornersField_ = nullptr;
    std::optional<PitchCorners> corners_;
    QString cornersProblem_;
};

} // namespace rondo
