#include "base/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/test.h"
#include "ui/common/charts/chart_view.h"
#include "ui/common/theme.h"

#include <QImageReader>
#include <QSvgRenderer>

using namespace rondo;
using SeriesKind = PlotSeries::Kind;

namespace {

QColor colourAt(ChartView& view, QPointF value) {
    return view.grab().toImage().pixelColor(view.pixelOf(value));
}

} // namespace

class ChartViewTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { applyTheme(Palette::dark()); }

    void drawsEachKindWhereItsValuesSay_data() {
        QTest::addColumn<int>("kind");
        QTest::addColumn<QPointF>("painted");
        QTest::newRow("line") << int(SeriesKind::Line) << QPointF(0.5, 2);
        QTest::newRow("steps") << int(SeriesKind::Steps) << QPointF(0.5, 1);
        QTest::newRow("points") << int(SeriesKind::Points) << QPointF(1, 3);
        QTest::newRow("bars") << int(SeriesKind::Bars) << QPointF(1, 2.7);
        QTest::newRow("cells") << int(SeriesKind::Cells) << QPointF(1.2, 3.2);
    }

    void drawsEachKindWhereItsValuesSay() {
        QFETCH(int, kind);
        QFETCH(QPointF, painted);
        ChartView view;
        view.resize(500, 340);
        view.setPlot({.title = "Title",
                      .x = {.categories = {"a", "b", "b"}},
                      .y = {.title = "Height", .min = 0, .max = 4},
                      .series = {{SeriesKind(kind), "Red", {{0, 1}, {1, 3}}, QColor(Qt::red), 8}}});
        QCOMPARE(colourAt(view, painted), QColor(Qt::red));
        QVERIFY(colourAt(view, {0.1, 2.7}) != QColor(Qt::red));
    }

    void theLastTicksLabelIsWhole() {
        ChartView view;
        view.resize(500, 340);
        view.setPlot({.x = {.min = 0, .max = 0.025}, .series = {{SeriesKind::Line, {}, {{0, 0}, {0.02, 1}}}}});
        const QImage picture = view.grab().toImage();
        const int right = picture.width() - 1;
        for (int y = 30; y < picture.height(); ++y)
            QCOMPARE(picture.copy(right - 2, y, 3, 1), picture.copy(right - 2, 30, 3, 1));
    }

    void lyingBarsRunFromTheTop() {
        ChartView view;
        view.resize(500, 340);
        view.setPlot({.y = {.categories = {"first", "second"}},
                      .series = {{SeriesKind::Bars, {}, {{10, 0}, {2, 1}}, QColor(Qt::red)}}});
        QVERIFY(view.pixelOf({0, 0}).y() < view.pixelOf({0, 1}).y());
        QCOMPARE(colourAt(view, {8.5, 0}), QColor(Qt::red));
        QVERIFY(colourAt(view, {8.5, 1}) != QColor(Qt::red));
    }

    void histogramCountsEveryValue() {
        const PlotSeries bins = histogramOf({-9, 0.1, 0.2, 0.6, 1, unknownValue}, 0, 1, 2);
        QCOMPARE(bins.points, (std::vector<QPointF>{{0.25, 3}, {0.75, 2}}));
    }

    void savesPngAndSvgWithTextAsText() {
        const Plot plot{.title = "<b>Ø'Neil</b>",
                        .x = {.title = "Seconds"},
                        .series = {histogramOf({0.1, 0.2, 0.6}, -1, 1, 10),
                                   {SeriesKind::Line, "<i>A</i>", {{-1, 0}, {1, 2.5}}},
                                   {SeriesKind::Points, "B", {{0, 1}, {0.5, 2}}}}};
        const QString png = test::scratchPath("chart.png");
        savePlot(png, plot, Palette::light());
        QCOMPARE(QImage(png).size(), QSize(1600, 1040));
        const QString svg = test::scratchPath("chart.svg");
        savePlot(svg, plot, Palette::light());
        QVERIFY(QSvgRenderer(svg).isValid());
        VERIFY_CONTAINS(readFile(svg, 1 << 20), "&lt;i&gt;A&lt;/i&gt;");
        VERIFY_CONTAINS(test::errorOf([&] { savePlot(png + "/no/chart.png", plot, Palette::light()); }), "chart.png");
    }

    void aFullDiskKeepsTheOldChart() {
        const Plot plot{.series = {histogramOf({0.1, 0.2, 0.6}, -1, 1, 10)}};
        for (const char* name : {"chart.png", "chart.svg"}) {
            const QString path = test::scratchPath(name);
            const auto save = [&] { savePlot(path, plot, Palette::light()); };
            QCOMPARE(test::faultOnFullDisk(QFileInfo(path).path(), save, 10), "");
        }
    }

    /// The theme's ticks and arrows need Qt's plugin for it, which Debian 13 packs apart from the library.
    void svgIsAnImageFormat() { QVERIFY(QImageReader::supportedImageFormats().contains("svg")); }
};

RONDO_TEST(ChartViewTest)
#include "chart_view_test.moc"
