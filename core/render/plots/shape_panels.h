#pragma once

#include "render/plots/panels.h"

// The panels of what whole teams do. Each adds those of the maker's present side.
namespace rondo {

void addPhasePanels(PanelMaker& maker);
void addShapePanels(PanelMaker& maker);
void addFormationPanels(PanelMaker& maker);

} // namespace rondo
