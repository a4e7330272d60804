#pragma once

#include "detect/evaluate/scoring.h"

// The table of scores that evaluate and build-detector print to standard output.
namespace rondo::cli {

/// Prints one line: `name` on the left, then each cell in a column of fixed width.
void printScoreRow(const QString& name, const QStringList& cells);
/// Writes a score with three decimals and a point, in every locale.
QString scoreCell(double value);
/// Prints a header, then the counts, precision, recall and F1 of each kind of event.
void printEventScores(const CountTable& table);

} // namespace rondo::cli
