#include "analysis/xg/xg_model.h"
#include "tests/support/test.h"

using namespace rondo;

/// The files were trained on simulated shots, and stand for those that users keep. They never change.
class StoredXgModelsTest : public QObject {
    Q_OBJECT
private slots:
    void version1GivesTheSameValue_data() {
        QTest::addColumn<double>("xg"); // what each gave when it was stored
        QTest::newRow("default") << 0.13606;
        QTest::newRow("network") << 0.10073;
        QTest::newRow("logistic") << 0.10287;
    }

    void version1GivesTheSameValue() {
        QFETCH(double, xg);
        const QString method = QTest::currentDataTag();
        const XgModelPtr model = XgModel::load(test::sourcePath("tests/fixtures/format1/xg-" + method + ".model"));
        QCOMPARE(model->origin.shots, 256U);
        const ShotSituation shot{.place = {41, 4},
                                 .players = {{.place = {51, 0.5}, .goalkeeper = true}, {.place = {44, 2}}}};
        VERIFY_NEAR(model->predict(shot), xg, 1e-4);
    }
};

RONDO_TEST(StoredXgModelsTest)
#include "stored_models_test.moc"
