#pragma once

#include "tests/support/test.h"

namespace rondo::test {

/// The text of each page as Poppler reads it, with single spaces.
inline QStringList pdfPages(const QString& path) {
    QStringList pages = runProgram("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"}).out.split('\f');
    pages.removeLast();
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace rondo::test
