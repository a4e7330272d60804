#include "analysis/xg/xg_fitting.h"

#include "base/parallel.h"
#include "base/tr.h"

#include <atomic>

namespace rondo {
namespace {

/// Trains members, each of which is validated on a fold of its own.
struct MemberTrainer {
    const ShotFolds& folds;
    const XgHyperparameters& settings;
    const XgTrainingOptions& options;

    Samples rawTraining(std::size_t heldOut) const {
        Samples samples;
        for (std::size_t fold = 0; fold < folds.complete.size(); ++fold) {
            if (fold == heldOut)
                continue;
            samples.append(folds.complete[fold]);
            if (options.method != XgMethod::Network)
                samples.append(folds.masked[fold]);
        }
        return samples;
    }

    /// Masked copies are validated too, so that the two losses compare.
    Samples rawValidation(std::size_t fold) const {
        Samples samples = folds.complete[fold];
        if (options.method != XgMethod::Network)
            samples.append(folds.masked[fold]);
        return samples;
    }

    /// Only the first member of each kind draws a curve.
    std::function<void(int, double, double)> curve(const QString& title, std::size_t member) const {
        if (!options.onLoss || member > 0)
            return {};
        return [this, title](int step, double training, double validation) {
            options.onLoss({title, step, training, validation});
        };
    }

    Ensemble::Member trees(const Encoding& encoding, std::size_t member, std::size_t fold,
                           const Progress& progress) const {
        return trainBoostedTrees(encoding.apply(rawTraining(fold)), encoding.apply(rawValidation(fold)),
                                 {.rounds = 500,
                                  .patience = 60,
                                  .learningRate = 0.06,
                                  .maxDepth = 5,
                                  .maxLeaves = settings.leaves,
                                  .minChildWeight = 5,
                                  .l2 = 20,
                                  .rowShare = 1,
                                  .columnShare = 0.4,
                                  .monotone = encoding.directions(),
                                  .seed = options.seed + member,
                                  .onRound = curve(Tr::tr("Boosted trees"), member)},
                                 progress);
    }

    Ensemble::Member smooth(const Encoding& encoding, std::size_t member, std::size_t fold,
                            const Progress& progress) const {
        const Samples training = encoding.apply(rawTraining(fold));
        const double rate =
            std::accumulate(training.labels.begin(), training.labels.end(), 0.5) / double(training.size() + 1);
        MonotoneNetwork network(encoding.directions(), settings.width / 3, logit(rate), options.seed + member);
        // Few shots need more passes to take enough steps.
        const int epochs = std::clamp(int(1'500'000 / training.size()), 15, 200);
        descend(network, training, encoding.apply(rawValidation(fold)),
                {.epochs = epochs,
                 .patience = epochs,
                 .learningRate = settings.learningRate,
                 .finalRateShare = 0.01,
                 .weightDecay = settings.decay,
                 .seed = options.seed + member,
                 .onEpoch = curve(Tr::tr("Smooth network"), member)},
                progress);
        return network;
    }

    Ensemble::Member published(const Encoding& encoding, const ResidualNetwork::Shape& shape,
                               const Progress& progress) const {
        ResidualNetwork network(shape, options.seed);
        descend(network, encoding.apply(rawTraining(0)), encoding.apply(rawValidation(0)),
                {.learningRate = settings.learningRate,
                 .weightDecay = settings.decay,
                 .seed = options.seed,
                 .onEpoch = curve(xgMethodTitle(XgMethod::Network), 0)},
                progress);
        return network;
    }

    Ensemble::Member logistic(const Encoding& encoding, const Progress& progress) const {
        const Samples validation = encoding.apply(rawValidation(0));
        const auto draw = curve(xgMethodTitle(XgMethod::Logistic), 0);
        int step = 0;
        const auto onStep = [&](const LogisticRegression& model, double loss) {
            if (std::vector<float> scores = model.logOdds(validation.values); draw)
                draw(++step, loss, crossEntropyAndSlopes(scores, validation));
        };
        return LogisticRegression::fit(encoding.apply(rawTraining(0)), settings.decay, onStep, progress);
    }
};

std::vector<Ensemble> fitBlend(const MemberTrainer& trainer, const ShotVocabulary& vocabulary, bool trial,
                               const Progress& progress) {
    const std::size_t treeModels = trial ? 1 : 2;
    const std::size_t networks = trial ? 1 : 6;
    const Samples measured = trainer.rawTraining(0);
    Ensemble trees{Encoding(vocabulary.richColumns(measured), Encoding::Style::Sparse, measured),
                   std::vector<Ensemble::Member>(treeModels), 0.4};
    Ensemble smooth{Encoding(vocabulary.richColumns(measured), Encoding::Style::Flagged, measured),
                    std::vector<Ensemble::Member>(networks), 1 - trees.weight};

    std::vector<std::atomic<double>> done(treeModels + networks);
    parallelFor(done.size(), [&](std::size_t task) {
        // The whole work's report() also throws when it is cancelled.
        const Progress step({}, [&](double fraction) {
            done[task] = fraction;
            progress.report(std::accumulate(done.begin(), done.end(), 0.0) / double(done.size()));
        });
        const std::size_t fold = trial ? 0 : task % trainer.folds.complete.size();
        if (task < treeModels)
            trees.members[task] = trainer.trees(trees.encoding, task, fold, step);
        else
            smooth.members[task - treeModels] = trainer.smooth(smooth.encoding, task - treeModels, fold, step);
        step.report(1);
    });
    return {trees, smooth};
}

} // namespace

QString XgHyperparameters::describe(XgMethod method) const {
    if (method == XgMethod::Blend)
        return Tr::tr("%1 leaves a tree, %2 units a network, weight decay %3").arg(leaves).arg(width).arg(decay);
    if (method == XgMethod::Network)
        return Tr::tr("%1 units, learning rate %2, dropout %3").arg(width).arg(learningRate).arg(dropout);
    return Tr::tr("L2 penalty %1").arg(decay);
}

std::vector<XgHyperparameters> hyperparameterGrid(XgMethod method) {
    if (method == XgMethod::Blend)
        return {{.learningRate = 0.01, .decay = 0.03, .width = 24, .leaves = 6},
                {.learningRate = 0.01, .decay = 0.3, .width = 12, .leaves = 3},
                {.learningRate = 0.01, .decay = 0.1, .width = 24, .leaves = 4},
                {.learningRate = 0.01, .decay = 0.01, .width = 48, .leaves = 10}};
    if (method == XgMethod::Network)
        return {{.learningRate = 0.03, .decay = 0.01, .width = 200, .dropout = 0.1},
                {.learningRate = 0.003, .decay = 0.01, .width = 200, .dropout = 0.1},
                {.learningRate = 0.01, .decay = 0.01, .width = 100, .dropout = 0.3},
                {.learningRate = 0.01, .decay = 0.01, .width = 50, .dropout = 0.2}};
    return {{.decay = 10}, {.decay = 1}, {.decay = 3}, {.decay = 30}, {.decay = 100}};
}

std::vector<Ensemble> fitEnsembles(const ShotFolds& folds, const ShotVocabulary& vocabulary,
                                   const XgHyperparameters& settings, bool trial, const XgTrainingOptions& options,
                                   const Progress& progress) {
    const MemberTrainer trainer{folds, settings, options};
    if (options.method == XgMethod::Blend)
        return fitBlend(trainer, vocabulary, trial, progress);
    if (options.method == XgMethod::Logistic) {
        const Samples measured = trainer.rawTraining(0);
        const Encoding encoding(vocabulary.richColumns(measured), Encoding::Style::Flagged, measured);
        return {{encoding, {trainer.logistic(encoding, progress)}}};
    }
    ResidualNetwork::Shape shape{.width = settings.width, .dropout = settings.dropout};
    for (const Encoding::Column& column : vocabulary.publishedColumns()) {
        if (column.categories > 0)
            shape.categories.push_back(column.categories);
        else
            ++shape.numbers;
    }
    const Encoding encoding(vocabulary.publishedColumns(), Encoding::Style::Indexed, trainer.rawTraining(0));
    return {{encoding, {trainer.published(encoding, shape, progress)}}};
}

} // namespace rondo
