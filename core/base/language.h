#pragma once

#include <QStringList>

namespace rondo {

/// The setting that holds the window's language: "de", "en", "es", or empty for the system's.
constexpr QLatin1String languageSetting("language");

/// Translates the application into `language`, or the system's where that is empty; English where Rondo has neither.
/// Numbers on screen follow a chosen language too.
void installLanguage(const QString& language = {});

/// Credits are stored in English. Those that Rondo itself wrote come back translated, and others as they are.
QStringList translatedCredits(QStringList credits);

} // namespace rondo
