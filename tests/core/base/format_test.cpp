#include "base/format.h"
#include "tests/support/test.h"

using namespace rondo;

class FormatTest : public QObject {
    Q_OBJECT
private slots:
    void unknownIsADashAndZeroHasNoSign() {
        const double unknown = qQNaN();
        for (const QString& text :
             {formatNumber(unknown), formatPercent(unknown), formatXg(qInf()), formatMetres(unknown)})
            QCOMPARE(text, unknownText());
        QCOMPARE(formatXg(-0.004), "0.00");
        QCOMPARE(formatXg(-0.006), "-0.01");
        QCOMPARE(formatPercent(0.816), "82%");
        QCOMPARE(formatPair(formatXg(1.5), formatXg(unknown)), "1.50 – ?");
        QCOMPARE(formatNumber(1234.56, 1, QLocale(QLocale::German)), "1.234,6");
    }
};

RONDO_TEST(FormatTest)
#include "format_test.moc"
