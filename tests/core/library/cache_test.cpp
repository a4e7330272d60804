#include "base/files.h"
#include "base/fingerprint.h"
#include "library/cache.h"
#include "tests/support/test.h"

#include <QDateTime>

using namespace rondo;
using namespace rondo::test;

class CacheTest : public QObject {
    Q_OBJECT
private slots:
    void aResultIsMadeOnceForEachContent_data() {
        QTest::addColumn<int>("size");
        QTest::newRow("small") << 100;
        QTest::newRow("sampled") << int(4 * wholeFingerprintBytes);
    }

    void aResultIsMadeOnceForEachContent() {
        QFETCH(int, size);
        const QString match = scratchFile("tracking.csv", "frames");
        const QString model = scratchFile("club.model", QByteArray(size, 'a'));
        int made = 0;
        const auto result = [&] {
            return Cache("test").get({match}, contentKey({match, model}), [&] { return QByteArray::number(++made); });
        };
        QCOMPARE(result(), "1");
        QCOMPARE(result(), "1");

        // One byte changes, where no sample falls; the size and the date stay.
        QTest::qWait(20);
        QFile file(model);
        const QDateTime date = QFileInfo(model).lastModified();
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(size / 30) && file.write("b") == 1 && file.flush());
        QVERIFY(file.setFileTime(date, QFileDevice::FileModificationTime));
        QCOMPARE(result(), "2");
        QCOMPARE(result(), "2");
    }
};

RONDO_TEST(CacheTest)
#include "cache_test.moc"
