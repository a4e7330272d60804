#include "learn/encoding.h"
#include "learn/metrics.h"
#include "learn/shapley.h"
#include "tests/support/test.h"

using namespace rondo;

class MetricsTest : public QObject {
    Q_OBJECT
private slots:
    void scoresAWorkedExample() {
        const std::vector<Forecast> forecasts{{0.8, true}, {0.4, true}, {0.4, false}, {0.1, false}};
        const ForecastScores scores = scoreForecasts(forecasts);
        VERIFY_NEAR(scores.logLoss, -std::log(0.8 * 0.4 * 0.6 * 0.9) / 4, 1e-12);
        VERIFY_NEAR(scores.brier, (0.04 + 0.36 + 0.16 + 0.01) / 4, 1e-12);
        QCOMPARE(scores.auc, 3.5 / 4);
        QCOMPARE(scores.accuracy, 0.75);
        VERIFY_NEAR(scores.calibrationError, (0.2 + 0.1 + 0.1 + 0.1) / 4, 1e-12);
        QCOMPARE(rocCurve(forecasts)[2].x, 0.5);
        QCOMPARE(precisionRecallCurve(forecasts)[1].y, 2.0 / 3);
        QCOMPARE(reliabilityCurve(forecasts).back().x, 0.8);
    }

    void aConstantAtTheTrueRateIsCalibrated() {
        std::vector<Forecast> forecasts;
        while (forecasts.size() < 200)
            forecasts.push_back({0.25, forecasts.size() < 50});
        QCOMPARE(scoreForecasts(forecasts).calibrationError, 0.0);
    }

    void hasNoAucForOneClass() {
        QVERIFY(std::isnan(scoreForecasts({{0.2, false}, {0.3, false}}).auc));
        QVERIFY(rocCurve({{0.2, true}}).empty());
    }

    void intervalCountsGroupsNotValues() {
        // Group means 1, 2 and 3: the standard error is 1 / sqrt(3), and t for two degrees of freedom 4.30.
        const std::vector<double> values{1, 1, 2, 2, 3, 3};
        const MeanInterval interval = meanWithInterval(values, std::vector<std::size_t>{0, 0, 1, 1, 2, 2});
        QCOMPARE(interval.mean, 2.0);
        VERIFY_NEAR(interval.high - 2, 4.30 / std::sqrt(3), 0.08);
    }

    void shapleyValuesShareAProductEqually() {
        const std::vector<float> references{0, 0, 0, 0};
        const auto score = [](std::span<const float> rows) {
            std::vector<float> scores;
            for (std::size_t at = 0; at < rows.size(); at += 4)
                scores.push_back(7 + rows[at] * rows[at + 1] + rows[at + 2] + rows[at + 3]);
            return scores;
        };
        const ShapleyExplainer explainer{score, {0, 1, 2, 2}, 3, references};
        QCOMPARE(explainer.base(), 7.0);
        QCOMPARE(explainer.explain(std::vector<float>{2, 3, 1, 4}), (std::vector<double>{3, 3, 5}));
    }

    void encodesMissingValuesInEachStyle() {
        const Samples training{2, {1, 0, 3, 1, NAN, 1}, {0, 0, 0}, {1, 1, 1}};
        const auto encoded = [&](Encoding::Style style, const std::vector<float>& row) {
            return Encoding::fromCbor(Encoding({{0, 0, -1}, {1, 2}}, style, training).toCbor()).apply(row);
        };
        QCOMPARE(encoded(Encoding::Style::Flagged, {1, 0}), (std::vector<float>{-1, 0, 1, 0}));
        QCOMPARE(encoded(Encoding::Style::Flagged, {NAN, NAN}), (std::vector<float>{0, 1, 0, 0}));
        QCOMPARE(encoded(Encoding::Style::Indexed, {NAN, NAN}), (std::vector<float>{1, 1}));
        QVERIFY(std::isnan(encoded(Encoding::Style::Sparse, {NAN, 1})[0]));
    }
};

RONDO_TEST(MetricsTest)
#include "metrics_test.moc"
