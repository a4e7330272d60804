#pragma once

#include "base/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

namespace rondo::test {

/// Adds a row for the README and for each page under docs/, with its path as "path" and its content as "text".
inline void addPageRows() {
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("text");
    const QFileInfoList pages =
        QDir(sourcePath(".")).entryInfoList({"*.md"}) + QDir(sourcePath("docs")).entryInfoList({"*.md"});
    for (const QFileInfo& page : pages)
        QTest::newRow(qPrintable(QDir(sourcePath(".")).relativeFilePath(page.filePath())))
            << page.filePath() << QString::fromUtf8(readFile(page.filePath(), 1 << 20));
}

/// The first group of each match of `pattern`, in which ^ and $ fit every line.
inline QStringList captures(const QString& pattern, const QString& text) {
    QStringList found;
    for (auto next = QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
         next.hasNext();)
        found << next.next().captured(1);
    return found;
}

/// The lines of the fenced blocks whose language fits `language`, with continued lines joined.
inline QStringList fencedLines(const QString& language, const QString& text) {
    QStringList lines;
    for (QString block : captures("^ *```(?:" + language + ")\n((?s:.*?))^ *```", text))
        for (const QString& line : block.replace("\\\n", " ").split('\n', Qt::SkipEmptyParts))
            lines << line.trimmed();
    return lines;
}

} // namespace rondo::test
