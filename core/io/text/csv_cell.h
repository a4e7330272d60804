#pragma once

#include "match/event.h"

#include <QByteArray>

namespace rondo {

/// Puts an apostrophe before whatever a spreadsheet would run as a formula: "=1+1" becomes "'=1+1". So too after a
/// semicolon, tab or line break, where a spreadsheet in another locale starts a cell.
QString guardedText(const QString& text);
/// Undoes guardedText() exactly, and leaves any other text alone.
QString unguardedText(const QString& cell);

/// Users' text as one CSV cell in UTF-8: guarded, and quoted where needed.
QByteArray textCell(const QString& text);
/// At most `decimals` decimals after a point, whatever the locale; empty for NaN and infinity.
QByteArray numberCell(double value, int decimals);
QByteArray numberCell(std::optional<double> value, int decimals);
/// Exact seconds with at least one decimal: "12.04".
QByteArray secondsCell(Micros time);
QByteArray secondsCell(std::optional<Micros> time);

/// "Zone: Left | Press", with a backslash before any "\", "|" or ":" of the labels' own, and before outer spaces.
QString joinLabels(const std::vector<Label>& labels);
/// Undoes joinLabels().
std::vector<Label> splitLabels(const QString& text);

} // namespace rondo
