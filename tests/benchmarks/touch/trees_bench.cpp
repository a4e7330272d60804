// Rondo's evaluator of boosted trees beside XGBoost's own predictor: the same trees, on the rows of a simulated half.
#include "detect/touch/classifiers.h"
#include "detect/touch/possession_model.h"
#include "detect/touch/touch_features.h"
#include "learn/stored_numbers.h"
#include "simulate/simulate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThreadPool>

#include <benchmark/benchmark.h>
#include <xgboost/c_api.h>

#include <ctime>

using namespace rondo;
using namespace rondo::possession;

namespace {

void requireXgboost(int status) {
    if (status != 0)
        qFatal("%s", XGBGetLastError());
}

/// The trees of a model of two classes, in XGBoost's JSON. They are read from the form that toCbor() stores.
QJsonArray treesAsJson(const BoostedTrees& model) {
    const QCborMap stored = model.toCbor();
    const auto codes = loadNumbers<std::uint16_t>(stored["codes"]);
    const auto numbers = loadNumbers<float>(stored["numbers"]);
    QJsonArray trees;
    for (std::size_t at = 0; at < codes.size();) {
        QJsonArray lefts, rights, columns, conditions, missingLeft, zeros, types;
        QJsonArray parents{std::numeric_limits<int>::max()};
        for (int node = 0; node < parents.size(); ++node, ++at) {
            const bool leaf = codes[at] == 0xffff;
            lefts << (leaf ? -1 : int(parents.size()));
            rights << (leaf ? -1 : int(parents.size()) + 1);
            if (!leaf)
                parents << node << node;
            columns << (leaf ? 0 : codes[at] & 0x7fff);
            missingLeft << int(codes[at] < 0x8000);
            // XGBoost refuses a real number that is written like an integer, so these are quoted until the end.
            conditions << "real" + QString::number(numbers[at], 'e', 9) + "real";
            zeros << "real0.0real";
            types << 0;
        }
        const QJsonObject shape{{"num_nodes", QString::number(parents.size())},
                                {"num_feature", QString::number(model.columns())},
                                {"num_deleted", "0"},
                                {"size_leaf_vector", "0"}};
        QJsonObject tree{{"id", trees.size()},
                         {"tree_param", shape},
                         {"left_children", lefts},
                         {"right_children", rights},
                         {"parents", parents},
                         {"split_indices", columns},
                         {"split_conditions", conditions},
                         {"default_left", missingLeft},
                         {"split_type", types}};
        for (const char* key : {"loss_changes", "sum_hessian", "base_weights"})
            tree[key] = zeros;
        for (const char* key : {"categories", "categories_nodes", "categories_segments", "categories_sizes"})
            tree[key] = QJsonArray();
        trees << tree;
    }
    return trees;
}

QByteArray modelAsJson(const BoostedTrees& model) {
    const QJsonArray trees = treesAsJson(model);
    const QJsonObject sizes{{"num_trees", QString::number(trees.size())}, {"num_parallel_tree", "1"}};
    const QJsonObject forest{{"gbtree_model_param", sizes},
                             {"trees", trees},
                             {"tree_info", QJsonArray::fromVariantList(QVariantList(trees.size(), 0))}};
    const QJsonObject shape{
        {"base_score", "0.5"}, {"num_class", "0"}, {"num_feature", QString::number(model.columns())}};
    const QJsonObject objective{{"name", "binary:logistic"},
                                {"reg_loss_param", QJsonObject{{"scale_pos_weight", "1"}}}};
    const QJsonObject learner{{"attributes", QJsonObject()},
                              {"gradient_booster", QJsonObject{{"name", "gbtree"}, {"model", forest}}},
                              {"learner_model_param", shape},
                              {"objective", objective}};
    QByteArray json = QJsonDocument(QJsonObject{{"learner", learner}, {"version", QJsonArray{1, 7, 4}}})
                          .toJson(QJsonDocument::Compact);
    return json.replace("\"real", "").replace("real\"", "");
}

/// XGBoost's quickest way: it predicts in place, with no DMatrix. The result is valid until the next call.
const float* marginsByXgboost(BoosterHandle booster, std::span<const float> rows) {
    const QByteArray array = QString(R"({"data":[%1,true],"shape":[%2,%3],"typestr":"<f4","version":3})")
                                 .arg(quintptr(rows.data()))
                                 .arg(rows.size() / touchColumns)
                                 .arg(touchColumns)
                                 .toLatin1();
    const char* const options = R"({"type":1,"training":false,"iteration_begin":0,"iteration_end":0,)"
                                R"("strict_shape":false,"cache_id":0,"missing":NaN})";
    const bst_ulong* shape = nullptr;
    bst_ulong dimensions = 0;
    const float* margins = nullptr;
    requireXgboost(
        XGBoosterPredictFromDense(booster, array.constData(), options, nullptr, &shape, &dimensions, &margins));
    return margins;
}

FeatureRows rowsOfAHalf() {
    SimulationSettings settings;
    settings.periods = 1;
    const Match match = simulateMatch(settings);
    const PeriodTracks& tracks = match.tracking->periods.front();
    const TrackedPlay play(match, tracks, tracks.span());
    return touchFeatures(play, proposeTouches(play));
}

/// The two take turns, each on one thread. "speedup" is XGBoost's CPU time over ours.
void predictAgainstXgboost(benchmark::State& state) {
    static const FeatureRows half = rowsOfAHalf();
    const std::size_t count = std::min(std::size_t(state.range()), half.values.size() / touchColumns);
    const BoostedTrees& trees = PossessionModel::builtIn().classifiers().touch;
    const float start = loadNumbers<float>(trees.toCbor().value("start")).front();
    BoosterHandle booster = nullptr;
    requireXgboost(XGBoosterCreate(nullptr, 0, &booster));
    const QByteArray json = modelAsJson(trees);
    requireXgboost(XGBoosterLoadModelFromBuffer(booster, json.constData(), bst_ulong(json.size())));
    requireXgboost(XGBoosterSetParam(booster, "nthread", "1"));
    QThreadPool* pool = QThreadPool::globalInstance();
    for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
        pool->reserveThread();

    std::clock_t ours = 0;
    std::clock_t theirs = 0;
    float difference = 0;
    for (std::size_t batch = 0; state.KeepRunning(); ++batch) {
        // Each batch has other rows, or the processor would learn XGBoost's branches by heart.
        const std::size_t first = batch * count % (half.values.size() / touchColumns - count + 1);
        const std::span<const float> rows(half.row(first).data(), count * touchColumns);
        const std::clock_t begin = std::clock();
        const std::vector<float> margins = trees.margins(rows);
        const std::clock_t middle = std::clock();
        const float* expected = marginsByXgboost(booster, rows);
        theirs += std::clock() - middle;
        ours += middle - begin;
        for (std::size_t row = 0; row < count; ++row)
            difference = std::max(difference, std::abs(margins[row] - start - expected[row]));
    }
    for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
        pool->releaseThread();
    XGBoosterFree(booster);
    if (difference > 1e-4)
        return state.SkipWithError("the two predict different margins");
    state.counters["rows"] = double(count);
    state.counters["speedup"] = double(theirs) / double(ours);
}

} // namespace

// The rows around a key press, and all of the half.
BENCHMARK(predictAgainstXgboost)->Arg(50)->Arg(100'000)->Unit(benchmark::kMillisecond);
