#pragma once

class QMenu;

namespace rondo {

class Workspace;

/// Applies the theme that the user chose last; dark at first.
void applyChosenTheme();

/// Adds the choices of theme, language and speed bands.
void addPreferenceMenus(QMenu& menu, Workspace& workspace);

} // namespace rondo
