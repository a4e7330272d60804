#pragma once

#include "render/palette.h"

namespace rondo {

/// Styles the whole application. A widget that paints itself takes its colours from `Palette::of(palette())`, and
/// hears of a new theme through QEvent::PaletteChange.
void applyTheme(const Palette& palette);

} // namespace rondo
