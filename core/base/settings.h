#pragma once

namespace rondo {

/// Makes every plain QSettings use rondo.settings, a file that a full disk leaves as it was. Qt 6.4 puts a cut-off
/// file in place of its own INI file, and reports no error. Where there is no rondo.settings yet, it takes over what
/// Rondo 0.1.0 kept in rondo.conf. Call it once the organisation and the application have their names.
void useOwnSettingsFile();

} // namespace rondo
