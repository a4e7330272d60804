#include "tests/support/test.h"

using namespace rondo::test;

/// A file counts as passed although its cases on real data were skipped. This one has no other case, so CTest lists it
/// as not run whenever they were.
class SharedDataTest : public QObject {
    Q_OBJECT
private slots:
    void theScorersLieBesideTheData() {
        REQUIRE_SHARED_DATA();
        for (const char* scorer : {"tools/score-events", "tools/score-xg"})
            QVERIFY2(QFile::exists(sharedPath(scorer)), scorer);
    }
};

RONDO_TEST(SharedDataTest)
#include "shared_data_test.moc"
