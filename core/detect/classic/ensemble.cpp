#include "detect/classic/ensemble.h"

#include "base/error.h"
#include "base/parallel.h"
#include "base/tr.h"

#include <QCborArray>

namespace rondo::classic {

bool Ensemble::canLearn(const Frames& frames) {
    const std::size_t quiet = frames.classSizes()[std::size_t(FrameClass::NoEvent)];
    return quiet > 0 && quiet < frames.rows.size();
}

Ensemble Ensemble::train(Frames frames, const Settings& settings, std::uint64_t seed, const Progress& progress) {
    if (!canLearn(frames)) {
        throw Error(Tr::tr("There is too little to learn from: the labelled play needs passes, receptions, shots or "
                           "clearances while the ball is tracked."));
    }
    Ensemble ensemble;
    const auto count = double(frames.rows.size());
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        double sum = 0;
        double squares = 0;
        for (const FeatureRow& row : frames.rows) {
            sum += row[feature];
            squares += double(row[feature]) * row[feature];
        }
        const double mean = sum / count;
        const double variance = squares / count - mean * mean;
        ensemble.means_[feature] = mean;
        ensemble.deviations_[feature] = variance > 1e-9 ? std::sqrt(variance) : 1;
    }
    for (FeatureRow& row : frames.rows)
        row = ensemble.standardised(row);

    const auto trainOne = [&](std::size_t i) {
        ClassifierPtr& classifier = ensemble.classifiers_[i];
        switch (allClassifiers[i]) {
        case Classifier::Svm: classifier = trainLinearSvm(frames, settings, progress); break;
        case Classifier::Neighbours: classifier = trainNeighbours(frames, settings); break;
        case Classifier::Forest: classifier = trainForest(frames, settings, seed, progress); break;
        }
    };
    parallelFor(allClassifiers.size(), trainOne, progress);
    return ensemble;
}

std::optional<Ensemble> Ensemble::fromCbor(const QCborMap& stored) {
    const auto part = [&](Classifier classifier) { return stored.value(classifierKey(classifier)); };
    Ensemble ensemble;
    ensemble.classifiers_ = {loadLinearSvm(part(Classifier::Svm)), loadNeighbours(part(Classifier::Neighbours)),
                             loadForest(part(Classifier::Forest))};
    for (std::size_t feature = 0; feature < FeatureCount; ++feature) {
        const QCborValue scale = stored.value("scales")[qint64(feature)];
        ensemble.means_[feature] = scale[0].toDouble();
        ensemble.deviations_[feature] = scale[1].toDouble();
        if (!(ensemble.deviations_[feature] > 0))
            return std::nullopt;
    }
    if (std::ranges::count(ensemble.classifiers_, nullptr) > 0)
        return std::nullopt;
    return ensemble;
}

QCborMap Ensemble::toCbor() const {
    QCborArray scales;
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        scales.append(QCborArray{means_[feature], deviations_[feature]});
    QCborMap stored{{"scales", scales}};
    for (const Classifier classifier : allClassifiers)
        stored.insert(classifierKey(classifier), classifiers_[std::size_t(classifier)]->toCbor());
    return stored;
}

std::vector<Predictions> Ensemble::classify(const std::vector<FeatureRow>& rows, const Progress& progress) const {
    constexpr std::size_t blockSize = 512;
    std::vector<Predictions> predictions(rows.size());
    const auto classifyBlock = [&](std::size_t block) {
        for (std::size_t i = block * blockSize; i < std::min(rows.size(), (block + 1) * blockSize); ++i) {
            const FeatureRow row = standardised(rows[i]);
            for (std::size_t voter = 0; voter < classifiers_.size(); ++voter)
                predictions[i][voter] = classifiers_[voter]->classify(row);
        }
    };
    parallelFor((rows.size() + blockSize - 1) / blockSize, classifyBlock, progress);
    return predictions;
}

FeatureRow Ensemble::standardised(FeatureRow row) const {
    for (std::size_t feature = 0; feature < FeatureCount; ++feature)
        row[feature] = float((row[feature] - means_[feature]) / deviations_[feature]);
    return row;
}

} // namespace rondo::classic
