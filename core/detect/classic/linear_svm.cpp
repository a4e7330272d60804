#include "base/plain_dlib.h"
#include "detect/classic/classifiers.h"

#include <QCborArray>

#include <dlib/svm/svm_c_linear_trainer.h>

namespace rondo::classic {
namespace {

struct Plane {
    std::array<double, FeatureCount> weights{};
    double bias = std::numeric_limits<float>::lowest(); ///< a class without examples never wins
};

using Planes = std::array<Plane, frameClassCount>;

class LinearSvm : public FrameClassifier {
public:
    explicit LinearSvm(const Planes& planes) : planes_(planes) {}

    FrameClass classify(const FeatureRow& row) const override {
        ClassScores scores{};
        for (std::size_t i = 0; i < frameClassCount; ++i)
            scores[i] = std::inner_product(row.begin(), row.end(), planes_[i].weights.begin(), planes_[i].bias);
        return bestClass(scores);
    }

    QCborValue toCbor() const override {
        QCborArray numbers;
        for (const Plane& plane : planes_) {
            for (const double weight : plane.weights)
                numbers.append(weight);
            numbers.append(plane.bias);
        }
        return numbers;
    }

private:
    Planes planes_;
};

} // namespace

ClassifierPtr trainLinearSvm(const Frames& frames, const Settings& settings, const Progress& progress) {
    using Sample = dlib::matrix<double, FeatureCount, 1>;
    std::vector<Sample> samples(frames.rows.size());
    for (std::size_t i = 0; i < samples.size(); ++i)
        std::ranges::copy(frames.rows[i], samples[i].begin());
    const auto sizes = frames.classSizes();
    const auto total = double(samples.size());
    const auto classesPresent = double(frameClassCount) - double(std::ranges::count(sizes, 0));

    Planes planes;
    for (std::size_t target = 0; target < frameClassCount; ++target) {
        progress.checkpoint();
        if (sizes[target] == 0)
            continue;
        std::vector<double> signs;
        for (const FrameClass frameClass : frames.classes)
            signs.push_back(std::size_t(frameClass) == target ? 1 : -1);
        // dlib averages the loss over the samples, so its cost is theirs together.
        dlib::svm_c_linear_trainer<dlib::linear_kernel<Sample>> trainer(settings.svmCost * total);
        trainer.set_c_class1(settings.svmCost * total * total / (classesPresent * double(sizes[target])));
        trainer.set_max_iterations(300);
        const auto decision = trainer.train(samples, signs);
        std::ranges::copy(decision.basis_vectors(0), planes[target].weights.begin());
        planes[target].bias = -decision.b;
    }
    return std::make_shared<LinearSvm>(planes);
}

ClassifierPtr loadLinearSvm(const QCborValue& stored) {
    const QCborArray numbers = stored.toArray();
    if (std::size_t(numbers.size()) != frameClassCount * (FeatureCount + 1))
        return nullptr;
    Planes planes;
    qsizetype at = 0;
    for (Plane& plane : planes) {
        for (double& weight : plane.weights)
            weight = numbers[at++].toDouble();
        plane.bias = numbers[at++].toDouble();
    }
    return std::make_shared<LinearSvm>(planes);
}

} // namespace rondo::classic
