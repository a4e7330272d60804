#include "ui/window/speed_bands_dialog.h"

#include "base/error.h"
#include "document/workspace.h"
#include "library/club/club_speed_bands.h"
#include "ui/common/widgets.h"

#include <QDoubleSpinBox>
#include <QFormLayout>

namespace rondo {

SpeedBandsDialog::SpeedBandsDialog(Workspace& workspace, QWidget* parent)
    : FormDialog(tr("Speed bands"), parent), workspace_(workspace) {
    const std::array names{tr("Jogging from"), tr("Running from"), tr("High speed from"), tr("Sprinting from")};
    auto* form = new QFormLayout;
    for (std::size_t index = 0; index < limits_.size(); ++index) {
        limits_[index] = described(new QDoubleSpinBox, names[index]);
        limits_[index]->setRange(SpeedBands::lowestLimit, SpeedBands::highestLimit);
        limits_[index]->setDecimals(1);
        limits_[index]->setSuffix(tr(" km/h"));
        form->addRow(names[index], limits_[index]);
    }
    showBands(SpeedBands::inUse());
    QPushButton* usual = makeButton(tr("Usual bands"), tr("Go back to the bands that Rondo comes with"));
    usual->setAutoDefault(false);
    connect(usual, &QPushButton::clicked, this, [this] { showBands({}); });
    setContent(makeColumn({makeLabel(tr("Load figures follow these speeds in every match."), TextRole::Muted), form}),
               makeRow({usual}));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
}

void SpeedBandsDialog::showBands(const SpeedBands& bands) {
    for (std::size_t index = 0; index < limits_.size(); ++index)
        limits_[index]->setValue(bands.limits[index]);
}

void SpeedBandsDialog::apply() {
    SpeedBands bands;
    std::ranges::transform(limits_, bands.limits.begin(), &QDoubleSpinBox::value);
    if (!bands.isValid())
        throw Error(tr("Each speed must be higher than the one above it."));
    storeSpeedBands(workspace_.library().club(), bands);
    SpeedBands::use(bands);
    emit workspace_.modelsChanged();
}

} // namespace rondo
