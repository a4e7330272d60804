#include "io/project/layout_file.h"
#include "io/read/mapping/column_mapping.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"

#include <QFileInfo>

using namespace rondo;
using namespace rondo::test;

/// The files that only the window writes.
class StoredFilesTest : public QObject {
    Q_OBJECT
private slots:
    void aFullDiskKeepsTheOldLayout() {
        const QString path = scratchPath("codes.json");
        QCOMPARE(faultOnFullDisk(QFileInfo(path).path(), [&] { writeLayout(path, CodeLayout::standard()); }), "");
    }

    void aFullDiskKeepsTheOldMapping() {
        const ColumnMapping mapping =
            readMapping(InputFile::onDisk(sourcePath("tests/fixtures/samples/mapped-wide/mapping.json")));
        const QString path = scratchPath("mapping.json");
        QCOMPARE(faultOnFullDisk(QFileInfo(path).path(), [&] { writeMapping(path, mapping); }), "");
    }
};

RONDO_TEST(StoredFilesTest)
#include "stored_files_test.moc"
