#pragma once

#include <QString>

namespace rondo {

/// The setting that holds the window's language: "de", "en", "es", or empty for the system's.
constexpr QLatin1String languageSetting("language");

/// Translates the application into `language`, or the system's where that is empty; English where Rondo has neither.
/// Numbers on screen follow a chosen language too.
void installLanguage(const QString& language = {});

} // namespace rondo
