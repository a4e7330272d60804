#include "base/error.h"
#include "base/module.h"
#include "base/tr.h"
#include "learn/boosted_trees.h"
#include "learn/xgboost_module.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rondo {
namespace {

using XgboostHandle = std::unique_ptr<void, int (*)(void*)>;

const XgboostCalls& xgboost() {
    static const XgboostCalls* const calls = RONDO_FROM_MODULE("rondo-xgboost", rondoXgboostCalls)();
    return *calls;
}

void checkXgboost(int status) {
    if (status != 0)
        throw Error(Tr::tr("XGBoost failed: %1").arg(QString::fromUtf8(xgboost().lastError()).section('\n', 0, 0)));
}

void addToClassTotals(std::vector<double>& totals, double label, double weight) {
    if (totals.size() > 2) {
        totals.at(std::size_t(label)) += weight;
        return;
    }
    totals[0] += weight * (1 - label);
    totals[1] += weight * label;
}

/// The margins of the classes' shares.
BoostedTrees priorOf(const Samples& samples, int classes) {
    std::vector<double> totals(std::size_t(classes), 0.5);
    for (std::size_t row = 0; row < samples.size(); ++row)
        addToClassTotals(totals, samples.labels[row], samples.weights[row]);
    std::vector<float> start;
    for (std::size_t index = classes == 2 ? 1 : 0; index < totals.size(); ++index)
        start.push_back(float(std::log(totals[index] / totals[0])));
    return {samples.columns, start};
}

XgboostHandle matrixOf(const Samples& samples, const BoostedTrees& start) {
    DMatrixHandle handle = nullptr;
    checkXgboost(xgboost().createMatrix(samples.values.data(), samples.size(), samples.columns, NAN, &handle));
    XgboostHandle matrix(handle, xgboost().freeMatrix);
    const std::vector<float> margins = start.margins(samples.values);
    checkXgboost(xgboost().setInfo(handle, "label", samples.labels.data(), samples.size()));
    checkXgboost(xgboost().setInfo(handle, "weight", samples.weights.data(), samples.size()));
    checkXgboost(xgboost().setInfo(handle, "base_margin", margins.data(), margins.size()));
    return matrix;
}

XgboostHandle boosterFor(const std::vector<DMatrixHandle>& matrices, const BoostingOptions& options) {
    BoosterHandle handle = nullptr;
    checkXgboost(xgboost().createBooster(matrices.data(), matrices.size(), &handle));
    XgboostHandle booster(handle, xgboost().freeBooster);
    const auto set = [&](const char* name, const QByteArray& value) {
        checkXgboost(xgboost().setParameter(handle, name, value.constData()));
    };
    set("verbosity", "0");
    set("nthread", "1");
    set("tree_method", "hist");
    set("objective", options.classes == 2 ? "binary:logistic" : "multi:softprob");
    // Unused, as each row has its margin. Without it XGBoost 2 and later estimate one, and fail where all labels agree.
    set("base_score", "0.5");
    if (options.classes > 2)
        set("num_class", QByteArray::number(options.classes));
    set("grow_policy", options.maxLeaves > 0 ? "lossguide" : "depthwise");
    set("max_leaves", QByteArray::number(options.maxLeaves));
    set("max_depth", QByteArray::number(options.maxDepth));
    set("max_bin", QByteArray::number(options.bins));
    set("eta", QByteArray::number(options.learningRate));
    set("min_child_weight", QByteArray::number(options.minChildWeight));
    set("lambda", QByteArray::number(options.l2));
    set("subsample", QByteArray::number(options.rowShare));
    set("colsample_bytree", QByteArray::number(options.columnShare));
    set("seed", QByteArray::number(qulonglong(options.seed % 1'000'003)));
    set("seed_per_iteration", "1");
    if (!options.monotone.empty()) {
        QByteArrayList signs;
        for (const int sign : options.monotone)
            signs.append(QByteArray::number(sign));
        set("monotone_constraints", "(" + signs.join(',') + ")");
    }
    return booster;
}

double boosterLoss(BoosterHandle booster, int round, DMatrixHandle matrix) {
    const char* name = "set";
    const char* line = nullptr; // "[3]\tset-logloss:0.25"
    checkXgboost(xgboost().evaluate(booster, round, &matrix, &name, 1, &line));
    return QByteArray(line).split(':').last().toDouble();
}

void copyTrees(BoosterHandle booster, std::size_t count, BoostedTrees& model) {
    bst_ulong size = 0;
    const char* json = nullptr;
    checkXgboost(xgboost().save(booster, R"({"format":"json"})", &size, &json));
    const QJsonDocument saved = QJsonDocument::fromJson(QByteArray::fromRawData(json, qsizetype(size)));
    const QJsonArray trees = saved["learner"]["gradient_booster"]["model"]["trees"].toArray();
    if (std::size_t(trees.size()) < count)
        throw Error(Tr::tr("Training gave no usable trees: the samples hold numbers that are too large."));
    for (std::size_t index = 0; index < count; ++index) {
        const QJsonValue tree = trees[qsizetype(index)];
        const QJsonArray lefts = tree["left_children"].toArray();
        const QJsonArray columns = tree["split_indices"].toArray();
        const QJsonArray numbers = tree["split_conditions"].toArray();
        const QJsonArray missingLeft = tree["default_left"].toArray();
        std::vector<BoostedTrees::Node> nodes;
        for (qsizetype node = 0; node < lefts.size(); ++node) {
            const auto number = float(numbers[node].toDouble());
            nodes.push_back({number, number, std::uint32_t(std::max(0, lefts[node].toInt())),
                             std::uint16_t(columns[node].toInt()), !missingLeft[node].toVariant().toBool()});
        }
        model.addTree(nodes);
    }
}

} // namespace

BoostedTrees trainBoostedTrees(const Samples& training, const Samples& validation, const BoostingOptions& options,
                               const Progress& progress) {
    if (training.empty())
        throw Error(Tr::tr("There is nothing to train on."));
    BoostedTrees model = priorOf(training, options.classes);
    if (const BoostedTrees* earlier = options.continueFrom) {
        if (earlier->columns() != model.columns() || earlier->outputs() != model.outputs())
            throw Error(Tr::tr("The model to continue from was trained on other features."));
        model = *earlier;
    }
    const XgboostHandle trainingMatrix = matrixOf(training, model);
    const XgboostHandle validationMatrix =
        validation.empty() ? XgboostHandle(nullptr, xgboost().freeMatrix) : matrixOf(validation, model);
    std::vector<DMatrixHandle> matrices{trainingMatrix.get()};
    if (validationMatrix)
        matrices.push_back(validationMatrix.get());
    const XgboostHandle booster = boosterFor(matrices, options);

    int kept = 0;
    double bestLoss = INFINITY;
    for (int round = 1; round <= options.rounds && round - kept <= std::max(1, options.patience); ++round) {
        progress.report(double(round - 1) / options.rounds);
        checkXgboost(xgboost().boost(booster.get(), round - 1, trainingMatrix.get()));
        const double loss = validationMatrix ? boosterLoss(booster.get(), round, validationMatrix.get()) : NAN;
        if (!validationMatrix || loss < bestLoss) {
            kept = round;
            bestLoss = loss;
        }
        if (options.onRound)
            options.onRound(round, boosterLoss(booster.get(), round, trainingMatrix.get()), loss);
    }
    if (kept > 0)
        copyTrees(booster.get(), std::size_t(kept) * model.outputs(), model);
    progress.report(1);
    return model;
}

} // namespace rondo
