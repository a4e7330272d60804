#pragma once

#include "tests/support/test.h"

#include <QRegularExpression>

namespace rondo::test {

/// The text of each page as Poppler reads it, with single spaces. Fails the test where the PDF is not valid.
inline QStringList pdfPages(const QString& path) {
    const RunResult run = runProgram("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"});
    if (!run.err.isEmpty())
        QTest::qFail(qPrintable(run.err), __FILE__, __LINE__);
    QStringList pages = run.out.split('\f');
    pages.removeLast();
    // Poppler takes a score that stands alone for one widely spaced word.
    for (QString& page : pages)
        page = page.simplified().replace(QRegularExpression("(\\d)–(\\d)"), "\\1 – \\2");
    return pages;
}

} // namespace rondo::test
