#pragma once

#include "document/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QMenu;
class QSpinBox;

namespace rondo {

class ChipRow;
class ZonePicker;

/// The part of the filter panel that unfolds: the rarer criteria, the zone and the saved filters.
class FilterDetails : public QWidget {
    Q_OBJECT
public:
    explicit FilterDetails(Workspace& workspace, QWidget* parent = nullptr);

private:
    QSpinBox* makeLimit(std::optional<double> Filter::*criterion, const QString& name, const QString& prefix,
                        bool isShare);
    void connectChoosers();
    void refresh();
    void refreshChips();
    void fillSavedMenu();
    void saveCurrent();

    Workspace& workspace_;
    QFormLayout* chipRows_;
    ChipRow* setPieces_;
    QCheckBox* restartItself_;
    ChipRow* directions_;
    ChipRow* labels_;
    QComboBox* receiver_;
    QComboBox* source_;
    QComboBox* zoneName_;
    ZonePicker* zone_;
    QSpinBox* minLength_;
    QSpinBox* maxLength_;
    QSpinBox* minConfidence_;
    QMenu* saved_;
    std::vector<PlayerKey> receivers_; ///< as receiver_ lists them, after "anyone"
};

} // namespace rondo
