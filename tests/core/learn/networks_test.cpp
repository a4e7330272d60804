#include "learn/calibration.h"
#include "learn/logistic_regression.h"
#include "learn/monotone_network.h"
#include "learn/residual_network.h"
#include "tests/support/test.h"

using namespace rondo;

namespace {

/// Two numbers and a category of three values, whose log-odds are `truth`.
Samples drawnSamples(std::size_t count, std::uint64_t seed, const std::function<double(double, double, int)>& truth) {
    Random random(seed);
    Samples samples;
    while (samples.size() < count) {
        const std::array row{float(random.normal()), float(random.normal()), float(random.index(3))};
        samples.add(row, random.chance(sigmoid(truth(row[0], row[1], int(row[2])))) ? 1 : 0);
    }
    return samples;
}

double crossedTruth(double a, double b, int category) {
    return 2 * a * b + (category == 1 ? 2 : -1);
}

double lossOn(const Differentiable& model, const Samples& samples) {
    std::vector<float> scores = model.logOdds(samples.values);
    return crossEntropyAndSlopes(scores, samples);
}

/// The largest gap between the gradient and central differences, with the same dropout in every pass.
double worstGradientError(Differentiable& model) {
    Samples batch = drawnSamples(12, 1, crossedTruth);
    batch.weights[0] = 3;
    const Differentiable::Pass pass = model.trainingPass();
    const std::vector<float> start = model.parameters;
    const auto lossWith = [&](std::size_t index, float change, std::vector<float>& gradient) {
        model.parameters = start;
        model.parameters[index] += change;
        Random random(5);
        return pass(batch, random, gradient);
    };
    std::vector<float> gradient(start.size()), unused(start.size());
    lossWith(0, 0, gradient);
    double worst = std::ranges::max(gradient) > 0.05 ? 0 : 1;
    constexpr float step = 0.0005f;
    for (std::size_t index = 0; index < start.size(); ++index) {
        const double numerical = (lossWith(index, step, unused) - lossWith(index, -step, unused)) / (2 * step);
        worst = std::max(worst, std::abs(numerical - gradient[index]));
    }
    return worst;
}

} // namespace

class NetworksTest : public QObject {
    Q_OBJECT
private slots:
    void gradientsMatchNumericalOnes() {
        ResidualNetwork residual({2, {3}, 8, 0.1}, 1);
        VERIFY_NEAR(worstGradientError(residual), 0, 0.001);
        MonotoneNetwork monotone({1, -1, 0}, 3, -1, 1);
        VERIFY_NEAR(worstGradientError(monotone), 0, 0.001);
    }

    void residualNetworkHasThePublishedSize() {
        const ResidualNetwork network({9, {4, 7, 3, 9, 4}}, 1);
        const std::size_t embeddings = 4 * 2 + 7 * 4 + 3 * 2 + 9 * 5 + 4 * 2;
        QCOMPARE(network.matrixParameters, embeddings + (9 + 15) * 200 + 2 * 200 * 200 + 200);
        // Four biases, and four vectors in each batch norm.
        QCOMPARE(network.parameters.size() - network.matrixParameters, std::size_t(3 * 200 + 1 + 4 * (9 + 3 * 200)));
    }

    void rateWarmsUpThenFallsToATenth() {
        VERIFY_NEAR(scheduledRate({}, 49, 1000), 0.015, 1e-12);
        VERIFY_NEAR(scheduledRate({}, 99, 1000), 0.03, 1e-12);
        VERIFY_NEAR(scheduledRate({}, 999, 1000), 0.003, 1e-12);
    }

    void residualNetworkLearnsAndKeepsItsBestEpoch() {
        const Samples validation = drawnSamples(1000, 2, crossedTruth);
        ResidualNetwork network({2, {3}, 16, 0.1}, 1);
        std::vector<double> losses;
        DescentOptions options{.patience = 4, .batchSize = 64};
        options.onEpoch = [&](int, double, double loss) { losses.push_back(loss); };
        descend(network, drawnSamples(3000, 1, crossedTruth), validation, options);
        QVERIFY2(lossOn(network, validation) < 0.48, "a linear model reaches only 0.68");
        QCOMPARE(lossOn(network, validation), losses[losses.size() - 5]);
        QCOMPARE(std::ranges::min(losses), losses[losses.size() - 5]);
        QCOMPARE(ResidualNetwork::fromCbor(network.toCbor()).logOdds(validation.values),
                 network.logOdds(validation.values));
    }

    void monotoneNetworkKeepsItsDirectionsAgainstTheData() {
        const Samples samples =
            drawnSamples(3000, 1, [](double a, double b, int) { return 2 * std::sin(2 * a) - b * b; });
        MonotoneNetwork network({1, 0, 0}, 4, 0, 1);
        descend(network, samples, {}, {.epochs = 20, .batchSize = 64});
        for (const float other : {-2.0f, 0.0f, 1.0f}) {
            std::vector<float> rows;
            for (int step = -40; step <= 40; ++step)
                rows.insert(rows.end(), {float(step) / 10, other, 1});
            const std::vector<float> scores = MonotoneNetwork::fromCbor(network.toCbor()).logOdds(rows);
            for (std::size_t step = 1; step < scores.size(); ++step)
                QVERIFY(scores[step] >= scores[step - 1] - 1e-5);
            QVERIFY(scores.back() > scores.front() + 1);
        }
    }

    void logisticRegressionFindsTheTrueWeights() {
        const Samples samples = drawnSamples(20000, 1, [](double a, double b, int) { return a - 0.5 * b - 2; });
        const auto model = LogisticRegression::fromCbor(LogisticRegression::fit(samples, 1).toCbor());
        const std::array expected{1.0, -0.5, 0.0, -2.0};
        for (std::size_t index = 0; index < expected.size(); ++index)
            VERIFY_NEAR(model.weights[index], expected[index], 0.08);
    }
};

RONDO_TEST(NetworksTest)
#include "networks_test.moc"
