#pragma once

#include "document/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QMenu;
class QPushButton;
class QSpinBox;

namespace rondo {

class ChipRow;
class ZonePicker;
struct FilterOffer;

/// The part of the filter panel that unfolds: the rarer criteria, the zone and the saved filters.
class FilterDetails : public QWidget {
    Q_OBJECT
public:
    explicit FilterDetails(Workspace& workspace, QWidget* parent = nullptr);

    void refresh(const FilterOffer& offer);

private:
    QSpinBox* makeLimit(std::optional<double> Filter::*criterion, const QString& name, const QString& prefix,
                        bool isShare);
    QSpinBox* makeMinute(std::optional<int> Filter::*criterion, const QString& name, const QString& none);
    QLayout* makeChipRows();
    void connectChoosers();
    void refreshChips(const FilterOffer& offer);
    void refreshReceivers(const FilterOffer& offer);
    void refreshZone(const Pitch& pitch);
    void fillSavedMenu();
    void saveCurrent();

    Workspace& workspace_;
    QFormLayout* chipRows_;
    ChipRow* moments_;
    ChipRow* setPieces_;
    QCheckBox* restartItself_;
    ChipRow* moveEnds_;
    ChipRow* phases_;
    ChipRow* states_;
    ChipRow* directions_;
    ChipRow* labels_;
    QComboBox* receiver_;
    QComboBox* source_;
    QComboBox* zoneName_;
    ZonePicker* zone_;
    QSpinBox* minLength_;
    QSpinBox* maxLength_;
    QLayout* lengths_ = nullptr; ///< the row of those two
    QSpinBox* minConfidence_;
    QSpinBox* firstMinute_;
    QSpinBox* lastMinute_;
    QDoubleSpinBox* minThreat_;
    QPushButton* savedButton_;
    QMenu* saved_;
    std::vector<std::function<void()>> receiverChoices_; ///< one for each item of receiver_
};

} // namespace rondo
