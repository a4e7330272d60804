#include "base/random.h"
#include "learn/boosted_trees.h"
#include "learn/calibration.h"
#include "tests/support/test.h"

using namespace rondo;

namespace {

/// The class is the band that the first column lies in; where that is missing, the last class. `noise` of the labels
/// are random.
Samples bandedSamples(int classes, std::uint64_t seed, double noise = 0) {
    Random random(seed);
    Samples samples;
    for (int row = 0; row < 1500; ++row) {
        const float place = random.chance(0.1) ? NAN : float(random.uniform());
        const int band = std::isnan(place) ? classes - 1 : int(place * float(classes));
        samples.add(std::array{place, float(random.uniform())},
                    float(random.chance(noise) ? int(random.index(std::size_t(classes))) : band));
    }
    return samples;
}

double treeLoss(const BoostedTrees& model, const Samples& samples) {
    const std::vector<float> chances = model.probabilities(samples.values);
    double loss = 0;
    for (std::size_t row = 0; row < samples.size(); ++row) {
        const auto label = std::size_t(samples.labels[row]);
        loss -= std::log(model.outputs() > 1 ? chances[row * model.outputs() + label]
                         : label == 1        ? chances[row]
                                             : 1 - chances[row]);
    }
    return loss / double(samples.size());
}

} // namespace

class BoostedTreesTest : public QObject {
    Q_OBJECT
private slots:
    void predictsWhatXgboostDoesAndStopsAtTheBestRound() {
        for (const int classes : {2, 3}) {
            const Samples validation = bandedSamples(classes, 2, 0.3);
            std::vector<double> losses;
            BoostingOptions options{
                .classes = classes, .patience = 5, .learningRate = 0.3, .maxLeaves = 6 * (classes - 2)};
            options.onRound = [&](int, double, double loss) { losses.push_back(loss); };
            const BoostedTrees model = trainBoostedTrees(bandedSamples(classes, 1, 0.3), validation, options);
            VERIFY_NEAR(treeLoss(model, validation), std::ranges::min(losses), 1e-5);
            QCOMPARE(model.treeCount(), (losses.size() - 5) * model.outputs());
        }
    }

    void continuesFromAModel() {
        const Samples samples = bandedSamples(3, 1);
        const BoostedTrees first = trainBoostedTrees(samples, {}, {.classes = 3, .rounds = 5});
        const BoostedTrees more = trainBoostedTrees(samples, {}, {.classes = 3, .rounds = 5, .continueFrom = &first});
        const BoostedTrees whole = trainBoostedTrees(samples, {}, {.classes = 3, .rounds = 10});
        VERIFY_NEAR(treeLoss(more, samples), treeLoss(whole, samples), 1e-4);
        VERIFY_CONTAINS(test::errorOf([&] { trainBoostedTrees(bandedSamples(2, 1), {}, {.continueFrom = &first}); }),
                        "other features");
    }

    void learnsFromLabelsThatAllAgree() {
        for (const float label : {0.0F, 1.0F}) {
            Samples samples;
            for (int row = 0; row < 50; ++row)
                samples.add(std::array{float(row)}, label);
            const float margin = trainBoostedTrees(samples, {}, {.rounds = 3}).margins(samples.values).front();
            QVERIFY(label > 0 ? margin > 3 : margin < -3);
        }
    }

    void heedsWeights() {
        Samples samples;
        samples.add(std::array{1.0f}, 1, 300);
        samples.add(std::array{1.0f}, 0, 100);
        VERIFY_NEAR(trainBoostedTrees(samples, {}, {.rounds = 20}).probabilities(samples.row(0))[0], 0.75, 0.002);
    }

    void keepsMonotoneColumnsMonotone() {
        const BoostedTrees model = trainBoostedTrees(bandedSamples(2, 1, 0.5), {}, {.rounds = 30, .monotone = {1, 0}});
        std::vector<float> rows;
        for (int step = 0; step < 200; ++step)
            rows.insert(rows.end(), {float(step) / 200, 0.4f});
        const std::vector<float> margins = model.margins(rows);
        QVERIFY(std::ranges::is_sorted(margins) && margins.front() + 1 < margins.back());
    }

    void isSeededAndSurvivesStorage() {
        const Samples samples = bandedSamples(2, 1, 0.2);
        const BoostingOptions options{.rounds = 10, .rowShare = 0.5, .columnShare = 0.5};
        const BoostedTrees model = trainBoostedTrees(samples, {}, options);
        QCOMPARE(trainBoostedTrees(samples, {}, options).toCbor(), model.toCbor());
        QCOMPARE(BoostedTrees::fromCbor(model.toCbor()).margins(samples.values), model.margins(samples.values));
        for (const QString key : {"columns", "start", "codes", "numbers"}) {
            QCborMap damaged = model.toCbor();
            damaged[key] = QByteArray();
            VERIFY_CONTAINS(test::errorOf([&] { BoostedTrees::fromCbor(damaged); }), "damaged");
        }
    }

    void canBeCancelled() {
        std::stop_source stop;
        BoostingOptions options;
        options.onRound = [&](int, double, double) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 trainBoostedTrees(bandedSamples(2, 1), {}, options, {stop.get_token(), {}}));
    }

    void plattScalingFindsTheTrueCurve() {
        Random random(3);
        std::vector<float> scores, labels;
        for (int row = 0; row < 20000; ++row) {
            scores.push_back(float(random.normal(0, 3)));
            labels.push_back(random.chance(sigmoid(0.5 * scores.back() - 1)) ? 1 : 0);
        }
        const ScoreCalibration found = ScoreCalibration::fromCbor(ScoreCalibration::fit(scores, labels).toCbor());
        VERIFY_NEAR(found.slope, 0.5, 0.03);
        VERIFY_NEAR(found.offset, -1, 0.06);
        VERIFY_NEAR(ScoreCalibration::fit(std::array{-1.0f, 1.0f}, std::array{0.0f, 1.0f}).probability(1), 2.0 / 3,
                    1e-3);
    }
};

RONDO_TEST(BoostedTreesTest)
#include "boosted_trees_test.moc"
