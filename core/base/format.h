#pragma once

#include <QLocale>

#include <array>

// How numbers read on screen, in the PDF and in messages. Each function gives unknownText() for NaN and infinity.
// Files have their own rules, in io/text/csv_cell.h.

namespace rondo {

/// A dash.
QString unknownText();

/// "1,234.5". What rounds to zero has no minus sign. Pass QLocale::c() for text that scripts read.
QString formatNumber(double value, int decimals = 0, const QLocale& locale = {});
/// Four significant digits at most, for a number of any size: "25", "29.97".
QString formatCompact(double value);
/// "82%" for 0.82.
QString formatPercent(double share, int decimals = 0);
/// "2.31"
QString formatXg(double xg);
/// "18 m"
QString formatMetres(double metres, int decimals = 0);
/// "6 s"
QString formatSeconds(double seconds, int decimals = 0);

/// "2.31 – 0.85". An unknown side is "?", since dashes would run together.
QString formatPair(const QString& home, const QString& away);
/// "3 – 1"
QString formatScore(const std::array<int, 2>& goals);

} // namespace rondo
