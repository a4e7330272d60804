#pragma once

#include "base/files.h"

#include <QStringList>

#include <map>
#include <vector>

namespace rondo::test {

/// A row's cells by their headings.
using TableRow = std::map<QString, QString>;

/// The rows under the first line, of a table in which no cell is quoted.
inline std::vector<TableRow> rowsOfText(const QString& text, QChar separator) {
    const QStringList lines = text.split('\n', Qt::SkipEmptyParts);
    const QStringList headings = lines.value(0).split(separator);
    std::vector<TableRow> rows;
    for (const QString& line : lines.mid(1)) {
        TableRow& row = rows.emplace_back();
        const QStringList cells = line.split(separator);
        for (qsizetype column = 0; column < headings.size(); ++column)
            row[headings[column]] = cells.value(column);
    }
    return rows;
}

inline std::vector<TableRow> rowsOfCsv(const QString& path) {
    return rowsOfText(QString::fromUtf8(readFile(path, 1 << 24)), ',');
}

} // namespace rondo::test
