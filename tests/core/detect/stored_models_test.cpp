#include "detect/detector.h"
#include "detect/evaluate/scoring.h"
#include "tests/support/made_up_events.h"
#include "tests/support/test.h"

using namespace rondo;

/// The files were trained on simulated play, and stand for those that users keep. They never change.
class StoredDetectorsTest : public QObject {
    Q_OBJECT
private slots:
    void version1StillDetects_data() {
        QTest::addColumn<double>("leastPassF1");
        QTest::newRow("possession") << 0.9;
        QTest::newRow("classic") << 0.7;
    }

    void version1StillDetects() {
        QFETCH(double, leastPassF1);
        const QString method = QTest::currentDataTag();
        const Detector detector =
            Detector::load(test::sourcePath("tests/fixtures/format1/detector-" + method + ".model"));
        QCOMPARE(methodKey(detector.method()), method);
        const Match match = test::simulatedMinutes(6, 77);
        const Scores scores = scoreEvents(goldOf(match), detector.detect(match));
        QVERIFY(scores.at(EventType::Pass).counts().f1() >= leastPassF1);
    }
};

RONDO_TEST(StoredDetectorsTest)
#include "stored_models_test.moc"
