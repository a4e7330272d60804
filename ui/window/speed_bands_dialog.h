#pragma once

#include "analysis/tactics/speed_bands.h"
#include "ui/common/form_dialog.h"

class QDoubleSpinBox;

namespace rondo {

class Workspace;

/// Edits the club's speed bands, and has everything that depends on them worked out again.
class SpeedBandsDialog : public FormDialog {
    Q_OBJECT
public:
    SpeedBandsDialog(Workspace& workspace, QWidget* parent);

protected:
    void apply() override;

private:
    void showBands(const SpeedBands& bands);

    Workspace& workspace_;
    std::array<QDoubleSpinBox*, speedBandCount - 1> limits_{};
};

} // namespace rondo
