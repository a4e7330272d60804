#pragma once

#include "render/plots/panels.h"

namespace rondo {

/// The flow of the match by expected threat, where the threat came from, and who added it.
void addThreatPanels(PanelMaker& maker);

} // namespace rondo
