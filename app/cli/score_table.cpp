#include "app/cli/score_table.h"

#include "app/command/command.h"
#include "base/format.h"
#include "base/tr.h"

namespace rondo::cli {

void printScoreRow(const QString& name, const QStringList& cells) {
    QString line = name.leftJustified(22);
    for (const QString& cell : cells)
        line += cell.rightJustified(11);
    print(line);
}

QString scoreCell(double value) {
    return formatNumber(value, 3, QLocale::c());
}

void printEventScores(const CountTable& table) {
    printScoreRow(Tr::tr("type"), {Tr::tr("gold"), Tr::tr("hits"), Tr::tr("false"), Tr::tr("precision"),
                                   Tr::tr("recall"), Tr::tr("F1"), Tr::tr("F1 low"), Tr::tr("F1 high")});
    for (const auto& [kind, counts] : table) {
        printScoreRow(kind.key(),
                      {QString::number(counts.gold), QString::number(counts.hits), QString::number(counts.falseAlarms),
                       scoreCell(counts.precision()), scoreCell(counts.recall()), scoreCell(counts.f1()),
                       scoreCell(counts.f1Interval().low), scoreCell(counts.f1Interval().high)});
    }
}

} // namespace rondo::cli
