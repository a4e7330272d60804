#pragma once

#include "io/read/mapping/column_mapping.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace rondo {

/// The fields of a ColumnMapping, apart from its sides.
class MappingForm : public QWidget {
    Q_OBJECT
public:
    /// `titles` are the table's columns.
    explicit MappingForm(const QStringList& titles, QWidget* parent = nullptr);

    ColumnMapping mapping() const;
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
    QCheckBox* startAtZero_ = nullptr;
};

} // namespace rondo
